// The one settings dialog of the editor and the game. Each change holds, and is saved, at once.
#pragma once

#include "app/desktop/settings/input_events.h"

#include <QDialog>

class QTabWidget;

namespace gloam {

class SharedSettings;

class SettingsDialog : public QDialog {
    Q_OBJECT

public:
    explicit SettingsDialog(SharedSettings& store, QWidget* parent = nullptr);

    /// Takes over `page` as a tab named by its windowTitle().
    void addPage(QWidget* page);
    void setVisible(bool isVisible) override;

protected:
    bool event(QEvent* event) override;
    bool eventFilter(QObject* control, QEvent* event) override;

private:
    SharedSettings& m_store;
    QTabWidget* m_tabs;
    RepeatDetector m_repeats;
};

} // namespace gloam
