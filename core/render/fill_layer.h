// The filled outlines of one frame, sorted into bands.
#pragma once

#include "core/render/raster/bins.h"
#include "core/render/raster/coverage.h"

namespace gloam {

class FillLayer {
public:
    void begin(const Camera& camera);
    /// Outlines in the level, which are filled as one, so that no seam shows where they meet.
    void add(std::span<const Points> outlines, Pixel color);
    void add(const Points& outline, Pixel color) { add(std::span(&outline, 1), color); }
    /// See fillCovered() for `lightMap`.
    void draw(const Band& band, const Band* lightMap, Coverage& coverage) const;

private:
    /// A run of m_edges.
    struct Fill {
        std::size_t first;
        std::size_t count;
        Pixel color;
    };

    Camera m_camera;
    std::vector<OutlineEdge> m_edges;
    Bins<Fill> m_fills;
};

} // namespace gloam
