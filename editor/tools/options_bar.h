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

    QSize minimumSizeHint() const override;

protected:
    bool event(QEvent* event) override;

private:
    void showExtrasThatFit();
    void showToolOptions();

    ToolHost& m_host;
    QHBoxLayout* m_layout;
    OptionsRow* m_row;
    QWidgetList m_extras; // the grid's size and the toggles, which give way to the tool's options
};

} // namespace gloam
