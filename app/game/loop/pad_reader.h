// Turns how far a gamepad's buttons and sticks are pushed into presses, repeats and releases.
#pragma once

#include "app/game/settings/pad.h"
#include "core/base/vec2.h"

#include <array>
#include <bitset>
#include <chrono>

namespace gloam {

/// Of all gamepads together.
struct PadState {
    static constexpr std::size_t buttonCount = std::size_t(PadButton::StickRight) + 1;

    /// `pressure` is from 0 to 1.
    void addButton(PadButton button, double pressure);
    /// Each axis is from -1 to 1, to the right and downwards.
    void addSticks(Vec2 left, Vec2 right);

    std::array<double, buttonCount> pressures{};
    Vec2 rightStick;
};

class PadReader {
public:
    struct Change {
        PadButton button;
        PadTransition transition;
    };

    /// What has happened since the last call.
    List<Change> read(const PadState& state);
    /// Where the right stick points, while it is pushed.
    std::optional<Vec2> aim() const { return m_aim; }
    bool isInUse() const { return m_held.any() || m_aim; }

private:
    std::bitset<PadState::buttonCount> m_held;
    std::optional<Vec2> m_aim;
    std::optional<PadButton> m_repeating;
    std::chrono::steady_clock::time_point m_nextRepeat;
};

} // namespace gloam
