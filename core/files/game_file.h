// A whole game: the file that lists its levels, and the pack that holds them. Each function throws Error on failure.
#pragma once

#include "core/files/record_file.h"
#include "core/sim/replays/replay.h"

namespace gloam {

constexpr FileKind gameFileKind{"gloam-game"};
constexpr FileKind packFileKind{"gloam-pack"};

/// Its paths are relative to its own file.
struct GameFile {
    std::string title;
    std::string author;
    std::string tagline;    // under the title
    std::string titleScene; // a level that plays behind the menus. With none, the first level does
    Strings levels;         // in the order of play
    std::string ending;     // shown once the last level is won
    bool carriesScore = true;
    bool carriesLives = true;
    bool isTranslated = false; // its texts, and those of its levels, are among Gloam's own
    Properties properties;

    /// Of the levels and the title scene, each once.
    Strings files() const;
    /// Of the level that plays behind the menus.
    std::string sceneFile() const { return titleScene.empty() ? levels.value(0) : titleScene; }

    static const Schema& schema();
    friend bool operator==(const GameFile&, const GameFile&) = default;
};

/// A game with all that it needs. Both dictionaries go by the paths in `game`.
struct Pack {
    GameFile game;
    Dictionary<Level> levels;      // one for each of game.files()
    Dictionary<List<Replay>> wins; // the solver's, for players to watch: no more than one for each difficulty

    friend bool operator==(const Pack&, const Pack&) = default;
};

std::string gameToJson(const GameFile& game);
GameFile gameFromJson(Json root, Warnings& warnings);

/// Each asset is stored once, whichever levels use it. Paths lose their folders, so that it holds no local one.
std::string packToJson(const Pack& pack);
/// Reads no other file. Whatever the file says, each path of the result is a plain file name that ends in ".json".
Pack packFromJson(Json root, Warnings& warnings);

/// The game that consists of `level`, under its name. `path` is that of its file, if it has one.
Pack packOfLevel(const Level& level, const std::string& path);

} // namespace gloam
