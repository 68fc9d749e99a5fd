#include "app/play/held_buttons.h"

#include <QKeyEvent>

#include <array>

namespace gloam {
namespace {

Controls controlFor(std::optional<PlayAction> action)
{
    constexpr std::array controls{Control::Up, Control::Down, Control::Left, Control::Right, Control::Focus};
    return action && *action <= PlayAction::Focus ? controls[std::size_t(*action)] : Controls();
}

} // namespace

bool HeldButtons::press(const QKeyEvent& event)
{
    const PhysicalKey key = PhysicalKey::of(event);
    if (std::ranges::any_of(m_held.keys, [&](const PhysicalKey& held) { return held.isSameAs(key); }))
        return false;
    m_held.keys << key;
    if (m_repeats.isRepeat(event))
        return false;
    m_tapped.keys << key;
    return true;
}

void HeldButtons::release(const QKeyEvent& event)
{
    if (event.isAutoRepeat())
        return;
    m_repeats.noteRelease(event);
    m_held.keys.removeIf([key = PhysicalKey::of(event)](const PhysicalKey& held) { return held.isSameAs(key); });
}

void HeldButtons::follow(const PadEvent& event)
{
    m_held.buttons.removeAll(event.button());
    if (event.transition() != PadEvent::Transition::Release)
        m_held.buttons << event.button();
    if (event.transition() == PadEvent::Transition::Press)
        m_tapped.buttons << event.button();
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
