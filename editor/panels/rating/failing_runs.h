// Where the simulated players were hit, and which of their runs shows that best.
#pragma once

#include "core/authoring/rating/rating.h"

namespace gloam {

class Preview;

/// A run, and the moment of it that is worth seeing.
struct Mishap {
    Replay replay;
    int tick = 0;
};

/// Hits that lie close together.
struct HitSpot {
    Vec2 at;
    int hits = 0;
};

/// The most hit comes first.
List<HitSpot> hitSpotsOf(const Rating& rating, Vec2 arenaSize);

// Each is empty if no run fits.
/// The hit that lost a typical failing run, or its first if it was won after all.
std::optional<Mishap> typicalMishap(const Rating& rating);
/// The same for the most dangerous run on that seed, from its start if it was never hit.
std::optional<Mishap> mishapOnSeed(const Rating& rating, std::uint64_t seed);
std::optional<Mishap> mishapNear(const Rating& rating, Vec2 place);
std::optional<Mishap> mishapAround(const Rating& rating, int tick);
/// The end of a run that found no way on.
std::optional<Mishap> stuckMishap(const Rating& rating);

/// Puts the run on the timeline, and plays it from a little before its moment.
void playMishap(const Mishap& mishap, const Level& level, Preview& preview);

} // namespace gloam
