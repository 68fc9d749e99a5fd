// The part of `gloam convert` that steers the import of a Tiled map or the tracing of a picture.
#pragma once

#include "app/cli/command.h"
#include "core/authoring/exchange/open_level.h"

namespace gloam {

List<Option> importOptions();

/// Opens the first operand, and passes on its warnings. An option that has no bearing on it is an Error.
OpenedLevel importWithOptions(const Invocation& invocation);

/// For a conversion that can heed none of them.
void refuseImportOptions(const Invocation& invocation);

/// A line for each layer and kind of object of a map, and one for the start. Nothing for other files.
void printGuesses(const OpenedLevel& opened, const Invocation& invocation);

} // namespace gloam
