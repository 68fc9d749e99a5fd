// A level file, made ready for the game.
#pragma once

#include "app/game/host/host.h"
#include "core/authoring/exchange/open_level.h"

namespace gloam {

inline PlayableLevel openPlayable(const std::string& path)
{
    return PlayableLevel::of(openLevel(path).level, path);
}

} // namespace gloam
