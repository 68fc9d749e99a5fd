// Trigonometry in degrees that gives the same bits on every machine, which the C library does not promise.
#pragma once

#include "core/base/vec2.h"

namespace gloam {

/// The unit vector at `degrees` (0 right, 90 down). Exact at multiples of 90.
Vec2 heading(double degrees);

/// The direction of `vector`, above -180 and up to 180. The zero vector gives 0.
double angleOf(Vec2 vector);

/// The same direction as `degrees`, from 0 to below 360.
double wrapDegrees(double degrees);

/// `vector` turned clockwise on screen by `degrees`.
Vec2 rotated(Vec2 vector, double degrees);

} // namespace gloam
