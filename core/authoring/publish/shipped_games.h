// The games that come with Gloam: the files in resources/games.
#pragma once

#include "core/base/image.h"
#include "core/base/progress.h"
#include "core/files/game_file.h"

namespace gloam {

/// The campaign, and then the others in the order of their names. No file is opened.
Strings shippedGames();

/// The path of the shipped game whose name is `word`, unless a file has that name. Any other word is returned as it is.
std::string resolvedGameName(const std::string& word);

/// How a game is offered to the user, in their language.
struct GameCover {
    std::string title;
    std::string tagline;
    Image picture; // of its title scene
};

/// It builds none of the levels, and so is quick.
std::string titleOfShippedGame(const std::string& path);
/// Throws an Error that names the file.
GameCover coverOfGame(const std::string& path, Size size, Progress& progress);

/// All that players read in a game that is marked `translated`. translations/CMakeLists.txt finds the same.
Strings translatedTextsOf(const Pack& pack);

} // namespace gloam
