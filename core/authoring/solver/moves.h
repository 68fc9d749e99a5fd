// The distinct things that a player can do with their keys on one tick.
#pragma once

#include "core/sim/input.h"

#include <array>

namespace gloam {

/// Standing still, then each of the eight directions, at full speed and focused.
inline constexpr std::array<Controls, 17> playerMoves = [] {
    std::array<Controls, 17> moves{};
    std::size_t count = 1;
    for (const Controls vertical : std::array<Controls, 3>{{{}, Control::Up, Control::Down}}) {
        for (const Controls horizontal : std::array<Controls, 3>{{{}, Control::Left, Control::Right}}) {
            if (const Controls way = vertical | horizontal; way != Controls()) {
                moves.at(count++) = way;
                moves.at(count++) = way | Control::Focus;
            }
        }
    }
    return moves;
}();

} // namespace gloam
