// How hard a level is, by what happens to simulated players. It is a model, and was not calibrated on people.
// See docs/rating.md.
#pragma once

#include "core/authoring/rating/estimate.h"
#include "core/authoring/rating/trial.h"

namespace gloam {

/// Of a level or a phase.
struct Hardness {
    struct OfSkill {
        Estimate hits; // in a run
        /// Of a win; or, of a phase, of getting through it without a hit.
        Estimate chance;
    };

    /// 0 is no danger at all, and each 1 more is about twice as much. One hit in a run is about 3.
    Estimate rating;
    Estimate hits;
    Estimate chance;
    std::array<OfSkill, std::tuple_size_v<decltype(skills)>> bySkill;
    /// The mean danger in each Stretch::ticksPerSample from its start, for as long as half of the runs last.
    std::vector<float> curve;
};

struct Section {
    std::string name; // of a phase
    Hardness hardness;
};

/// One on which the level is much harder than on the rest.
struct HardSeed {
    std::uint64_t seed = 0;
    Estimate rating;
};

struct Rating {
    Hardness whole;
    List<Section> sections; // for each name of a phase that a run came to, in the level's order
    /// Run k is by skills[k % 3], and each three share a seed.
    List<Trial> trials;

    /// How many found no way on. What lies beyond is missing from their runs, so the rating is then too low.
    int stuckCount() const;
    /// Among the runs that are lost, or else those that are hit, the one of middling danger. With the name of a phase,
    /// among those that are hit in it. Null if there is none.
    const Trial* typicalFailure(const std::string& phase = {}) const;
};

/// `trials` are as in a Rating.
Rating ratingOf(const Level& level, List<Trial> trials);
/// The rating for that much danger in a run.
Estimate ratingOf(const Estimate& danger);

} // namespace gloam
