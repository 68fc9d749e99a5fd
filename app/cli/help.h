// The text of --help.
#pragma once

#include "app/cli/command.h"

namespace gloam {

/// The options that every command takes.
QList<Option> commonOptions();

/// Such as "gloam simulate LEVEL --ticks N [--bullets]".
QString synopsisOf(const Command& command);

QString helpFor(const Command& command);
QString helpFor(const QList<Command>& commands);

} // namespace gloam
