// WallIndex's queries for the player.
//
// Collide and slide, with continuous collision. A circle meets an edge when its centre meets the capsule of its radius
// round that edge, so the circle is moved as a point among capsules. Each stretch ends at the first capsule that it
// would enter, so no speed skips a wall. What is left of the move is then projected onto the cone of directions that go
// into nothing touched. In the plane that projection is the move itself, a slide along one contact, or no move.
#include "core/geometry/swept_circle.h"

#include "core/geometry/shapes/capsule.h"
#include "core/geometry/tiling.h"

#include <set>

namespace gloam {
namespace {

constexpr double touchingWithin = circleSkin / 4; // far above the rounding of doubles
constexpr int mostSlides = 64;
constexpr std::size_t mostEdgesToEscape = 48; // escaping tries each pair of them

using Normals = std::vector<Vec2>;

/// Where the centre may be. In an arena narrower than the circle, that is the middle.
Box roomForCentre(const Box& arena, double radius)
{
    const Vec2 margin{std::min(radius, arena.size().x / 2), std::min(radius, arena.size().y / 2)};
    return {arena.min + margin, arena.max - margin};
}

/// The move nearest to `wanted` that goes into none of the things touched.
Vec2 allowedMove(Vec2 wanted, const Normals& normals)
{
    const double noise = 1e-12 * length(wanted);
    const auto isAllowed = [&](Vec2 move) {
        return std::ranges::all_of(normals, [&](Vec2 normal) { return dot(move, normal) >= -noise; });
    };
    if (isAllowed(wanted))
        return wanted;
    for (const Vec2 normal : normals) {
        const double into = dot(wanted, normal);
        if (const Vec2 slide = wanted - normal * into; into < 0 && isAllowed(slide))
            return length(slide) > noise ? slide : Vec2{};
    }
    return {};
}

/// One move of a circle, as a run of straight stretches that each end at a new contact.
class SlidingCircle {
public:
    SlidingCircle(const Tiling& walls, Vec2 from, double radius, double furthest, const OpenDoors& open,
                  std::span<const Bar> bars)
        : m_room(roomForCentre(walls.arena(), radius)), m_slide{from}
    {
        const double reach = radius + circleSkin;
        const Box range = Box::around(from, furthest + reach + Grid::slack);
        walls.forEachEdgeNear(range, [&](const Edge& edge) {
            const bool isDoor = edge.kind == ShapeKind::Door;
            if (range.touches(edge.box()) &&
                (isDoor ? !open.contains(edge.shape) : has(edge.blocks, Blocks::Movement) || edge.hurts))
                addNear(edge, reach);
        });
        for (const Bar& bar : bars)
            addNear(bar.edge, reach + bar.radius);
    }

    Slide move(Vec2 wanted)
    {
        const Box open = m_room.grown(-circleSkin);
        if (m_near.empty() && open.contains(m_slide.at) && open.contains(m_slide.at + wanted))
            return {m_slide.at + wanted};
        for (int stretch = 0; stretch < mostSlides; ++stretch) {
            const Vec2 allowed = allowedMove(wanted, findContacts());
            if (allowed == Vec2{})
                break;
            wanted = wanted * (1 - advance(allowed));
        }
        std::ranges::sort(m_slide.doors);
        return m_slide;
    }

private:
    struct Near {
        const Edge* edge = nullptr;
        double reach = 0; // how near the centre may come
        bool isTouched = false;
    };

    void addNear(const Edge& edge, double reach)
    {
        constexpr std::size_t usualEdges = 32;
        m_near.reserve(usualEdges);
        m_near.push_back({&edge, reach});
    }

    void noteTouch(const Edge& edge)
    {
        m_slide.isHurt |= edge.hurts;
        if (edge.kind == ShapeKind::Door && !m_slide.doors.contains(edge.shape))
            m_slide.doors.append(edge.shape);
    }

    /// The directions away from whatever it touches now.
    Normals findContacts()
    {
        const Vec2 at = m_slide.at;
        Normals normals;
        for (const Vec2 axis : {Vec2{1, 0}, Vec2{0, 1}}) {
            if (dot(at - m_room.min, axis) <= touchingWithin)
                normals.push_back(axis);
            if (dot(m_room.max - at, axis) <= touchingWithin)
                normals.push_back(-axis);
        }
        for (auto& [edge, reach, isTouched] : m_near) {
            const Vec2 away = at - nearestOn(*edge, at);
            isTouched = length(away) <= reach + touchingWithin;
            if (isTouched)
                noteTouch(*edge);
            if (isTouched && has(edge->blocks, Blocks::Movement))
                normals.push_back(normalized(away));
        }
        return normals;
    }

    /// Goes as much of `move` as is free, and returns that fraction. Capsules are convex, so those touched stay behind.
    double advance(Vec2 move)
    {
        const Vec2 from = m_slide.at;
        double fraction = 1;
        for (const auto axis : {&Vec2::x, &Vec2::y}) {
            const double gap = (move.*axis > 0 ? m_room.max : m_room.min).*axis - from.*axis;
            if (std::abs(gap) > touchingWithin && move.*axis != 0)
                fraction = std::min(fraction, gap / move.*axis);
        }
        for (const auto& [edge, reach, isTouched] : m_near) {
            if (!isTouched && has(edge->blocks, Blocks::Movement))
                fraction = std::min(fraction, fractionToEnter({*edge, reach}, from, move));
        }
        for (const Near& near : m_near) {
            if (!has(near.edge->blocks, Blocks::Movement) &&
                fractionToEnter({*near.edge, near.reach}, from, move) <= fraction)
                noteTouch(*near.edge);
        }
        m_slide.at = nearestIn(m_room, from + move * fraction);
        return fraction;
    }

