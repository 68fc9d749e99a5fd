// The rules of progress in a game: which levels are open, where it goes on, and what is carried from level to level.
#pragma once

#include "app/game/game_run.h"
#include "core/files/game_file.h"

namespace gloam {

/// Levels are given by their index in the game.
class Career {
public:
    /// Both must outlive it, and `pack` has a level. The built-in game is the one that version 1's players played.
    Career(const Pack& pack, ScoreBook& scores, bool isBuiltIn);

    int levelCount() const { return int(m_pack.game.levels.size()); }
    const LevelHashes& hashesAt(int level) const;
    /// The open levels are the first so many.
    int openCount() const;
    bool isCleared(int level) const;
    /// The one under way, brought up to date with the game's levels; or else a new one.
    Playthrough playthrough() const;
    /// The names of those that have been reached, in a level that need not be the game's.
    Strings spellCardsOf(const std::string& path, const LevelCard& card) const;
    /// The lives that `playthrough` brings to `level`, if it brings any.
    static std::optional<int> livesFor(const Level& level, const Playthrough& playthrough);
    ScoreTable totals(Difficulty difficulty) const { return m_scores.table(m_id, difficulty); }

    // These change the score book, and leave saving it to the caller.
    void noteStart(const PlayableLevel& playable) { note(playable, false, {}); }
    /// Also tells `run` where it has led.
    void noteEnd(GameRun& run);

private:
    std::uint64_t findId() const;
    bool hasLevel(const LevelMark& mark) const;
    std::optional<int> firstLevelWith(const std::string& hash) const;
    std::optional<LevelMark> markAt(int level) const;
    /// Version 1 kept only scores. In any other game than its own, they may have been set elsewhere.
    List<ScoreTable> tablesShowingProgress(int level) const;
    /// Whether it plays as an earlier one does, so that having played it says nothing of how far the player has come.
    bool isRepeat(int level) const;
    int levelAfter(const Playthrough& playthrough) const;
    int levelWithoutPlaythrough() const;
    Playthrough passed(Playthrough playthrough, const GameRun& run) const;
    void note(const PlayableLevel& playable, bool isCleared, Strings spellCards);

    const Pack& m_pack;
    ScoreBook& m_scores;
    bool m_isBuiltIn;
    std::uint64_t m_id = 0;                   // of its SavedGame, and its tables of totals
    mutable Dictionary<LevelHashes> m_hashes; // as far as they have been needed
};

} // namespace gloam
