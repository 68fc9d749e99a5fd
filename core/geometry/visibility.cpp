// The queries for light, by triangular expansion over a constrained triangulation of the walls.
//
// The view starts as three wedges, one through each edge of the eye's triangle. A wedge that passes an edge enters a
// triangle with one new vertex. If that lies outside the wedge, the wedge leaves by one of the two far edges; if
// inside, it parts in two there. No wall lies inside a triangle, so the first wall edge that a wedge comes to is the
// nearest along all of its rays. Taking the clockwise-first part first gives the outline in order, with no sorting.
// Every decision is the sign of an exact integer product.
#include "core/base/angles.h"
#include "core/base/per_thread.h"
#include "core/geometry/movers.h"
#include "core/geometry/obstacles.h"
#include "core/geometry/shapes/shadows.h"
#include "core/geometry/tiling.h"

#include <hwy/cache_control.h>

namespace gloam {
namespace {

constexpr double onWallWithin = 1.0 / 1024;
constexpr double stepOffWall = 1.0 / 128;

bool isInTheOpen(const WallIndex& walls, Vec2 point, const OpenDoors& open)
{
    const Box arena = walls.tiling().arena();
    bool isClear = arena.grown(-onWallWithin).contains(point);
    walls.tiling().forEachEdgeNear({point, point}, [&](const Edge& edge) {
        const Vec2 along = edge.b - edge.a;
        const double offset = cross(along, point - edge.a);
        if (offset * offset <= onWallWithin * onWallWithin * dot(along, along) && has(edge.blocks, Blocks::Light) &&
            distance(edge, point) <= onWallWithin)
            isClear = false;
    });
    return isClear && !walls.solidAt(point, Blocks::Light, open);
}

bool isClearOfMovers(const Obstacles& obstacles, Vec2 point)
{
    bool isClear = true;
    obstacles.movers()->forEachNear({point, point}, [&](const Mover& mover) {
        const Body& body = mover.body();
        const Vec2 seen = mover.at(1).toBody(point);
        if (!body.box.grown(onWallWithin).contains(seen) || !obstacles.openDoors().stops(body.shape, Blocks::Light))
            return;
        const auto isOn = [&](const Edge& face) { return distance(face, seen) <= onWallWithin; };
        isClear = isClear && !body.contains(seen) && std::ranges::none_of(body.faces, isOn);
    });
    return isClear;
}

bool isInTheOpen(const Obstacles& obstacles, Vec2 point)
{
    return isInTheOpen(obstacles.fixed(), point, obstacles.openDoors()) &&
           (!obstacles.movers() || isClearOfMovers(obstacles, point));
}

/// The faces of the movers in `box` that may be the first that light from `eye` meets.
std::vector<Segment> facesOfMovers(const Obstacles& obstacles, Vec2 eye, const Box& box)
{
    std::vector<Segment> found;
    obstacles.movers()->forEachNear(box, [&](const Mover& mover) {
        const Body& body = mover.body();
        if (!obstacles.openDoors().stops(body.shape, Blocks::Light))
            return;
        const Placement placement = mover.at(1);
        for (const Edge& face : body.faces) {
            const Segment placed = onLattice(Segment{placement.toLevel(face.a), placement.toLevel(face.b)});
            if (cross(placed.a - eye, placed.b - eye) * body.winding <= 0 && placed.box().touches(box))
                found.push_back(placed);
        }
    });
    return found;
}

/// Where a light at `eye` shines from: there, or else from the first open place round it, starting to the lower right.
std::optional<Vec2> viewpoint(const Obstacles& obstacles, Vec2 eye)
{
    if (isInTheOpen(obstacles, eye))
        return eye;
    constexpr int directions = 24;
    for (int k = 0; k < directions; ++k) {
        const Vec2 beside = eye + heading(40 + 360.0 * k / directions) * stepOffWall;
        if (isInTheOpen(obstacles, beside))
            return beside;
    }
    return {};
}

/// An eye, and the triangle that it is in.
struct LocatedEye {
    LocatedEye(const Tiling& walls, Vec2 place)
        : tile(walls.grid().cellAt(onLattice(place))), mesh(&walls.tile(tile).lightMesh())
    {
        // On the line between two tiles, it would see the rim edge on.
        eye = LatticePoint::of(nearestIn(walls.tile(tile).box().grown(-1 / latticePerPixel), place));
        triangle = mesh->locate(eye);
    }

