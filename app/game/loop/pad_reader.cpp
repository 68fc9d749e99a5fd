#include "app/game/loop/pad_reader.h"

namespace gloam {
namespace {

constexpr std::chrono::milliseconds firstPadRepeat{400};
constexpr std::chrono::milliseconds laterPadRepeats{110};

/// How far a stick or trigger must go to count as pressed, and come back to count as let go. The gap stops chatter,
/// and with these values a full push gives eight directions of about equal width.
constexpr double axisPress = 0.42;
constexpr double axisRelease = 0.33;

} // namespace

void PadState::addButton(PadButton button, double pressure)
{
    double& most = pressures[std::size_t(button)];
    most = std::max(most, pressure);
}

void PadState::addSticks(Vec2 left, Vec2 right)
{
    addButton(PadButton::StickUp, -left.y);
    addButton(PadButton::StickDown, left.y);
    addButton(PadButton::StickLeft, -left.x);
    addButton(PadButton::StickRight, left.x);
    if (length(right) > length(rightStick))
        rightStick = right;
}

List<PadReader::Change> PadReader::read(const PadState& state)
{
    const auto now = std::chrono::steady_clock::now();
    m_aim = length(state.rightStick) > axisPress ? std::optional(state.rightStick) : std::nullopt;
    List<Change> changes;
    for (std::size_t index = 0; index < m_held.size(); ++index) {
        const bool isHeld = state.pressures[index] > (m_held[index] ? axisRelease : axisPress);
        if (isHeld == m_held[index])
            continue;
        m_held[index] = isHeld;
        if (isHeld) {
            m_repeating = PadButton(index);
            m_nextRepeat = now + firstPadRepeat;
        }
        changes.append({PadButton(index), isHeld ? PadTransition::Press : PadTransition::Release});
    }
    if (changes.isEmpty() && m_repeating && m_held[std::size_t(*m_repeating)] && now >= m_nextRepeat) {
        m_nextRepeat = now + laterPadRepeats;
        changes.append({*m_repeating, PadTransition::Repeat});
    }
    return changes;
}

} // namespace gloam
