// Opens a game with its levels. Each function throws an Error that names the file at fault.
#pragma once

#include "core/files/game_file.h"

namespace gloam {

enum class GameSource {
    GameFile, // whose levels lie in files of their own
    Pack,
    Level, // or any other file that openLevel() reads, as a game of one level
};

struct OpenedGame {
    Pack pack;
    GameSource source = GameSource::GameFile;
    Warnings warnings;
};

/// Whichever the content is.
OpenedGame openGame(const std::string& path);

/// It opens no level.
GameSource sourceIn(const std::string& path);

/// A game's own file, without its levels.
GameFile openGameFile(const std::string& path, Warnings& warnings);

/// The path of `file`, which the game in `gamePath` lists.
std::string pathInGame(const std::string& file, const std::string& gamePath);

} // namespace gloam
