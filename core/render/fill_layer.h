// The filled outlines of one frame, sorted into bands.
#pragma once

#include "core/render/raster/bins.h"
#include "core/render/raster/coverage.h"
#include "core/render/raster/texture.h"

namespace gloam {

class FillLayer {
public:
    void begin(const Camera& camera);
    const Camera& camera() const { return m_camera; }
    /// Outlines in the level, which are filled as one, so that no seam shows where they meet.
    void add(std::span<const Points> outlines, Pixel color);
    void add(const Points& outline, Pixel color) { add(std::span(&outline, 1), color); }
    /// Repeats the brush's picture over it.
    void add(std::span<const Vec2> outline, const Brush& texture);
    /// See fillCovered() for `lightMap`.
    void draw(const Band& band, const Band* lightMap, Coverage& coverage) const;

private:
    /// A run of m_edges.
    struct Fill {
        std::size_t first;
        std::size_t count;
        Pixel color;
        int texture = -1; // in m_textures, in place of the colour
    };

    Camera m_camera;
    std::vector<OutlineEdge> m_edges;
    std::vector<Brush> m_textures;
    Bins<Fill> m_fills;
};

} // namespace gloam
