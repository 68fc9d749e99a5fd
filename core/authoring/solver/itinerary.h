// Finds in what order to fetch keys and bonuses and to work switches, so as to get to an exit of a Course.
#pragma once

#include "core/authoring/solver/course.h"

namespace gloam {

enum class Errands {
    Needed, // only those without which it finds no way out
    All,    // also the switches that open no way, as they may turn off what is too hard to dodge
};

/// The facts that hold at the start, and after each change on the way. Empty if it finds no way.
std::vector<Facts> findItinerary(const Course& course, Errands errands, const Progress& progress);

} // namespace gloam