    Box m_room;
    std::vector<Near> m_near;
    Slide m_slide;
};

/// What blocks movement in `box`. A thick wall counts as a capsule for each segment, as its many faces would crowd out
/// the walls round it.
std::vector<Capsule> obstaclesIn(const Tiling& walls, const Box& box, const OpenDoors& open)
{
    std::vector<Capsule> obstacles;
    std::set<std::pair<ShapeId, int>> thickSegments;
    walls.forEachEdge(box, EdgeRole::Centre, [&](const Edge& edge) {
        if (!open.stops(edge, Blocks::Movement))
            return;
        if (edge.role == EdgeRole::Face)
            thickSegments.emplace(edge.shape, edge.index);
        else
            obstacles.push_back({edge, 0});
    });
    for (const auto& [id, index] : thickSegments) {
        const Shape& wall = *walls.shape(id);
        obstacles.push_back({wall.edge(index), wall.thickness / 2});
    }
    return obstacles;
}

bool isInHurtingSolid(const Tiling& walls, Vec2 point, const OpenDoors& open)
{
    return std::ranges::any_of(walls.tile(walls.grid().cellAt(point)).solids(), [&](const Solid& solid) {
        return solid.shape.hurts && solid.box.contains(point) && !open.contains(solid.shape.id) &&
               encloses(solid.shape.points, point);
    });
}

} // namespace

Slide slideAmong(const WallIndex& walls, const OpenDoors& open, std::span<const Bar> bars, Vec2 from, Vec2 move,
                 double radius)
{
    Slide slide = SlidingCircle(walls.tiling(), from, collisionRadius(radius), length(move), open, bars).move(move);
    slide.isHurt = slide.isHurt || (walls.tiling().hasHurting() && isInHurtingSolid(walls.tiling(), slide.at, open));
    return slide;
}

std::vector<Vec2> escapes(const WallIndex& walls, const OpenDoors& open, std::span<const Bar> bars, Vec2 centre,
                          double radius, double reach)
{
    const auto clearanceAt = [](Vec2 place, const Capsule& wall) { return distance(wall.core, place) - wall.radius; };
    std::vector<Capsule> near = obstaclesIn(walls.tiling(), Box::around(centre, reach + radius), open);
    for (const Bar& bar : bars)
        near.push_back({bar.edge, bar.radius});
    std::ranges::stable_sort(near, {}, [&](const Capsule& wall) { return clearanceAt(centre, wall); });
    near.resize(std::min(near.size(), mostEdgesToEscape));
    const auto wallCount = std::ssize(near);
    for (const Segment& side : sidesOf(walls.arena()))
        near.push_back({side, 0});

    const auto keptClear = [&](const Capsule& wall) { return Capsule{wall.core, wall.radius + radius + circleSkin}; };
    std::vector<Vec2> places;
    for (std::size_t k = 0; k < near.size(); ++k) {
        const auto [core, clear] = keptClear(near[k]);
        const Vec2 foot = nearestOn(core, centre);
        const Vec2 across = core.a == core.b ? Vec2{1, 0} : perpendicular(core.a - core.b);
        const Vec2 away = normalized(distance(foot, centre) < circleSkin ? across : centre - foot) * clear;
        places.insert(places.end(), {foot + away, foot - away});
        for (std::size_t earlier = 0; earlier < k; ++earlier)
            appendMeetings({core, clear}, keptClear(near[earlier]), places);
    }
    std::erase_if(places, [&](Vec2 place) {
        const auto overlaps = [&](const Capsule& wall) { return clearanceAt(place, wall) < radius; };
        return distance(place, centre) > reach || std::any_of(near.begin(), near.begin() + wallCount, overlaps);
    });
    std::ranges::stable_sort(places, {}, [&](Vec2 place) { return distance(place, centre); });
    return places;
}

bool WallIndex::fits(Vec2 centre, double radius, const OpenDoors& open) const
{
    radius = collisionRadius(radius);
    bool isFree = roomForCentre(arena(), radius).contains(centre);
    m_tiling->forEachEdgeNear(Box::around(centre, radius), [&](const Edge& edge) {
        const Vec2 away = centre - nearestOn(edge, centre);
        if (dot(away, away) < radius * radius && open.stops(edge, Blocks::Movement))
            isFree = false;
    });
    return isFree && !solidAt(centre, Blocks::Movement, open);
}

Vec2 WallIndex::pushOut(Vec2 centre, double radius, const OpenDoors& open) const
{
    radius = collisionRadius(radius);
    centre = nearestIn(roomForCentre(arena(), radius), centre);
    if (fits(centre, radius, open))
        return centre;

    // Only from inside a solid may it pass through walls, or go far.
    const bool isBuried = solidAt(centre, Blocks::Movement, open) != 0;
    const double furthest = isBuried ? 2 * length(arena().size()) : 8 * radius;
    for (double reach = 2 * radius; reach <= furthest; reach *= 2) {
        for (const Vec2 place : escapes(*this, open, {}, centre, radius, reach)) {
            if (fits(place, radius, open) && (isBuried || !sweepPoint(centre, place, Blocks::Movement, open)))
                return place;
        }
    }
    return centre;
}

Slide WallIndex::slideCircle(Vec2 from, Vec2 move, double radius, const OpenDoors& open) const
{
    return slideAmong(*this, open, {}, pushOut(from, radius, open), move, radius);
}

} // namespace gloam
