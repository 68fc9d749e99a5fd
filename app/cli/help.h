// The text of --help.
#pragma once

#include "app/cli/command.h"

namespace gloam {

/// The options that every command takes.
List<Option> commonOptions();

/// Such as "gloam simulate LEVEL --ticks N [--bullets]".
std::string synopsisOf(const Command& command);

std::string helpFor(const Command& command);
std::string helpFor(const List<Command>& commands);

} // namespace gloam
