#include "app/desktop/settings/dialog_navigation.h"

#include "core/authoring/qt/conversions.h"

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QAbstractSlider>
#include <QKeyEvent>
#include <QTabBar>

#include <array>

namespace gloam {
namespace {

// In the order of MenuCommand.
constexpr std::array menuKeys{Qt::Key_Up, Qt::Key_Down, Qt::Key_Left, Qt::Key_Right, Qt::Key_Return};

Box boxInWindow(const QWidget& widget)
{
    return fromQt(QRectF(widget.mapTo(widget.window(), QPointF()), QSizeF(widget.size())));
}

/// Null if there is none within `scope`.
QWidget* neighbourTowards(MenuCommand direction, const QWidget& focus, const QWidget& scope)
{
    QList<QWidget*> widgets;
    List<Box> boxes;
    for (QWidget* widget : scope.findChildren<QWidget*>()) {
        // Of a set of radio buttons, Qt leaves only the chosen one a stop for Tab.
        const bool takesFocus = widget->focusPolicy() & Qt::TabFocus || widget->inherits("QRadioButton");
        if (takesFocus && widget->isVisible() && widget->isEnabled() && !widget->focusProxy()) {
            widgets << widget;
            boxes.append(boxInWindow(*widget));
        }
    }
    return widgets.value(nearestTowards(direction, boxInWindow(focus), boxes).value_or(-1));
}

/// What is scrolled out of sight lies among the controls round its pane, so the pane is searched first.
void moveFocusTowards(MenuCommand direction, const QWidget& focus)
{
    for (const QWidget* scope = focus.parentWidget(); scope; scope = scope->parentWidget()) {
        const bool isSearched = scope->isWindow() || scope->inherits("QScrollArea");
        if (QWidget* next = isSearched ? neighbourTowards(direction, focus, *scope) : nullptr) {
            next->setFocus(Qt::TabFocusReason);
            return;
        }
        if (scope->isWindow())
            return;
    }
}

bool usesKeyItself(const QWidget& widget, MenuCommand command)
{
    if (command == MenuCommand::Left || command == MenuCommand::Right)
        return qobject_cast<const QAbstractSlider*>(&widget) || qobject_cast<const QTabBar*>(&widget);
    return qobject_cast<const QAbstractItemView*>(&widget);
}

} // namespace

void operateDialog(QWidget& focus, MenuCommand command)
{
    auto* button = qobject_cast<QAbstractButton*>(&focus);
    if (command == MenuCommand::Back) {
        focus.window()->close();
    } else if (button && command == MenuCommand::Confirm) {
        button->click();
    } else if (usesKeyItself(focus, command)) {
        // Straight to the widget: through the dialog's event filter, the key would come back here.
        QKeyEvent press(QEvent::KeyPress, menuKeys[std::size_t(command)], Qt::NoModifier);
        static_cast<QObject&>(focus).event(&press);
    } else if (isDirection(command)) {
        moveFocusTowards(command, focus);
    }
}

} // namespace gloam
