// Which cells of a grid are solid, such as a map's tiles or a picture's pixels, and the outlines round them.
#pragma once

#include "core/base/image.h"
#include "core/base/limits.h"
#include "core/base/vec2.h"

#include <vector>

namespace gloam {

/// The cell in column x and row y is the square from (x, y) to (x + 1, y + 1).
class CellMask {
public:
    /// With no cell filled.
    explicit CellMask(Size size = {}) : m_size(size), m_isFilled(std::size_t(size.area())) {}

    Size size() const { return m_size; }
    bool isFilled(int x, int y) const { return m_isFilled[indexOf(x, y)]; }
    void fill(int x, int y) { m_isFilled[indexOf(x, y)] = true; }

private:
    std::size_t indexOf(int x, int y) const { return std::size_t(std::int64_t{y} * m_size.width + x); }

    Size m_size;
    std::vector<bool> m_isFilled;
};

// Both give only corners, and take time in step with the mask. They throw an Error past the limit on segments.

/// Every border between filled and empty cells: clockwise round an area, and the other way round a hole.
/// A caller that goes on to simplify them may allow more corners.
List<Points> ringsAround(const CellMask& mask, int mostCorners = limits::segments);

/// Few polygons without holes that together cover just the filled cells.
List<Points> solidsOf(const CellMask& mask);

} // namespace gloam
