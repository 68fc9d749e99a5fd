// Keeps the places that imports and exports compute short.
#pragma once

#include "core/authoring/edit/transform.h"

namespace gloam {

/// Finer than the geometry resolves, and coarse enough to drop the noise of floating point.
inline Vec2 tidied(Vec2 place)
{
    return roundedTo(place, 10'000);
}

} // namespace gloam
