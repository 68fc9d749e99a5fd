// The part of Gloam's translations that a page needs.
#pragma once

#include "core/files/game_file.h"

namespace gloam {

/// As JSON, by language, context and English text. `player` is the WebAssembly, in which its own texts can be found.
std::string pageTextsOf(const Pack& pack, std::string_view player);

} // namespace gloam
