// The one settings dialog of the editor and the game. Each change holds, and is saved, at once.
#pragma once

#include "app/settings/physical_key.h"

#include <QDialog>

class QTabWidget;

namespace gloam {

class SettingsStore;

class SettingsDialog : public QDialog {
    Q_OBJECT

public:
    explicit SettingsDialog(SettingsStore& store, QWidget* parent = nullptr);

    /// Takes over `page` as a tab named by its windowTitle().
    void addPage(QWidget* page);
    void setVisible(bool isVisible) override;

protected:
    bool event(QEvent* event) override;
    bool eventFilter(QObject* control, QEvent* event) override;

private:
    SettingsStore& m_store;
    QTabWidget* m_tabs;
    RepeatDetector m_repeats;
};

} // namespace gloam
