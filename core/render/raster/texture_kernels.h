// Vector code that draws pictures at any size and turn. A null `lightMap` is full light.
#pragma once

#include "core/render/raster/coverage.h"
#include "core/render/raster/texture.h"

namespace gloam {

/// Lays `decal` over the band, `shift` away from its own place.
void drawDecal(const Band& band, const Band* lightMap, const Decal& decal, Vec2 shift = {});

/// Lays the brush's picture over the band, repeated, where `coverage` says.
void textureCovered(const Band& band, const Band* lightMap, Coverage& coverage, const Brush& brush);

/// Makes the band as light as the brush, where `coverage` says. At the edges their light adds up, so that no seam shows
/// against what was drawn round the outline.
void lightenCovered(const Band& band, Coverage& coverage, const Brush& brush);

/// `decal` alone, on a transparent ground.
Image imageOf(const Decal& decal, Size size);

} // namespace gloam
