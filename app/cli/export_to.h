// How the commands write a level.
#pragma once

#include "app/cli/command.h"

namespace gloam {

/// Writes the format that the extension stands for, and warns of what that leaves out.
void exportTo(const std::string& path, const Level& level, const Invocation& invocation);

} // namespace gloam
