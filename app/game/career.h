// The rules of progress in a game: which levels are open, where it goes on, and what is carried from level to level.
#pragma once

#include "app/game/game_run.h"
#include "core/files/game_file.h"

namespace gloam {

/// Levels are given by their index in the game.
class Career {
public:
    /// Both must outlive it.
    Career(const Pack& pack, ScoreBook& scores) : m_pack(pack), m_scores(scores), m_id(idOf(pack.game)) {}

    /// It comes from the title and the author, so that it outlasts any change to the levels.
    static std::uint64_t idOf(const GameFile& game);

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
    void noteStart(const PlayableLevel& playable);
    /// Also tells `run` where it has led.
    void noteEnd(GameRun& run);

private:
    std::optional<LevelMark> markAt(int level) const;
    /// Whether it plays as an earlier one does, so that having played it says nothing of how far the player has come.
    bool isRepeat(int level) const;
    int levelAfter(const Playthrough& playthrough) const;
    int levelWithoutPlaythrough() const;
    Playthrough passed(Playthrough playthrough, const GameRun& run) const;

    const Pack& m_pack;
    ScoreBook& m_scores;
    std::uint64_t m_id;
    mutable Dictionary<LevelHashes> m_hashes; // as far as they have been needed
};

} // namespace gloam