    /// If so it is on no wall, which takes far less to tell than a search of the walls nearby.
    bool isWellInsideTriangle() const
    {
        constexpr auto margin = std::int64_t(2 * stepOffWall * latticePerPixel);
        const auto isClearOf = [&](int edge) {
            const LatticePoint along = mesh->end(edge) - mesh->start(edge);
            return cross(along, eye - mesh->start(edge)) > margin * (std::abs(along.x) + std::abs(along.y));
        };
        return isClearOf(triangle) && isClearOf(triangle + 1) && isClearOf(triangle + 2);
    }

    int tile;
    const Mesh* mesh;
    LatticePoint eye;
    int triangle = 0;
};

/// A wedge of the view about to pass an edge. Points are relative to the eye, and each pair is in clockwise order.
struct Wedge {
    LatticePoint firstRay;
    LatticePoint lastRay;
    LatticePoint edgeStart;
    LatticePoint edgeEnd;
    int way = Mesh::wall; // as a Mesh::Step gives it
    int tile = 0;
    const Mesh* mesh = nullptr;
};

/// Kept from one query to the next, so that they allocate only their result.
struct ViewBuffers {
    std::vector<Wedge> waiting;
    std::vector<Vec2> outline;
};

class View {
public:
    View(const Tiling& walls, double reach, const OpenDoors& open, ViewBuffers& buffers)
        : m_walls(walls),
          m_reach(reach + 2 * stepOffWall),
          m_open(open),
          m_waiting(buffers.waiting),
          m_outline(buffers.outline)
    {
    }

    Points from(const LocatedEye& located)
    {
        m_outline.clear();
        m_eye = located.eye;
        const Mesh& mesh = *located.mesh;
        for (int edge = located.triangle + 2; edge >= located.triangle; --edge) {
            const LatticePoint a = mesh.start(edge) - m_eye;
            const LatticePoint b = mesh.end(edge) - m_eye;
            wait({a, b, a, b, mesh.wayOut(edge), located.tile, &mesh});
        }
        while (!m_waiting.empty())
            followNext();
        return {m_outline.begin() + int(m_outline.front() == m_outline.back()), m_outline.end()};
    }

private:
    /// Unlike push_back(), this lets the compiler write the fields straight into place.
    [[gnu::always_inline]] void wait(const Wedge& wedge) { m_waiting.emplace_back() = wedge; }

    /// Follows the first part of a wedge until it ends or leaves the tile. The parts that split off wait their turn.
    void followNext()
    {
        auto [firstRay, lastRay, edgeStart, edgeEnd, way, tile, mesh] = m_waiting.back();
        m_waiting.pop_back();
        const Mesh::Step* steps = mesh->steps();
        const LatticePoint eye = m_eye;
        while (way >= 0) {
            const Mesh::Step step = steps[way];
            // Which way it goes is hard to predict, so both are fetched.
            hwy::Prefetch(steps + std::max(0, step.first));
            hwy::Prefetch(steps + std::max(0, step.second));
            const LatticePoint apex = step.apex - eye;
            if (cross(firstRay, apex) <= 0) {
                way = step.second;
                edgeStart = apex;
                continue;
            }
            if (cross(apex, lastRay) > 0) {
                wait({apex, lastRay, apex, edgeEnd, step.second, tile, mesh});
                lastRay = apex;
            }
            way = step.first;
            edgeEnd = apex;
        }
        bool hasPassed = false;
        if (way != Mesh::wall)
            hasPassed = pass({firstRay, lastRay, edgeStart, edgeEnd, way, tile, mesh});
        if (!hasPassed)
            stop(firstRay, lastRay, edgeStart, edgeEnd);
    }

