// The light map of one frame: the ambient, plus each light over what it reaches.
#pragma once

#include "core/render/raster/bins.h"
#include "core/render/raster/frame_cache.h"
#include "core/render/raster/shape_kernels.h"
#include "core/render/renderer.h"

namespace gloam {

class LightLayer {
public:
    void begin(const World& world, const Camera& camera, const RenderOptions& options);
    /// Whether only the ambient shows.
    bool isEmpty() const { return m_isEmpty; }
    /// Replaces what the band holds.
    void draw(const Band& lightMap, Coverage& coverage) const;

private:
    struct TracedLight {
        Glow glow;
        std::vector<OutlineEdge> edges;
    };

    Pixel m_ambient = 0;
    bool m_isEmpty = true;
    std::vector<TracedLight> m_traced; // only ever grows, to keep the memory of the edges
    Bins<const TracedLight*> m_bins;
    FrameCache<Picture, Image> m_shapes; // at the size that lights need
};

} // namespace gloam
