// The part of `gloam convert` that makes a web page or a pack.
#pragma once

#include "app/cli/command.h"
#include "core/authoring/publish/publish.h"

namespace gloam {

List<Option> gameOptions();

/// Writes the game or the level in the first operand to the second. A page that could not be played through is refused.
void convertGame(GameFormat format, const Invocation& invocation);

} // namespace gloam
