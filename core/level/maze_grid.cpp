#include "core/level/maze_grid.h"

#include "core/base/angles.h"
#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/level/outlines.h"
#include "core/level/transform.h"

#include <QCoreApplication>
#include <QVarLengthArray>

#include <numbers>

namespace gloam {
namespace {

// The grids are made with gaps of one, and scaled afterwards. A hexagon's gap is its side.
constexpr double hexagonWidth = std::numbers::sqrt3;

/// A grid of columns and rows measures `cell` for each, plus `extra`.
struct GridMeasure {
    Vec2 cell;
    Vec2 extra;
};

GridMeasure measureOf(MazeShape shape)
{
    return shape == MazeShape::Hexagonal ? GridMeasure{{hexagonWidth, 1.5}, {hexagonWidth / 2, 0.5}}
                                         : GridMeasure{{1, 1}, {0, 0}};
}

int ringsAcross(QSize cells)
{
    return std::max(2, std::min(cells.width(), cells.height()) / 2);
}

/// Adds a side of the last cell. One that it shares is added only when the later of the two cells comes.
void addSideOfLast(MazeGrid& grid, int neighbour, int from, int to)
{
    const int cell = int(grid.centres.size()) - 1;
    if (neighbour < cell)
        grid.sides.push_back({{cell, neighbour}, {from, to}});
}

int cellIndexIn(QSize cells, int x, int y)
{
    return x < 0 || y < 0 || x >= cells.width() || y >= cells.height() ? MazeGrid::outside : y * cells.width() + x;
}

MazeGrid squareGrid(QSize cells)
{
    MazeGrid grid{.pitch = 1};
    for (int y = 0; y <= cells.height(); ++y) {
        for (int x = 0; x <= cells.width(); ++x)
            grid.corners.append({double(x), double(y)});
    }
    const auto corner = [&](int x, int y) { return y * (cells.width() + 1) + x; };
    for (int y = 0; y < cells.height(); ++y) {
        for (int x = 0; x < cells.width(); ++x) {
            grid.centres.append({x + 0.5, y + 0.5});
            addSideOfLast(grid, cellIndexIn(cells, x, y - 1), corner(x, y), corner(x + 1, y));
            addSideOfLast(grid, cellIndexIn(cells, x - 1, y), corner(x, y), corner(x, y + 1));
            addSideOfLast(grid, cellIndexIn(cells, x + 1, y), corner(x + 1, y), corner(x + 1, y + 1));
            addSideOfLast(grid, cellIndexIn(cells, x, y + 1), corner(x, y + 1), corner(x + 1, y + 1));
        }
    }
    return grid;
}

/// The hexagons stand on a point, and odd rows lie half a cell to the right. Corners zigzag between the rows.
MazeGrid hexagonalGrid(QSize cells)
{
    MazeGrid grid{.pitch = hexagonWidth};
    const int cornersInRow = 2 * cells.width() + 2;
    for (int y = 0; y <= cells.height(); ++y) {
        for (int x = 0; x < cornersInRow; ++x)
            grid.corners.append({x * hexagonWidth / 2, 1.5 * y + ((x + y) % 2 == 0 ? 0.5 : 0)});
    }
    for (int y = 0; y < cells.height(); ++y) {
        for (int x = 0; x < cells.width(); ++x) {
            const int shift = y % 2;
            const int top = y * cornersInRow + 2 * x + shift;
            const int bottom = top + cornersInRow;
            grid.centres.append({(2 * x + shift + 1) * hexagonWidth / 2, 1.5 * y + 1});
            addSideOfLast(grid, cellIndexIn(cells, x - 1, y), top, bottom);
            addSideOfLast(grid, cellIndexIn(cells, x + 1, y), top + 2, bottom + 2);
            for (const int half : {0, 1}) {
                const int column = x + shift + half - 1;
                addSideOfLast(grid, cellIndexIn(cells, column, y - 1), top + half, top + half + 1);
                addSideOfLast(grid, cellIndexIn(cells, column, y + 1), bottom + half, bottom + half + 1);
            }
        }
    }
    return grid;
}

/// A disc with rings round it. A ring has twice the cells of the one inside it whenever they would still be a gap wide.
MazeGrid circularGrid(int rings, double ringPixels)
{
    MazeGrid grid{.centres = {{double(rings), double(rings)}}, .pitch = 1.15};
    const auto place = [&](double radius, double turns) {
        return grid.centres.first() + heading(360 * turns) * radius;
    };
    int count = 1;
    int firstCell = 0;
    int firstCorner = 0;
    for (int radius = 1; radius <= rings; ++radius) {
        const bool isRim = radius == rings;
        const bool doubles = !isRim && 2 * radius * heading(90.0 / count).y >= 1;
        const int innerCount = std::exchange(count, radius == 1 ? 6 : doubles ? 2 * count : count);
        const int innerCell = std::exchange(firstCell, int(grid.centres.size()));
        const int innerCorner = std::exchange(firstCorner, int(grid.corners.size()));
        const int chords = (circleSides(radius * ringPixels) + count - 1) / count;
        for (int at = 0; at < count; ++at) {
            grid.corners.append(place(radius, double(at) / count));
            if (!isRim)
                grid.centres.append(place(radius + 0.5, (at + 0.5) / count));
            MazeGrid::Side arc{{innerCell + at * innerCount / count, isRim ? MazeGrid::outside : firstCell + at},
                               {firstCorner + at, firstCorner + (at + 1) % count}};
            for (int chord = 1; chord < chords; ++chord)
                arc.bend.append(place(radius, (at + double(chord) / chords) / count));
            grid.sides.push_back(arc);
        }
        for (int at = 0; radius > 1 && at < innerCount; ++at)
            grid.sides.push_back({{innerCell + at, innerCell + (at + innerCount - 1) % innerCount},
                                  {innerCorner + at, firstCorner + at * count / innerCount}});
    }
    return grid;
}

QSize cellsFitting(const MazeOptions& options, Vec2 size)
{
    constexpr double slack = 1e-6; // so that what mazeSize() gave fits, however it was rounded
    const auto [cell, extra] = measureOf(options.shape);
    const Vec2 room = size / options.corridor - extra;
    const double columns = std::floor(room.x / cell.x + slack);
    const double rows = std::floor(room.y / cell.y + slack);
    const double across = std::min(columns, rows);
    const bool isRound = options.shape == MazeShape::Circular;
    if (across < (isRound ? 4 : 1) || columns * rows < 2)
        throw Error(
            QCoreApplication::translate("Maze", "there is too little room for a maze with corridors this wide"));
    if ((isRound ? across * across : columns * rows) > limits::segments)
        throw Error(QCoreApplication::translate("Maze", "the maze would have more cells than the limit of %1")
                        .arg(limits::segments));
    return isRound ? QSize(int(across), int(across)) : QSize(int(columns), int(rows));
}

void stretchOver(MazeGrid& grid, Vec2 unitSize, const Box& box)
{
    const Vec2 scale{box.size().x / unitSize.x, box.size().y / unitSize.y};
    const auto stretch = [&](Points& points) {
        for (Vec2& point : points)
            point = roundedTo(box.min + Vec2{point.x * scale.x, point.y * scale.y}, 100);
    };
    stretch(grid.centres);
    stretch(grid.corners);
    for (MazeGrid::Side& side : grid.sides)
        stretch(side.bend);
    grid.pitch *= std::max(scale.x, scale.y);
}

/// Follows walls from corner to corner, using each up.
class SideJoiner {
public:
    SideJoiner(const MazeGrid& grid, std::vector<bool> isWall)
        : m_grid(grid), m_isLeft(std::move(isWall)), m_sidesAt(std::size_t(grid.corners.size()))
    {
        for (int side = 0; side < std::ssize(grid.sides); ++side) {
            for (const int corner : grid.sides[side].corners)
                m_sidesAt[corner].append(side);
        }
    }

