// The row above the canvas: the current tool's options on the left, and the view and snapping on the right.
#pragma once

#include <QWidget>

class QHBoxLayout;

namespace gloam {

class OptionsRow;
class ToolHost;

class OptionsBar : public QWidget {
    Q_OBJECT

public:
    /// Each of `toggles` that has an icon gets a button.
    OptionsBar(ToolHost& host, const QList<QAction*>& toggles, QWidget* parent);

private:
    void showToolOptions();

    ToolHost& m_host;
    QHBoxLayout* m_layout;
    OptionsRow* m_row;
};

} // namespace gloam
