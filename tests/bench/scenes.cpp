#include "tests/bench/scenes.h"

#include "core/base/angles.h"
#include "core/base/random.h"
#include "core/level/indexing.h"

#include <numeric>

namespace gloam::bench {
namespace {

Vec2 onWholePixels(Vec2 point)
{
    return {std::round(point.x), std::round(point.y)};
}

Level withIds(Level level)
{
    assignMissingIds(level);
    return level;
}

} // namespace

// Kruskal's method: a side stays a wall if the cells on its two sides are joined already.
Level mazeScene(int walls)
{
    constexpr double cell = 32;
    const int side = int(std::ceil(std::sqrt(walls))) + 1;
    std::vector<int> parents(side * side);
    std::iota(parents.begin(), parents.end(), 0);
    const auto rootOf = [&](int index) {
        while (parents[index] != index)
            index = parents[index] = parents[parents[index]];
        return index;
    };
    const auto neighbourAcross = [side](int border) { return border / 2 + (border % 2 == 0 ? 1 : side); };

    std::vector<int> borders; // twice a cell's index for its right side, and one more for its lower side
    for (int border = 0; border < 2 * side * side; ++border) {
        if ((border % 2 == 0 ? border / 2 % side : border / 2 / side) + 1 < side)
            borders.push_back(border);
    }
    std::ranges::sort(borders, {}, [](int border) { return scramble(border); });
    std::vector<int> standing;
    for (const int border : borders) {
        const int root = rootOf(border / 2);
        const int other = rootOf(neighbourAcross(border));
        if (root == other)
            standing.push_back(border);
        parents[root] = other;
    }
    std::ranges::sort(standing);

    Level level{.size = Vec2{cell, cell} * side};
    for (const int border : standing) {
        const auto [row, column] = std::div(border / 2, side);
        const Vec2 corner = Vec2{column + 1.0, row + 1.0} * cell;
        level.walls.append({}).points = {corner - (border % 2 == 0 ? Vec2{0, cell} : Vec2{cell, 0}), corner};
    }
    return withIds(level);
}

Level polygonScene(int edges)
{
    constexpr double cell = 100;
    const int side = std::max(int(std::round(std::sqrt(edges / 5.0))), 1);
    Random random;
    Level level{.size = Vec2{cell, cell} * side};
    for (int index = 0; index < side * side; ++index) {
        const auto [row, column] = std::div(index, side);
        const Vec2 centre = Vec2{column + 0.5, row + 0.5} * cell + Vec2{random.between(-8, 8), random.between(-8, 8)};
        const int corners = 3 + random.below(5);
        const double turn = random.between(0, 360);
        Points& points = level.polygons.append({}).points;
        for (int corner = 0; corner < corners; ++corner)
            points.append(onWholePixels(centre + heading(turn + 360.0 * corner / corners) * random.between(20, 40)));
    }
    return withIds(level);
}

Level soupScene(int walls, Vec2 size, double longest)
{
    Random random;
    Level level{.size = size};
    for (int index = 0; index < walls; ++index) {
        const Vec2 from{random.between(0, size.x), random.between(0, size.y)};
        const Vec2 way = heading(random.between(0, 360));
        level.walls.append({}).points = {onWholePixels(from),
                                         onWholePixels(from + way * random.between(longest / 10, longest))};
    }
    return withIds(level);
}

void addMovers(Level& level, int count, const Box& region)
{
    Random random(3);
    for (int index = 0; index < count; ++index) {
        const Vec2 centre{random.between(region.min.x, region.max.x), random.between(region.min.y, region.max.y)};
        const int corners = 3 + random.below(4);
        const double radius = random.between(10, 20);
        Polygon& polygon = level.polygons.append({});
        for (int corner = 0; corner < corners; ++corner)
            polygon.points.append(centre + heading(360.0 * corner / corners) * radius);
        const Vec2 way = heading(random.between(0, 360));
        polygon.motion.write() = {.pivot = centre,
                                  .path = {centre + way * random.between(60, 200)},
                                  .period = 240,
                                  .spin = random.between(-2, 2)};
    }
    assignMissingIds(level);
}

void addLights(Level& level, int count, double radius, const Box& region)
{
    const WallIndex walls = indexWalls(level);
    Random random(2);
    while (level.lights.size() < count) {
        const Vec2 at{random.between(region.min.x, region.max.x), random.between(region.min.y, region.max.y)};
        if (walls.solidAt(at, Blocks::Light) == 0)
            level.lights.append({.at = at, .radius = radius, .color = Color::of(Hsv{random.below(360), 160, 150})});
    }
}

void addBullets(Level& level, int count, double radius, int side)
{
    const Vec2 cell = level.size / side;
    const Vec2 scatter = level.walls.isEmpty() ? cell : Vec2{}; // a shot that would start beyond a wall is not fired
    Step repeat{.kind = StepKind::Repeat, .times = Expression::of(count / (4.0 * side * side))};
    for (const BulletStyle style : {BulletStyle::Orb, BulletStyle::Ring, BulletStyle::Rice, BulletStyle::Diamond}) {
        repeat.steps.append({.angle = {"360 * rand"},
                             .speed = {"1 + rand"},
                             .x = {std::to_string(scatter.x) + " * (rand - 0.5)"},
                             .y = {std::to_string(scatter.y) + " * (rand - 0.5)"},
                             .style = style,
                             .color = Color::of(Hsv{int(style) * 45, 200, 255}),
                             .radius = Expression::of(radius),
                             .walls = WallResponse::Bounce,
                             .lifetime = {"1000000"}});
    }
    level.patterns["swarm"] = {.steps = {repeat}};
    for (int row = 0; row < side; ++row) {
        for (int column = 0; column < side; ++column)
            level.emitters.append({.at = {(column + 0.5) * cell.x, (row + 0.5) * cell.y}, .pattern = "swarm"});
    }
}

Level crowdedScene(int bullets)
{
    Level level = soupScene(10'000, {3840, 2160}, 40);
    level.walls.append(Wall{.points = {{0, 0}, {3840, 0}, {3840, 2160}, {0, 2160}, {0, 0}}}); // keeps the bullets in
    addLights(level, 32, 800, level.arena());
    addBullets(level, bullets, 10, 50);
    return withIds(level);
}

Pattern circlingLasers(int count, int nodes, const Box& region)
{
    constexpr double speed = 3;
    const auto between = [](double low, double high) {
        return Expression{"random(" + std::to_string(low) + ", " + std::to_string(high) + ")"};
    };
    const Step turn{.kind = StepKind::Turn, .angle = {"random(1.5, 2.5)"}, .perTick = true};
    const Step fire{.angle = {"360 * rand"},
                    .speed = Expression::of(speed),
                    .x = between(region.min.x, region.max.x),
                    .y = between(region.min.y, region.max.y),
                    .hue = {"360 * rand"},
                    .radius = Expression::of(3),
                    .walls = WallResponse::Pass,
                    .lifetime = {"1000000"},
                    .laser = LaserKind::Curvy,
                    .length = Expression::of(speed * (nodes - 1)),
                    .steps = {turn}};
    return {.steps = {{.kind = StepKind::Repeat, .times = Expression::of(count), .steps = {fire}}}};
}

} // namespace gloam::bench
