// What in a level's ratings the designer should look at, in plain sentences.
#pragma once

#include "editor/panels/rating/level_ratings.h"

namespace gloam {

struct RatingFinding {
    enum class Kind { Failure, Stuck, SafeStart, SafeSpots, Inversion, HardSeed };

    Kind kind = Kind::Failure;
    QString text;
    std::optional<PhaseStart> phase;
    List<Difficulty> shownOn; // never empty
    std::uint64_t seed = 0;   // of a HardSeed
    bool isCurrent = true;

    friend bool operator==(const RatingFinding&, const RatingFinding&) = default;
};

/// In the order of their kinds.
List<RatingFinding> findingsOf(const LevelRatings& ratings);

/// What to say when there are none.
QString noFindingsText(const LevelRatings& ratings, const Level& level);

/// Whether standing at the start is never hit, though there is danger elsewhere.
bool hasSafeStart(const Appraisal& appraisal);

} // namespace gloam
