// The commands that need no display. Each is defined in the file of its name, and listed in cli.cpp.
#pragma once

#include "app/cli/command.h"

namespace gloam {

Command convertCommand();
Command renderCommand();
Command visibleCommand();
Command simulateCommand();
Command patternCommand();
Command checkCommand();
Command solveCommand();
Command rateCommand();
Command mazeCommand();

/// What convert does with a level: writes the format that the extension stands for, and warns of what that leaves out.
void exportTo(const std::string& path, const Level& level, const Invocation& invocation);

} // namespace gloam
