// Commands that belong to one widget of a panel, and buttons for them.
#pragma once

#include <QKeySequence>
#include <QObject>

#include <functional>

class QAction;
class QToolButton;

namespace gloam {

/// While its widget has the focus, these shortcuts win over the window's: Delete in a list of steps deletes a step,
/// and not what is selected on the canvas. The actions make up the widget's context menu.
class LocalActions : public QObject {
public:
    explicit LocalActions(QWidget* widget);

    QAction* add(const QString& iconName, const QString& text, const QKeySequence& shortcut, std::function<void()> run);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QWidget* m_widget;
};

/// A flat button for `action`, which Tab reaches, with the shortcut in its tool tip.
QToolButton* buttonFor(QAction* action);

} // namespace gloam
