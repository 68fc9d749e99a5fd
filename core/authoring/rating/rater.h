// Has the simulated players play a level, a batch of runs at a time, so that a first estimate comes soon.
#pragma once

#include "core/authoring/rating/rating.h"
#include "core/authoring/solver/solver.h"

namespace gloam {

/// A copy is cheap. The same level, challenge and number of runs give the same result, on any number of threads.
/// Each function throws an Error as World does, and BudgetSpent once its `progress` is cancelled.
class Rater {
public:
    static constexpr int usualRuns = 90;

    /// Of `challenge`, it takes the difficulty, the first seed, the ticks and the phase to start from. Throws an Error
    /// that says why if the level has no player or no way to its goal, or lasts for more than an hour.
    Rater(Level level, const WallIndex& walls, const Challenge& challenge, Progress& progress);

    /// Plays on until there are `runs`, rounded up so that each skill has as many.
    Rating rate(int runs, Progress& progress);
    /// Among the seeds so far. The suspects are played again, so that a player's bad luck is not taken for the seed's.
    List<HardSeed> hardSeeds(Progress& progress) const;

private:
    /// Each skill plays each of `seeds`, in order. Equal `luck` gives equal runs.
    List<Trial> play(const Guide& guide, const std::vector<std::uint64_t>& seeds, std::uint64_t luck,
                     Progress& progress) const;

    Level m_level;
    WallIndex m_walls;
    Challenge m_challenge;
    std::shared_ptr<const Guide> m_guide;
    List<Trial> m_trials;
};

} // namespace gloam
