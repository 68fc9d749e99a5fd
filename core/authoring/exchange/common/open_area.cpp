#include "core/authoring/exchange/common/open_area.h"

#include "core/authoring/edit/transform.h"
#include "core/authoring/exchange/common/solids.h"

namespace gloam {
namespace {

/// For each cell of a grid over a part of the level, how far its centre is from the nearest blocked one. A ring of
/// blocked cells lies round that part.
class RoomGrid {
public:
    RoomGrid(const Level& level, const Box& part, double cell)
        : m_origin(part.min - Vec2{cell, cell}),
          m_cell(cell),
          m_width(std::max(1, int(part.size().x / cell)) + 2),
          m_height(std::max(1, int(part.size().y / cell)) + 2),
          m_room(std::size_t(m_width) * m_height)
    {
        for (const Polygon& polygon : level.polygons) {
            if (has(polygon.blocks, Blocks::Movement))
                addWindings(polygon.points);
        }
        markOpenCells();
        for (const Wall& wall : level.walls) {
            for (std::ptrdiff_t index = 1; index < wall.points.size() && has(wall.blocks, Blocks::Movement); ++index)
                block(inCells(wall.points[index - 1]), inCells(wall.points[index]));
        }
        measureRoom();
    }

    Vec2 start(double radius, const HasGround& hasGround) const
    {
        const int most = std::ranges::max(m_room);
        const int needed = std::clamp(int(std::ceil((radius / m_cell + 0.5) * straightStep)), 1, std::max(1, most));
        std::vector<int> area = hasGround ? largestAreaWith(needed, hasGround) : std::vector<int>();
        if (area.empty())
            area = largestAreaWith(needed, {});
        if (area.empty())
            return m_origin + Vec2{double(m_width), double(m_height)} * (m_cell / 2);
        Vec2 middle;
        for (const int index : area)
            middle += centreOf(index) / double(area.size());
        const auto merit = [&](int index) { // more room than this is no better
            return std::pair(std::min(m_room[index], 3 * needed), -distance(centreOf(index), middle));
        };
        return centreOf(std::ranges::max(area, {}, merit));
    }

private:
    // The steps of a chamfer distance.
    static constexpr int straightStep = 5;
    static constexpr int diagonalStep = 7;

    /// The centres of cells are at whole numbers.
    Vec2 inCells(Vec2 place) const { return (place - m_origin) / m_cell - Vec2{0.5, 0.5}; }
    Vec2 centreOf(int index) const
    {
        const std::div_t cell = std::div(index, m_width);
        return m_origin + Vec2{cell.rem + 0.5, cell.quot + 0.5} * m_cell;
    }
    static int wholeAbove(double number, int most) { return int(std::clamp(std::ceil(number), 0.0, double(most))); }

    /// Each edge changes the winding number from where it crosses a row.
    void addWindings(const Points& outline)
    {
        const int clockwise = doubleAreaOf(outline) < 0 ? -1 : 1;
        Vec2 from = inCells(outline.last());
        for (const Vec2 point : outline) {
            const Vec2 to = inCells(point);
            const int end = wholeAbove(std::max(from.y, to.y), m_height);
            for (int y = wholeAbove(std::min(from.y, to.y), m_height); y < end; ++y) {
                const double x = lerp(from, to, (y - from.y) / (to.y - from.y)).x;
                m_room[y * m_width + wholeAbove(x, m_width - 1)] += to.y < from.y ? clockwise : -clockwise;
            }
            from = to;
        }
    }

    void markOpenCells()
    {
        for (int y = 0; y < m_height; ++y) {
            int winding = 0;
            for (int x = 0; x < m_width; ++x) {
                const int index = y * m_width + x;
                winding += m_room[index];
                const bool isInside = x > 0 && y > 0 && x < m_width - 1 && y < m_height - 1;
                m_room[index] = isInside && winding == 0 ? straightStep * m_width : 0;
            }
        }
    }

    void block(Vec2 from, Vec2 to)
    {
        const Box cells{{}, {m_width - 1.0, m_height - 1.0}};
        if (!cells.touches(Box::between(from, to)))
            return;
        const Vec2 middle = (from + to) / 2;
        if (distance(from, to) > 1) {
            block(from, middle);
            block(middle, to);
        } else if (cells.contains(middle)) {
            m_room[std::lround(middle.y) * m_width + std::lround(middle.x)] = 0;
        }
    }

    void measureRoom()
    {
        const auto relax = [this](int index, int back) {
            const int behind = index + back * m_width;
            if (m_room[index] > 0)
                m_room[index] = std::min({m_room[index], std::min(m_room[index + back], m_room[behind]) + straightStep,
                                          std::min(m_room[behind - 1], m_room[behind + 1]) + diagonalStep});
        };
        for (int index = 0; index < std::ssize(m_room); ++index)
            relax(index, -1);
        for (int index = int(m_room.size()) - 1; index >= 0; --index)
            relax(index, 1);
    }

    /// By a flood fill from each cell that has so much room. Only the cells with ground count.
    std::vector<int> largestAreaWith(int room, const HasGround& hasGround) const
    {
        std::vector<bool> isSeen(m_room.size());
        std::vector<int> largest;
        std::vector<int> area;
        const auto visit = [&](int index) {
            if (m_room[index] >= room && !isSeen[index]) {
                isSeen[index] = true;
                area.push_back(index);
            }
        };
        for (int seed = 0; seed < std::ssize(m_room); ++seed) {
            area.clear();
            visit(seed);
            for (std::size_t next = 0; next < area.size(); ++next) { // NOLINT(modernize-loop-convert): it grows
                for (const int step : {-1, 1, -m_width, m_width})
                    visit(area[next] + step);
            }
            if (hasGround && area.size() > largest.size())
                std::erase_if(area, [&](int index) { return !hasGround(centreOf(index)); });
            if (area.size() > largest.size())
                largest.swap(area);
        }
        return largest;
    }

    Vec2 m_origin;
    double m_cell;
    int m_width;
    int m_height;
    std::vector<int> m_room; // at first, the changes of the winding number along each row
};

} // namespace

Vec2 startInLargestOpenArea(const Level& level, double radius, const HasGround& hasGround)
{
    constexpr double mostCells = 1 << 18;
    constexpr double closerLook = 128; // cells to each side
    const double fine = std::max(radius / 3, 0.25);
    const double cell = std::max(fine, std::sqrt(level.size.x * level.size.y / mostCells));
    Vec2 start = RoomGrid(level, level.arena(), cell).start(radius, hasGround);
    if (cell > 3 * fine) {
        const Box near = level.arena().intersected(Box::around(start, closerLook * fine));
        start = RoomGrid(level, near, fine).start(radius, hasGround);
    }
    return roundedTo(start, 4);
}

} // namespace gloam
