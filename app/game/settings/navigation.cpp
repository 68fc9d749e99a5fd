#include "app/settings/navigation.h"

#include "core/base/vec2.h"

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QAbstractSlider>
#include <QKeyEvent>
#include <QTabBar>

#include <array>

namespace gloam {
namespace {

// Both are in the order of MenuCommand.
constexpr std::array menuKeys{Qt::Key_Up, Qt::Key_Down, Qt::Key_Left, Qt::Key_Right, Qt::Key_Return, Qt::Key_Escape};
constexpr std::array menuButtons{PadButton::Up,    PadButton::Down, PadButton::Left,
                                 PadButton::Right, PadButton::A,    PadButton::B};

std::optional<MenuCommand> menuCommandFor(std::optional<PlayAction> action)
{
    if (action && *action <= PlayAction::Right)
        return MenuCommand(*action);
    return action == PlayAction::Confirm ? std::optional(MenuCommand::Confirm) : std::nullopt;
}

QRectF boxInWindow(const QWidget& widget)
{
    return {widget.mapTo(widget.window(), QPointF()), QSizeF(widget.size())};
}

/// Null if there is none within `scope`.
QWidget* neighbourTowards(MenuCommand direction, const QWidget& focus, const QWidget& scope)
{
    QList<QWidget*> widgets;
    QList<QRectF> boxes;
    for (QWidget* widget : scope.findChildren<QWidget*>()) {
        // Of a set of radio buttons, Qt leaves only the chosen one a stop for Tab.
        const bool takesFocus = widget->focusPolicy() & Qt::TabFocus || widget->inherits("QRadioButton");
        if (takesFocus && widget->isVisible() && widget->isEnabled() && !widget->focusProxy()) {
            widgets << widget;
            boxes << boxInWindow(*widget);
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

std::optional<MenuCommand> menuCommandOf(const ControlMap& controls, const PhysicalKey& key)
{
    if (const auto bound = menuCommandFor(actionOf(controls, key)))
        return bound;
    for (std::size_t index = 0; index < menuKeys.size(); ++index) {
        if (key.isSameAs(PhysicalKey::named(menuKeys[index])))
            return MenuCommand(index);
    }
    return key.isSameAs(PhysicalKey::named(Qt::Key_Enter)) ? std::optional(MenuCommand::Confirm) : std::nullopt;
}

std::optional<MenuCommand> menuCommandOf(const ControlMap& controls, PadButton button)
{
    if (const auto bound = menuCommandFor(actionOf(controls, button)))
        return bound;
    const auto found = std::ranges::find(menuButtons, button);
    return found != menuButtons.end() ? std::optional(MenuCommand(found - menuButtons.begin())) : std::nullopt;
}

std::optional<int> nearestTowards(MenuCommand direction, const QRectF& from, const QList<QRectF>& boxes)
{
    // Turned so that the direction is towards greater x.
    const auto turned = [direction](const QRectF& rect) {
        const Vec2 along = std::array<Vec2, 4>{{{0, -1}, {0, 1}, {-1, 0}, {1, 0}}}[std::size_t(direction)];
        const auto turn = [&](QPointF point) { return Vec2{dot(along, fromQt(point)), cross(along, fromQt(point))}; };
        return Box::between(turn(rect.topLeft()), turn(rect.bottomRight()));
    };
    const Box start = turned(from);
    std::optional<int> nearest;
    double lowestCost = Box::far;
    for (int index = 0; index < boxes.size(); ++index) {
        const Box box = turned(boxes[index]);
        const double ahead = box.min.x - start.max.x;
        const double aside = std::max({0.0, box.min.y - start.max.y, start.min.y - box.max.y});
        const double cost = ahead + 2 * aside + std::abs(box.centre().y - start.centre().y) / 100;
        if (ahead >= 0 && cost < lowestCost) {
            nearest = index;
            lowestCost = cost;
        }
    }
    return nearest;
}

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