    QList<Points> lines()
    {
        QList<Points> lines;
        for (int side = 0; side < std::ssize(m_grid.sides); ++side) {
            if (!m_isLeft[side])
                continue;
            m_isLeft[side] = false;
            Points line = m_grid.pointsOf(side, 1);
            extend(line, m_grid.sides[side].corners[0]);
            std::ranges::reverse(line);
            extend(line, m_grid.sides[side].corners[1]);
            lines.append(line);
        }
        return lines;
    }

private:
    void extend(Points& line, int corner)
    {
        for (qsizetype tried = 0; tried < m_sidesAt[corner].size();) {
            const int side = m_sidesAt[corner][tried++];
            if (!m_isLeft[side])
                continue;
            const int end = m_grid.sides[side].corners[1] == corner;
            const Points next = m_grid.pointsOf(side, end);
            const Vec2 coming = line.last() - line[line.size() - 2];
            constexpr double gentleTurn = 0.3; // a cosine, below that of a hexagon's corner
            if (dot(normalized(coming), normalized(next[1] - next[0])) < gentleTurn)
                continue;
            if (cross(coming, next[1] - next[0]) == 0)
                line.removeLast();
            line += next.sliced(1);
            m_isLeft[side] = false;
            corner = m_grid.sides[side].corners[1 - end];
            tried = 0;
        }
    }

    const MazeGrid& m_grid;
    std::vector<bool> m_isLeft;
    std::vector<QVarLengthArray<int, 4>> m_sidesAt;
};

} // namespace

Points MazeGrid::pointsOf(int side, int end) const
{
    Points points =
        Points{corners[sides[side].corners[0]]} + sides[side].bend + Points{corners[sides[side].corners[1]]};
    if (end == 1)
        std::ranges::reverse(points);
    return points;
}

Vec2 mazeSize(const MazeOptions& options, QSize cells)
{
    if (options.shape == MazeShape::Circular)
        return Vec2{2, 2} * ringsAcross(cells) * options.corridor;
    const auto [cell, extra] = measureOf(options.shape);
    return (Vec2{cell.x * cells.width(), cell.y * cells.height()} + extra) * options.corridor;
}

MazeGrid mazeGridFilling(const MazeOptions& options, const Box& region)
{
    const QSize cells = cellsFitting(options, region.size());
    const Vec2 unitSize = mazeSize(options, cells) / options.corridor;
    if (options.shape == MazeShape::Circular) {
        const double radius = std::min(region.size().x, region.size().y) / 2;
        MazeGrid grid = circularGrid(ringsAcross(cells), radius / ringsAcross(cells));
        stretchOver(grid, unitSize, Box::around(region.centre(), radius));
        return grid;
    }
    MazeGrid grid = options.shape == MazeShape::Square ? squareGrid(cells) : hexagonalGrid(cells);
    stretchOver(grid, unitSize, region);
    return grid;
}

QList<Points> joinedSides(const MazeGrid& grid, std::vector<bool> isWall)
{
    return SideJoiner(grid, std::move(isWall)).lines();
}

} // namespace gloam
