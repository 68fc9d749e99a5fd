// A set of the square cells of a box, one bit each, that can spread and have shapes cut out of it.
#pragma once

#include "core/base/budget.h"
#include "core/base/vec2.h"

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

namespace gloam {

/// The points p with dot(p, normal) >= offset.
struct HalfPlane {
    Vec2 normal;
    double offset = 0;
};

class CellSet {
public:
    /// An empty set. Each spread() covers a move of less than `stride`.
    CellSet(const Box& box, double cellSide, double stride);

    /// No point of a cell is further than this from its centre.
    double cellRadius() const;
    bool isEmpty() const;
    /// The centre of a cell in the midst of a set that is not empty.
    Vec2 someCell() const;
    /// The sets are of the same cells.
    bool isWithin(const CellSet& other) const;

    /// `point` is in the box.
    void insert(Vec2 point);
    void fill();
    void intersect(const CellSet& other);
    /// Adds each cell that has a point within the stride of a point of the set.
    void spread();
    Work workOfSpread() const { return std::ssize(m_words) * (std::ssize(m_widths) + 1); }
    /// Removes the cells whose centres are within `radius` of `centre`, and in all of `limits`.
    void cutDisc(Vec2 centre, double radius, std::span<const HalfPlane> limits = {});
    /// Removes the cells whose centres are within `radius` of the segment.
    void cutCapsule(Vec2 from, Vec2 to, double radius);
    /// Removes the cells whose centres are in `box`.
    void cutBox(const Box& box);

private:
    using Word = std::uint64_t;

    /// Removes the cells whose centres are in `bounds` and all of `limits`, and within `reach(y)` of its middle in x.
    template <class Reach> void cut(const Box& bounds, std::span<const HalfPlane> limits, Reach reach);
    void clearRun(int row, int first, int end);

    Vec2 m_origin;
    double m_side;
    int m_columns;
    int m_rows;
    std::vector<int> m_widths; // how many cells spread() reaches sideways, by how many rows up or down
    int m_rowWords;            // with room after the last column for a spread not to wrap
    std::vector<Word> m_words;
};

} // namespace gloam
