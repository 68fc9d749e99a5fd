// Numbers the cells of a uniform grid, and finds those that a box or a segment touches.
#pragma once

#include "core/geometry/shapes/segment.h"

namespace gloam {

/// The outermost cells reach to infinity, so every point has a cell. Cells are numbered row by row.
class Grid {
public:
    /// A segment counts as touching the cells within this many pixels, which covers all rounding.
    static constexpr double slack = 1.0 / 512;

    Grid() = default;
    Grid(Vec2 origin, double cellSide, int columns, int rows)
        : m_origin(origin), m_side(cellSide), m_perPixel(1 / cellSide), m_columns(columns), m_rows(rows)
    {
    }
    /// Square cells over `box`, with `across` of them along its longer side.
    static Grid over(const Box& box, int across)
    {
        const double side = std::max(box.size().x, box.size().y) / across;
        const auto fit = [&](double extent) { return std::max(1, int(std::lround(extent / side))); };
        return {box.min, side, fit(box.size().x), fit(box.size().y)};
    }

    double side() const { return m_side; }
    int columns() const { return m_columns; }
    int rows() const { return m_rows; }
    int cellCount() const { return m_columns * m_rows; }
    int column(double x) const { return int(std::min(std::max(0.0, (x - m_origin.x) * m_perPixel), m_columns - 1.0)); }
    int row(double y) const { return int(std::min(std::max(0.0, (y - m_origin.y) * m_perPixel), m_rows - 1.0)); }
    int cellAt(Vec2 point) const { return row(point.y) * m_columns + column(point.x); }

    Vec2 centreOf(int cell) const { return cornerOf(cell) + Vec2{m_side, m_side} / 2; }
    /// The part of `whole` that belongs to `cell`.
    Box partOf(const Box& whole, int cell) const
    {
        const Vec2 corner = cornerOf(cell);
        return {corner,
                {cell % m_columns == m_columns - 1 ? whole.max.x : corner.x + m_side,
                 cell / m_columns == m_rows - 1 ? whole.max.y : corner.y + m_side}};
    }

    template <class Visit> void forEachCell(const Box& box, Visit visit) const
    {
        const int left = column(box.min.x);
        const int right = column(box.max.x);
        for (int y = row(box.min.y), bottom = row(box.max.y); y <= bottom; ++y) {
            for (int x = left; x <= right; ++x)
                visit(y * m_columns + x);
        }
    }

    /// Visits at least the cells within `reach` of `segment`, each once.
    template <class Visit> void forEachCell(const Segment& segment, double reach, Visit visit) const
    {
        const Box box = segment.box().grown(reach);
        const Vec2 along = segment.b - segment.a;
        if (std::min(std::abs(along.x), std::abs(along.y)) < m_side / 8)
            return forEachCell(box, visit);

        const double slope = along.x / along.y;
        const auto xAt = [&](double y) {
            return std::clamp(segment.a.x + (y - segment.a.y) * slope, box.min.x + reach, box.max.x - reach);
        };
        for (int top = row(box.min.y), bottom = row(box.max.y), y = top; y <= bottom; ++y) {
            const double enter = xAt(y == top ? box.min.y : m_origin.y + y * m_side - reach);
            const double leave = xAt(y == bottom ? box.max.y : m_origin.y + (y + 1) * m_side + reach);
            const int right = column(std::max(enter, leave) + reach);
            for (int x = column(std::min(enter, leave) - reach); x <= right; ++x)
                visit(y * m_columns + x);
        }
    }

private:
    Vec2 cornerOf(int cell) const
    {
        const int rowsAbove = cell / m_columns;
        return m_origin + Vec2{double(cell % m_columns), double(rowsAbove)} * m_side;
    }

    Vec2 m_origin;
    double m_side = 1;
    double m_perPixel = 1;
    int m_columns = 1;
    int m_rows = 1;
};

} // namespace gloam
