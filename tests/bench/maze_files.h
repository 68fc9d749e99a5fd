// The files that the waits open, in a folder that goes when the program ends.
#pragma once

#include <QString>

namespace gloam::bench {

QString scratchFile(const QString& name);

/// A maze that can be played, with a player, a light and an emitter in its middle, in the format of `extension`.
/// Each is written once.
QString mazeFile(int walls, const QString& extension = "json");

} // namespace gloam::bench
