// The settings dialog's page for difficulty, sound, picture and language.
#pragma once

#include "app/desktop/settings/shared_settings.h"

#include <QWidget>

class QAbstractButton;

namespace gloam {

class GamePage : public QWidget {
    Q_OBJECT

public:
    explicit GamePage(SharedSettings& store, QWidget* parent = nullptr);

private:
    QWidget* createDifficulties();
    QWidget* createSoundAndPicture();
    QWidget* createLanguages();
    QAbstractButton* createSwitch(const QString& text, bool Settings::* member);
    template <class T> QAbstractButton* createOption(const QString& text, T Settings::* member, T value);

    SharedSettings& m_store;
};

} // namespace gloam
