#include "app/game/loop/held_buttons.h"

#include <array>

namespace gloam {
namespace {

Controls controlFor(std::optional<PlayAction> action)
{
    constexpr std::array controls{Control::Up,    Control::Down, Control::Left, Control::Right,
                                  Control::Focus, Control::Fire, Control::Bomb};
    return action && *action <= PlayAction::Bomb ? controls[std::size_t(*action)] : Controls();
}

} // namespace

Controls controlsAlong(Vec2 way, double slack)
{
    const double least = std::max(slack, length(way) * 0.38);
    return Controls()
        .set(Control::Left, way.x < -least)
        .set(Control::Right, way.x > least)
        .set(Control::Up, way.y < -least)
        .set(Control::Down, way.y > least);
}

bool HeldButtons::press(const PhysicalKey& key, bool isRepeat)
{
    if (std::ranges::any_of(m_held.keys, [&](const PhysicalKey& held) { return held.isSameAs(key); }))
        return false;
    m_held.keys.append(key);
    if (!isRepeat)
        m_tapped.keys.append(key);
    return !isRepeat;
}

void HeldButtons::release(const PhysicalKey& key)
{
    m_held.keys.removeIf([&](const PhysicalKey& held) { return held.isSameAs(key); });
}

void HeldButtons::follow(PadButton button, PadTransition transition)
{
    m_held.buttons.removeAll(button);
    if (transition != PadTransition::Release)
        m_held.buttons.append(button);
    if (transition == PadTransition::Press)
        m_tapped.buttons.append(button);
}

void HeldButtons::clear()
{
    m_held = {};
    forgetTaps();
}

void HeldButtons::forgetTaps()
{
    m_tapped = {};
}

Controls HeldButtons::take(const ControlMap& controls)
{
    Controls held;
    for (const Down* down : {&m_held, &m_tapped}) {
        for (const PhysicalKey& key : down->keys)
            held |= controlFor(actionOf(controls, key));
        for (const PadButton button : down->buttons)
            held |= controlFor(actionOf(controls, button));
    }
    forgetTaps();
    return held;
}

} // namespace gloam
