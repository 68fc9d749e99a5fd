// The outline of a thick wall, which is what light, bullets and the player meet.
#pragma once

#include "core/geometry/shapes/shape.h"

#include <vector>

namespace gloam {

/// Round ends and joins are made of chords, which lie at most this many pixels inside their arcs.
constexpr double faceTolerance = 0.125;

/// The edges that do a shape's blocking: its own if it is not thick, and else one closed loop of faces. That loop may
/// cross itself inside the wall, and winds round all of it.
std::vector<Edge> facesOf(const Shape& shape);

/// Where each of `faces` starts.
Points cornersOf(const std::vector<Edge>& faces);

} // namespace gloam
