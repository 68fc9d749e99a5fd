// The zones of one frame, painted on the floor. Each thing that a zone does has a pattern or a sign of its own, so
// that its colour is never the only way to tell it, and a zone that does several shows them all. A texture takes the
// place of the patterns, and leaves the signs.
#pragma once

#include "core/render/fill_layer.h"
#include "core/render/raster/costume.h"
#include "core/render/renderer.h"
#include "core/render/stroke_layer.h"

namespace gloam {

class ZoneLayer {
public:
    void begin(const World& world, Wardrobe& wardrobe, const Camera& camera, const RenderOptions& options);
    /// Null is full light.
    void draw(const Band& band, const Band* lightMap, Coverage& coverage) const;

private:
    FillLayer m_fills;
    StrokeLayer m_lines;
};

} // namespace gloam
