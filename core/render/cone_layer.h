// The guards' cones of one frame. They are never shaded, as a guard sees in the dark.
#pragma once

#include "core/render/fill_layer.h"
#include "core/render/renderer.h"
#include "core/render/stroke_layer.h"

namespace gloam {

class ConeLayer {
public:
    void begin(const World& world, const Camera& camera, const RenderOptions& options);
    void draw(const Band& band, Coverage& coverage) const;

private:
    FillLayer m_fills;
    StrokeLayer m_rims;
};

} // namespace gloam
