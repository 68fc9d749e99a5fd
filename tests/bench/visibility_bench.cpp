// Visibility polygons, beside CGAL. The peer is told the face that each eye is in; Gloam's time includes finding it.
#include "core/base/angles.h"
#include "core/base/random.h"
#include "core/geometry/shapes/capsule.h"
#include "core/level/indexing.h"
#include "tests/bench/bench.h"
#include "tests/bench/cgal_peer.h"
#include "tests/bench/scenes.h"

namespace gloam::bench {
namespace {

/// On the lattice, so that both sides have the same input.
CgalVisibility::Wall forPeer(const Segment& wall)
{
    const auto [a, b] = onLattice(wall);
    return {{{a.x, a.y}, {b.x, b.y}}};
}

std::vector<CgalVisibility::Wall> forPeer(const WallIndex& walls)
{
    std::vector<CgalVisibility::Wall> all;
    for (const Segment& side : sidesOf(walls.arena()))
        all.push_back(forPeer(side));
    walls.forEachEdge(walls.arena(), [&](const Edge& edge) {
        if (edge.a != edge.b)
            all.push_back(forPeer(edge));
    });
    return all;
}

/// Outside the solids, and far enough from the walls for both sides to put the eye where it was asked for.
Vec2 openPlace(const WallIndex& walls, const Box& box, Random& random)
{
    while (true) {
        const Vec2 place = onLattice(Vec2{random.between(box.min.x, box.max.x), random.between(box.min.y, box.max.y)});
        if (walls.fits(place, 0.5))
            return place;
    }
}

void requireSameView(const WallIndex& walls, Vec2 eye, const CgalVisibility& peer)
{
    const double area = areaOf(walls.visibility(eye));
    require(std::abs(area - peer.area()) < 0.05 + area / 10'000,
            QString("the areas are %1 and %2").arg(area).arg(peer.area()));
}

Figures onePolygon(const Level& level)
{
    constexpr int eyeCount = 1000;
    const WallIndex walls = indexWalls(level);
    CgalVisibility peer(forPeer(walls));
    Random random(1);
    Points eyes;
    while (eyes.size() < eyeCount) {
        const Vec2 eye = eyes.append(openPlace(walls, walls.arena(), random));
        peer.look(peer.addEye({eye.x, eye.y}));
        requireSameView(walls, eye, peer);
    }
    const double ours = secondsOf([&] {
        for (const Vec2 eye : std::as_const(eyes))
            walls.visibility(eye);
    });
    const double theirs = secondsOf([&] {
        for (int eye = 0; eye < eyeCount; ++eye)
            peer.look(eye);
    });
    return {ours / eyeCount, theirs / eyeCount};
}

/// The eye is beside the wall, so the query pays for what the edit left to be redone.
Figures moveAndLook(const Level& level)
{
    constexpr int moveCount = 1000;
    constexpr int peerMoveCount = 5;
    constexpr ShapeId moving = std::numeric_limits<ShapeId>::max();
    WallIndex walls = indexWalls(level);
    Random random(1);
    std::vector<std::pair<Segment, Vec2>> moves;
    while (moves.size() < moveCount) {
        const Vec2 middle = openPlace(walls, walls.arena().grown(-600), random);
        const Vec2 way = heading(random.between(0, 360));
        const Vec2 half = way * random.between(1, 500);
        const Vec2 eye = openPlace(walls, Box::around(middle + perpendicular(way) * 100, 60), random);
        moves.emplace_back(Segment{middle - half, middle + half}, eye);
    }

    for (const auto& [wall, eye] : moves) // like the peer, it starts with its triangles made
        walls.visibility(eye);

    std::vector<CgalVisibility::Wall> peerWalls = forPeer(walls);
    peerWalls.push_back(forPeer(moves.back().first));
    CgalVisibility peer(peerWalls);
    const auto moveOurs = [&](int k) {
        walls.update(std::array{Shape{moving, {moves[k].first.a, moves[k].first.b}}});
        walls.visibility(moves[k].second);
    };
    Figures figures{percentile99Of(moveCount, moveOurs), Box::far};
    // The peer does the same work each time, so it is spared a thousand rounds and given its best of a few.
    for (int k = 0; k < peerMoveCount; ++k) {
        const Vec2 eye = moves[k].second;
        figures.peer = std::min(figures.peer, secondsOfOne([&] {
                                    peer.moveLastWall(forPeer(moves[k].first));
                                    peer.look(peer.addEye({eye.x, eye.y}));
                                }));
        moveOurs(k);
        requireSameView(walls, eye, peer);
    }
    return figures;
}

const bool added = addRows({
    {"visibility, a few polygons", "CGAL", 20, [] { return onePolygon(polygonScene(30)); }},
    {"visibility, maze of 1k walls", "CGAL", 20, [] { return onePolygon(mazeScene(1000)); }},
    {"visibility, maze of 10k walls", "CGAL", 20, [] { return onePolygon(mazeScene(10'000)); }},
    {"visibility, 1k crossing walls", "CGAL", 20, [] { return onePolygon(soupScene(1000, {2048, 2048})); }},
    {"visibility, polygons of 1k edges", "CGAL", 20, [] { return onePolygon(polygonScene(1000)); }},
    {"visibility, polygons of 10k edges", "CGAL", 20, [] { return onePolygon(polygonScene(10'000)); }},
    {"visibility, maze of 100k walls", "CGAL", 20, [] { return onePolygon(mazeScene(100'000)); }},
    {"visibility, polygons of 100k edges", "CGAL", 7, [] { return onePolygon(polygonScene(100'000)); }},
    {"move a wall in a maze of 100k, then look; 99th percentile", "CGAL", 300,
     [] { return moveAndLook(mazeScene(100'000)); }},
    {"move a wall among polygons of 100k edges, then look; 99th percentile", "CGAL", 300,
     [] { return moveAndLook(polygonScene(100'000)); }},
});

} // namespace
} // namespace gloam::bench
