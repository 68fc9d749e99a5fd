// How far the player has come in a game, as the scores file keeps it.
#pragma once

#include "core/schema/difficulty.h"
#include "core/schema/schema.h"

namespace gloam {

/// A level that has been started. It is known by its file, or else by its hash, so it may be changed or renamed.
struct LevelMark {
    std::string file;
    std::string name;
    std::string hash;
    bool cleared = false;
    Strings spellCards; // those that have begun
    Properties properties;

    static const Schema& schema();
    friend bool operator==(const LevelMark&, const LevelMark&) = default;
};

/// A way through the levels in their order, as it stands between two of them.
struct Playthrough {
    int levelsPassed = 0;
    std::string lastFile; // of the last of those
    std::string lastHash;
    double score = 0;
    int ticks = 0;
    std::optional<int> lives;
    Difficulty difficulty = Difficulty::Lunatic; // the easiest that it has been played on
    Properties properties;

    static const Schema& schema();
    friend bool operator==(const Playthrough&, const Playthrough&) = default;
};

struct SavedGame {
    std::string game;   // its id, as a hash
    std::string byline; // the hash of its title and author. The built-in game has none
    List<LevelMark> levels;
    std::optional<Playthrough> playthrough;
    Properties properties;

    static const Schema& schema();
    friend bool operator==(const SavedGame&, const SavedGame&) = default;
};

} // namespace gloam
