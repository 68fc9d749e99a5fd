#include "core/authoring/maze/maze_grid.h"

#include "core/authoring/edit/outlines.h"
#include "core/authoring/edit/transform.h"
#include "core/base/angles.h"
#include "core/base/error.h"
#include "core/base/limits.h"

#include <QVarLengthArray>

#include <numbers>

namespace gloam {
namespace {

// The grids are made with gaps of one, and scaled afterwards. A hexagon's gap is its side.
constexpr double hexagonWidth = std::numbers::sqrt3;

/// The corners of the cells lie on a lattice. Columns and rows measure `cell` steps of it for each, plus `extra`.
struct GridMeasure {
    Vec2 step; // at its least, in pixels
    Vec2 cell;
    Vec2 extra;
};

/// What the corners are rounded to, or 0. A grid that holds several corridors is divided among them.
double spacingOf(const MazeOptions& options)
{
    return options.gridSize / std::max(1.0, std::floor(options.gridSize / options.corridor));
}

/// A multiple of `spacing`, if that is above 0.
Vec2 multipleOf(double spacing, Vec2 value, double (*round)(double))
{
    return spacing > 0 ? Vec2{round(value.x / spacing), round(value.y / spacing)} * spacing : value;
}

GridMeasure measureOf(const MazeOptions& options)
{
    const auto widened = [&](Vec2 gaps) { return multipleOf(spacingOf(options), gaps * options.corridor, std::ceil); };
    if (options.shape == MazeShape::Hexagonal)
        return {widened({hexagonWidth / 2, 0.5}), {2, 3}, {1, 1}};
    return {widened({1, 1}), {1, 1}, {0, 0}};
}

int ringsAcross(Size cells)
{
    return std::max(2, std::min(cells.width, cells.height) / 2);
}

/// Adds a side of the last cell. One that it shares is added only when the later of the two cells comes.
void addSideOfLast(MazeGrid& grid, int neighbour, int from, int to)
{
    const int cell = int(grid.centres.size()) - 1;
    if (neighbour < cell)
        grid.sides.push_back({{cell, neighbour}, {from, to}});
}

int cellIndexIn(Size cells, int x, int y)
{
    return x < 0 || y < 0 || x >= cells.width || y >= cells.height ? MazeGrid::outside : y * cells.width + x;
}

MazeGrid squareGrid(Size cells)
{
    MazeGrid grid{.pitch = 1};
    for (int y = 0; y <= cells.height; ++y) {
        for (int x = 0; x <= cells.width; ++x)
            grid.corners.append({double(x), double(y)});
    }
    const auto corner = [&](int x, int y) { return y * (cells.width + 1) + x; };
    for (int y = 0; y < cells.height; ++y) {
        for (int x = 0; x < cells.width; ++x) {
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
MazeGrid hexagonalGrid(Size cells)
{
    MazeGrid grid{.pitch = hexagonWidth};
    const int cornersInRow = 2 * cells.width + 2;
    for (int y = 0; y <= cells.height; ++y) {
        for (int x = 0; x < cornersInRow; ++x)
            grid.corners.append({x * hexagonWidth / 2, 1.5 * y + ((x + y) % 2 == 0 ? 0.5 : 0)});
    }
    for (int y = 0; y < cells.height; ++y) {
        for (int x = 0; x < cells.width; ++x) {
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

Size cellsFitting(const MazeOptions& options, Vec2 size)
{
    constexpr double slack = 1e-6; // so that what mazeSize() gave fits, however it was rounded
    const auto [step, cell, extra] = measureOf(options);
    const Vec2 room = Vec2{size.x / step.x, size.y / step.y} - extra;
    const double columns = std::floor(room.x / cell.x + slack);
    const double rows = std::floor(room.y / cell.y + slack);
    const double across = std::min(columns, rows);
    const bool isRound = options.shape == MazeShape::Circular;
    if (across < (isRound ? 4 : 1) || columns * rows < 2)
        throw Error(translate("Maze", "there is too little room for a maze with corridors this wide"));
    if ((isRound ? across * across : columns * rows) > limits::mazeCells)
        throw Error(translate("Maze", "the maze would have more cells than the limit of %1").arg(limits::mazeCells));
    return isRound ? Size{int(across), int(across)} : Size{int(columns), int(rows)};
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

/// Rounding keeps each corridor as wide as it must be, since that width is a multiple of the spacing.
void roundSquaresTo(MazeGrid& grid, Size cells, double spacing)
{
    const auto nearest = [](double value) { return std::floor(value + 0.5); };
    for (Vec2& corner : grid.corners)
        corner = multipleOf(spacing, corner, nearest);
    for (std::ptrdiff_t cell = 0; cell < grid.centres.size(); ++cell) {
        const std::ptrdiff_t topLeft = cell + cell / cells.width;
        grid.centres[cell] = lerp(grid.corners[topLeft], grid.corners[topLeft + cells.width + 2], 0.5);
    }
}

/// The largest box in the middle of `room` whose sides are whole multiples of `steps` times `spacing`.
Box evenlyDivisible(const Box& room, Vec2 steps, double spacing)
{
    const Vec2 step = multipleOf(spacing, {room.size().x / steps.x, room.size().y / steps.y}, std::floor);
    const Vec2 size{step.x * steps.x, step.y * steps.y};
    const Vec2 corner = room.min + multipleOf(spacing, (room.size() - size) / 2, std::floor);
    return {corner, corner + size};
}

/// The size of so many columns and rows, in steps of their lattice.
Vec2 stepsAcross(const MazeOptions& options, Size cells)
{
    if (options.shape == MazeShape::Circular)
        return Vec2{2, 2} * ringsAcross(cells);
    const auto [step, cell, extra] = measureOf(options);
    return Vec2{cell.x * cells.width, cell.y * cells.height} + extra;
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

    List<Points> lines()
    {
        List<Points> lines;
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
        for (std::ptrdiff_t tried = 0; tried < m_sidesAt[corner].size();) {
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
                line.takeLast();
            std::copy(next.begin() + 1, next.end(), std::back_inserter(line));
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
    const Points& bend = sides[side].bend;
    Points points(bend.size() + 2, corners[sides[side].corners[0]]);
    std::ranges::copy(bend, points.begin() + 1);
    points.last() = corners[sides[side].corners[1]];
    if (end == 1)
        std::ranges::reverse(points);
    return points;
}

Vec2 mazeSize(const MazeOptions& options, Size cells)
{
    const Vec2 step = measureOf(options).step;
    const Vec2 steps = stepsAcross(options, cells);
    return {step.x * steps.x, step.y * steps.y};
}

MazeGrid mazeGridFilling(const MazeOptions& options, const Box& region)
{
    const double spacing = spacingOf(options);
    const Box room{multipleOf(spacing, region.min, std::ceil), multipleOf(spacing, region.max, std::floor)};
    const Size cells = cellsFitting(options, room.size());
    const Vec2 steps = stepsAcross(options, cells);
    MazeGrid grid;
    if (options.shape == MazeShape::Square) {
        grid = squareGrid(cells);
        stretchOver(grid, steps, room);
        if (spacing > 0)
            roundSquaresTo(grid, cells, spacing);
    } else if (options.shape == MazeShape::Hexagonal) {
        grid = hexagonalGrid(cells);
        stretchOver(grid, {steps.x * hexagonWidth / 2, steps.y / 2}, evenlyDivisible(room, steps, spacing));
    } else {
        const double side = std::min(room.size().x, room.size().y);
        const Vec2 corner = room.min + multipleOf(spacing, (room.size() - Vec2{side, side}) / 2, std::floor);
        const Box square = evenlyDivisible({corner, corner + Vec2{side, side}}, {2, 2}, spacing);
        grid = circularGrid(ringsAcross(cells), square.size().x / steps.x);
        stretchOver(grid, steps, square);
    }
    return grid;
}

List<Points> joinedSides(const MazeGrid& grid, std::vector<bool> isWall)
{
    return SideJoiner(grid, std::move(isWall)).lines();
}

} // namespace gloam
