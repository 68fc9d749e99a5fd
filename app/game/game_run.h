// One attempt at a level in the game.
#pragma once

#include "app/game/level_library.h"
#include "app/game/score_book.h"

namespace gloam {

/// With neither, it is practice of a whole level.
struct Attempt {
    std::optional<Playthrough> playthrough; // as it stands before the level
    std::optional<PhaseStart> spellCard;
};

struct GameRun {
    PlayableLevel playable;
    Attempt attempt;
    Recorder recorder;
    std::optional<Score> bestBefore;
    Strings spellCards; // those that have begun

    // What became of it, once it has been kept.
    int ticksKept = 0;
    std::optional<Placing> placing;              // a spell card has none, and nor has a level with no player
    std::optional<Playthrough> playthroughAfter; // if it took a playthrough past the level
    std::optional<int> placeOfTotal;             // if that was the last

    const World& world() const { return recorder.world(); }
    bool isKept() const { return ticksKept == world().tick(); }
    std::int64_t carriedScore() const { return attempt.playthrough ? std::int64_t(attempt.playthrough->score) : 0; }
    Ranking ranking() const { return world().level().rules.ranking; }
    /// Whether the run, as it stands, outranks an earlier best.
    bool isNewBest() const { return bestBefore && score().outranks(*bestBefore, ranking()); }
    Score best() const { return isNewBest() ? score() : bestBefore.value_or(score()); }
    Score score() const { return world().player() ? Score::of(world()) : Score(); }
    /// That of the spell card that is practised, or else of the level.
    std::string title() const
    {
        return attempt.spellCard
                   ? designersText(phaseOf(playable.level, *attempt.spellCard).name, playable.isTranslated)
                   : playable.title();
    }
};

} // namespace gloam
