// The line at the foot of the window: the tool's hint, passing messages, the pointer's place and the zoom.
#pragma once

#include <QStatusBar>

#include <memory>

class QLabel;

namespace gloam {

class Workspace;

class StatusBar : public QStatusBar {
    Q_OBJECT

public:
    StatusBar();

    /// Turns to the current tab.
    void follow(const Workspace& workspace);
    /// Shows `message` for a few seconds.
    void tell(const QString& message);
    /// Whether to show what has to do with the canvas.
    void setEditing(bool isEditing);

private:
    QLabel* m_hint;
    QLabel* m_place;
    QLabel* m_zoom;
    const Workspace* m_workspace = nullptr;
    std::unique_ptr<QObject> m_listener; // the connections to that workspace go with it
};

} // namespace gloam
