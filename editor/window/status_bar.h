// The line at the foot of the window: the tool's hint, passing messages, the pointer's place and the zoom.
#pragma once

#include <QStatusBar>

class QLabel;

namespace gloam {

class Workspace;

class StatusBar : public QStatusBar {
    Q_OBJECT

public:
    explicit StatusBar(Workspace& workspace);

    /// Shows `message` for a few seconds.
    void tell(const QString& message);
    /// Whether to show what has to do with the canvas.
    void setEditing(bool isEditing);

private:
    QLabel* m_hint;
    QLabel* m_place;
    QLabel* m_zoom;
    const Workspace& m_workspace;
};

} // namespace gloam
