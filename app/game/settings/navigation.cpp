#include "app/game/settings/navigation.h"

#include "core/base/vec2.h"

#include <array>

namespace gloam {
namespace {

// Both are in the order of MenuCommand.
constexpr std::array menuKeys{"Up", "Down", "Left", "Right", "Return", "Esc"};
constexpr std::array menuButtons{PadButton::Up,    PadButton::Down, PadButton::Left,
                                 PadButton::Right, PadButton::A,    PadButton::B};

std::optional<MenuCommand> menuCommandFor(std::optional<PlayAction> action)
{
    if (action && *action <= PlayAction::Right)
        return MenuCommand(*action);
    return action == PlayAction::Confirm ? std::optional(MenuCommand::Confirm) : std::nullopt;
}

} // namespace

std::optional<MenuCommand> menuCommandOf(const ControlMap& controls, const PhysicalKey& key)
{
    if (const auto bound = menuCommandFor(actionOf(controls, key)))
        return bound;
    for (std::size_t index = 0; index < menuKeys.size(); ++index) {
        if (key.isSameAs({menuKeys[index]}))
            return MenuCommand(index);
    }
    return key.isSameAs({"Enter"}) ? std::optional(MenuCommand::Confirm) : std::nullopt;
}

std::optional<MenuCommand> menuCommandOf(const ControlMap& controls, PadButton button)
{
    if (const auto bound = menuCommandFor(actionOf(controls, button)))
        return bound;
    const auto found = std::ranges::find(menuButtons, button);
    return found != menuButtons.end() ? std::optional(MenuCommand(found - menuButtons.begin())) : std::nullopt;
}

std::optional<int> nearestTowards(MenuCommand direction, const Box& from, const List<Box>& boxes)
{
    // Turned so that the direction is towards greater x.
    const auto turned = [direction](const Box& box) {
        const Vec2 along = std::array<Vec2, 4>{{{0, -1}, {0, 1}, {-1, 0}, {1, 0}}}[std::size_t(direction)];
        const auto turn = [&](Vec2 point) { return Vec2{dot(along, point), cross(along, point)}; };
        return Box::between(turn(box.min), turn(box.max));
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

} // namespace gloam
