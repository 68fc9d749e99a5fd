// Runs the editor or the game as the whole program, until it is closed or has to end. Each needs an Application.
#pragma once

#include <QString>

namespace gloam {

class Translations;

/// `path` is a level to open, or empty.
void runEditor(const QString& path);
/// `path` is a game file, a pack or a level, or empty for the shipped game. Throws an Error, before any window shows,
/// if it cannot be played.
void runGame(const QString& path, Translations& translations);

} // namespace gloam
