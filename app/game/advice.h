// What a newcomer needs to be told about a game, by what its levels have in them.
#pragma once

#include "core/base/image.h"
#include "core/files/game_file.h"

namespace gloam {

struct Advice {
    std::string heading;
    std::string text;
    Image picture; // a square, of the thing as this game draws it
};

/// In the player's language. The pictures have `ground` behind them.
List<Advice> adviceOn(const Pack& pack, Color ground);

} // namespace gloam
