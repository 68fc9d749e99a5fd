// The three kinds of simulated player. The figures are plausible for people, and were not measured on any.
#pragma once

#include "core/base/random.h"

#include <array>

namespace gloam {

struct Skill {
    static constexpr int foresight = 32; // the ticks that each looks ahead

    const char* keyword;
    const char* label;  // untranslated, in the context "Skill"
    int reaction;       // ticks from seeing a thing to acting on it; a multiple of `interval`
    int interval;       // ticks from one decision to the next
    int attention;      // how many hazards they follow at once
    double misjudgment; // of their own place: its standard deviation in pixels, along each axis
    double mistiming;   // of a rhythm: its standard deviation in ticks
    double fumble;      // a change of keys comes up to this many ticks late, rounded down
};

/// From the weakest to the strongest.
extern const std::array<Skill, 3> skills;

/// An error with a mean of 0 and a standard deviation of 1.
double bellCurve(Random& random);

} // namespace gloam
