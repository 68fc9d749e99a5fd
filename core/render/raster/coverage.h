// Works out exactly how much of each pixel an outline covers, which is what makes the edges of shadows smooth.
#pragma once

#include "core/render/raster/camera.h"
#include "core/render/raster/frame.h"

#include <array>
#include <span>
#include <vector>

namespace gloam {

/// An edge of an outline, in image pixels, from the top down and within the image.
struct OutlineEdge {
    float x;     // at the top
    float slope; // change in x from row to row
    float top;
    float bottom; // below `top`
    float weight; // what it adds to the coverage on its right; negative where the outline runs the other way
};

/// Adds the edges of `ring`, a closed outline in the level, so that its inside is covered by `weight`.
/// Only the pixels that `window`, a box in the image, touches are covered.
void addOutline(std::vector<OutlineEdge>& edges, std::span<const Vec2> ring, const Camera& camera, const Box& window,
                float weight = 1);

/// On screen. One that crosses itself counts by the most of its area.
bool runsClockwise(std::span<const Vec2> ring);

/// The rows that the edges cross, as a box with no width.
Box rowsOf(std::span<const OutlineEdge> edges);

/// For each pixel of a band, how much its coverage differs from that of the pixel on its left. A kernel sums each row
/// and clears it as it goes, so the cells are all 0 between outlines.
class Coverage {
public:
    /// The cells of a row that may be other than 0.
    struct Span {
        int first;
        int last;
    };

    void accumulate(std::span<const OutlineEdge> edges, const Band& band);
    /// Rows count from the band's top.
    float* cells(int row) { return m_cells.data() + row * m_stride; }
    Span span(int row) const { return m_spans[row]; }

private:
    void accumulateRow(int row, float left, float right, float height);

    std::vector<float> m_cells;
    std::ptrdiff_t m_stride = 0;
    std::array<Span, Band::rows> m_spans{};
};

} // namespace gloam
