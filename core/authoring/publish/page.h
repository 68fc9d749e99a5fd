// A game as one web page, which needs no other file and no network.
#pragma once

#include "core/files/game_file.h"

namespace gloam {

/// Its HTML. Throws an Error if it cannot be made.
std::string pageOf(const Pack& pack);

} // namespace gloam