    /// Takes `wedge` through a door or into the next tile, if it can and should go on.
    bool pass(Wedge wedge)
    {
        if (wedge.way != Mesh::openRim) {
            const int edge = Mesh::edgeOfDoorway(wedge.way);
            if (!wedge.mesh->covers().lets(wedge.mesh->cover(edge), m_open))
                return false;
            wedge.way = wedge.mesh->twin(edge);
            if (wedge.way != Mesh::none) {
                wait(wedge);
                return true;
            }
        }
        const Mesh::Side side = Mesh::sideOf(wedge.edgeStart, wedge.edgeEnd);
        wedge.tile = neighbourOf(m_walls.grid(), wedge.tile, side);
        const Segment span{wedge.edgeStart.inPixels(), wedge.edgeEnd.inPixels()};
        if (wedge.tile == Mesh::none || (m_reach < Box::far && distance(span, {}) > m_reach))
            return false;
        wedge.mesh = &m_walls.tile(wedge.tile).lightMesh();
        const std::span<const Mesh::RimEdge> facing =
            wedge.mesh->facing(m_eye + wedge.edgeStart, m_eye + wedge.edgeEnd);
        const bool runsBackwards = side == Mesh::Bottom || side == Mesh::Left;
        for (std::size_t k = 0; k < facing.size(); ++k)
            enter(wedge, facing[runsBackwards ? k : facing.size() - 1 - k]);
        return true;
    }

    /// Narrows `wedge` to one edge of its new tile's rim. Two tiles may divide the line between them differently.
    void enter(Wedge wedge, const Mesh::RimEdge& rim)
    {
        wedge.edgeStart = wedge.mesh->end(rim.edge) - m_eye;
        wedge.edgeEnd = wedge.mesh->start(rim.edge) - m_eye;
        if (cross(wedge.firstRay, wedge.edgeStart) > 0)
            wedge.firstRay = wedge.edgeStart;
        if (cross(wedge.edgeEnd, wedge.lastRay) > 0)
            wedge.lastRay = wedge.edgeEnd;
        wedge.way = rim.cover == uncovered || wedge.mesh->covers().lets(rim.cover, m_open) ? rim.edge : Mesh::wall;
        if (cross(wedge.firstRay, wedge.lastRay) > 0)
            wait(wedge);
    }

    /// Adds the stretch of an edge that lies between two rays to the outline.
    void stop(LatticePoint firstRay, LatticePoint lastRay, LatticePoint edgeStart, LatticePoint edgeEnd)
    {
        const LatticePoint along = edgeEnd - edgeStart;
        const Vec2 start = m_eye.inPixels() + edgeStart.inPixels();
        const auto meeting = [&](LatticePoint ray) {
            // The divisor is zero only if rounding has bent a wall onto the eye.
            const auto fraction = double(cross(edgeStart, ray)) / double(std::max<std::int64_t>(1, cross(ray, along)));
            return start + along.inPixels() * fraction;
        };
        const Vec2 first = meeting(firstRay);
        if (m_outline.empty() || m_outline.back() != first)
            m_outline.emplace_back() = first;
        m_outline.emplace_back() = meeting(lastRay);
    }

    const Tiling& m_walls;
    double m_reach;
    const OpenDoors& m_open;
    std::vector<Wedge>& m_waiting;
    std::vector<Vec2>& m_outline;
    LatticePoint m_eye;
};

} // namespace

Points WallIndex::visibility(Vec2 eye, double reach, const OpenDoors& open) const
{
    auto& buffers = perThread<ViewBuffers>();
    LocatedEye located(*m_tiling, eye);
    if (!located.isWellInsideTriangle() || solidAt(eye, Blocks::Light, open)) {
        const std::optional<Vec2> from = viewpoint({*this, open}, eye);
        if (!from)
            return {};
        located = {*m_tiling, *from};
    }
    return View(*m_tiling, reach, open, buffers).from(located);
}

bool WallIndex::sees(Vec2 eye, Vec2 target, const OpenDoors& open) const
{
    return Obstacles(*this, open).sees(eye, target);
}

/// The movers' shadows are cut out of what the fixed walls leave.
Points Obstacles::visibility(Vec2 eye, double reach) const
{
    if (!m_movers || !m_movers->hasAny(Blocks::Light))
        return m_walls->visibility(eye, reach, *m_open);
    const std::optional<Vec2> open = viewpoint(*this, eye);
    if (!open)
        return {};
    const Vec2 from = onLattice(*open);
    const Points outline = m_walls->visibility(*open, reach, *m_open);
    const std::vector<Segment> faces =
        facesOfMovers(*this, from, Box::of(outline).intersected(Box::around(from, reach + stepOffWall)));
    return faces.empty() ? outline : withShadows(outline, from, faces);
}

bool Obstacles::sees(Vec2 eye, Vec2 target) const
{
    const std::optional<Vec2> from = viewpoint(*this, eye);
    return from && arena().contains(target) && !sweepPoint(*from, target, Blocks::Light);
}

} // namespace gloam
