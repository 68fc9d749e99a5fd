// Light and sight stop at the face of a solid, which would leave the art on top of it black. So they soak a little way
// into each solid that is hidden or textured. That is worked out in a coarse picture, since it is smooth.
#pragma once

#include "core/level/level.h"
#include "core/render/raster/coverage.h"
#include "core/render/raster/texture.h"

namespace gloam {

class SoakLayer {
public:
    /// Unless `isWanted`, it stays empty.
    void begin(const Level& level, const Camera& camera, bool isWanted);
    bool isWanted() const { return m_isWanted; }
    /// The outline of a solid, in the level.
    void add(std::span<const Vec2> outline);
    bool isEmpty() const { return m_edges.empty(); }

    /// Sees all that can soak into view.
    const Camera& coarseCamera() const { return m_coarse; }
    /// `image`, which `camera` took, with its light spread as far as it soaks.
    Brush spread(const Image& image, const Camera& camera) const;
    /// Lightens the solids with that.
    void draw(const Band& band, const Brush& spread, Coverage& coverage) const;

private:
    bool m_isWanted = false;
    Camera m_camera;
    Camera m_coarse;
    double m_depth = 0; // in the level
    std::vector<OutlineEdge> m_edges;
};

} // namespace gloam
