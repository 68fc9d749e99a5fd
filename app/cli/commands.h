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
Command mazeCommand();

} // namespace gloam
