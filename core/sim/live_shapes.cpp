#include "core/sim/live_shapes.h"

#include "core/base/per_thread.h"
#include "core/geometry/lazy.h"
#include "core/geometry/movers.h"
#include "core/level/indexing.h"
#include "core/sim/conditions.h"
#include "core/sim/player_rules.h"
#include "core/sim/world.h"

namespace gloam {

/// A wall, polygon or zone, made ready to be carried about.
struct LiveShape {
    template <class T>
    explicit LiveShape(const T& drawn)
        : object(drawn), pivot(pivotOf(drawn)), body(shapeOf(drawn), pivot), isZone(hasTrait<T, Barrier::No>)
    {
    }

    Placement placementAt(double clock) const
    {
        if (!object.motion->isMoving())
            return {pivot};
        const Pose pose = poseAt(object.motion.read(), pivot, clock);
        return Placement::of(pose.at, pose.angle);
    }

    /// Between two readings of its clock.
    Mover moving(double from, double to) const
    {
        const std::vector<Pose> poses = trackOf(object.motion.read(), pivot, from, to);
        std::vector<Placement> track(poses.size());
        std::ranges::transform(poses, track.begin(),
                               [](const Pose& pose) { return Placement::of(pose.at, pose.angle); });
        return {body, std::move(track)};
    }

    /// Whether the tick alone says where it is.
    bool isRegular() const { return !object.when.isSet() && !object.motion->movesWhen.isSet(); }

    Object object;
    Vec2 pivot;
    Body body;
    bool isZone;
};

namespace {

std::vector<LiveShape> hurtingPartsBesidesMovers(const Level& level, const WallIndex& fixed)
{
    std::vector<LiveShape> parts;
    const auto addIfHurting = [&](const auto& object) {
        if (object.hurts && fixed.shape(object.id))
            parts.emplace_back(object);
    };
    if (fixed.hasHurting()) {
        std::ranges::for_each(level.walls, addIfHurting);
        std::ranges::for_each(level.polygons, addIfHurting);
    }
    std::ranges::for_each(level.zones, addIfHurting);
    return parts;
}

Hazard hazardOf(const Body& body, const Placement& from, const Placement& to, double radius)
{
    return {.way = {from.at, to.at},
            .velocity = to.at - from.at,
            .radius = radius,
            .passesWalls = true,
            .body = &body,
            .angle = to.angle,
            .turn = to.angle - from.angle,
            .spin = to.angle - from.angle};
}

} // namespace

struct LiveShapes::Placing {
    std::vector<int> key; // all that it follows from
    Movers movers;
};

/// What no tick changes, and a cache of the last placings.
struct LiveShapes::Cast {
    WallIndex index;
    std::vector<LiveShape> parts;        // the movers
    std::vector<const LiveShape*> keyed; // those whose clocks and presence settle all the others'
    Lazy<std::vector<LiveShape>> otherHurting;

    mutable Mutex placingsLock;
    mutable std::vector<std::shared_ptr<const Placing>> placings; // each in the slot that its key hashes to

    /// `track` makes the Mover of a part.
    template <class Track> Movers place(const Conditions& conditions, Track track) const
    {
        std::vector<Mover> present;
        present.reserve(parts.size());
        for (const LiveShape& part : parts) {
            if (conditions.isPresent(part.object))
                present.push_back(track(part));
        }
        return Movers(std::move(present));
    }
};

LiveShapes::LiveShapes(const Level& level, const WallIndex& index, const Conditions& conditions)
{
    constexpr std::size_t moversInCache = 4096;
    constexpr std::size_t mostPlacings = 256;
    const auto cast = std::make_shared<Cast>();
    cast->index = index;
    forEachMover(level, index, [&](const auto& object) { cast->parts.emplace_back(object); });
    bool hasRegular = false;
    for (const LiveShape& part : cast->parts) {
        if (!part.isRegular() || !hasRegular)
            cast->keyed.push_back(&part);
        hasRegular |= part.isRegular();
    }
    if (!cast->parts.empty())
        cast->placings.resize(std::clamp<std::size_t>(moversInCache / cast->parts.size(), 1, mostPlacings));
    m_cast = cast;
    follow(conditions);
}

const WallIndex& LiveShapes::index() const
{
    return m_cast->index;
}

void LiveShapes::follow(const Conditions& conditions)
{
    if (m_cast->parts.empty())
        return;
    struct Key : std::vector<int> {};
    std::vector<int>& key = perThread<Key>();
    key.clear();
    Hasher hasher;
    for (const LiveShape* part : m_cast->keyed) {
        // The sum of its two clocks gives both, as they differ by 0 or 1.
        const Object& object = part->object;
        const bool isPresent = conditions.isPresent(object);
        const bool moves = isPresent && object.motion->isMoving();
        key.push_back(moves ? int(conditions.clockOf(object, 0) + conditions.clockOf(object, 1)) : -1 - int(isPresent));
        hasher.add(key.back());
    }
    if (m_placing && m_placing->key == key)
        return;

    std::shared_ptr<const Placing>& slot = m_cast->placings[hasher.result() % m_cast->placings.size()];
    const std::lock_guard lock(m_cast->placingsLock);
    if (!slot || slot->key != key) {
        const auto track = [&](const LiveShape& part) {
            return part.moving(conditions.clockOf(part.object, 0), conditions.clockOf(part.object, 1));
        };
        slot = std::make_shared<const Placing>(Placing{key, m_cast->place(conditions, track)});
    }
    m_placing = slot;
}

const Movers* LiveShapes::movers() const
{
    return m_placing ? &m_placing->movers : nullptr;
}

std::shared_ptr<const Movers> LiveShapes::moversAt(double fraction, const Conditions& conditions) const
{
    if (!m_placing)
        return nullptr;
    if (fraction == 1)
        return {m_placing, &m_placing->movers};
    return std::make_shared<const Movers>(m_cast->place(conditions, [&](const LiveShape& part) {
        const double clock = conditions.clockOf(part.object, fraction);
        return part.moving(clock, clock);
    }));
}

void LiveShapes::forEachHazard(const World& world, const std::function<void(const Hazard&)>& visit) const
{
    const Token& token = playerTokenIn(world);
    const double ofWholeCircle = token.radius - token.hitRadius;
    const auto isShut = [&](const Body& body) { return !world.openDoors().contains(body.shape.id); };
    if (m_placing) {
        for (const Mover& mover : m_placing->movers.all()) {
            if (mover.body().shape.hurts && isShut(mover.body()))
                visit(hazardOf(mover.body(), mover.at(0), mover.at(1), ofWholeCircle));
        }
    }
    for (const LiveShape& part :
         m_cast->otherHurting.get([&] { return hurtingPartsBesidesMovers(world.level(), world.walls()); })) {
        if (world.isPresent(part.object) && isShut(part.body))
            visit(hazardOf(part.body, part.placementAt(world.clockOf(part.object, 0)),
                           part.placementAt(world.clockOf(part.object, 1)),
                           part.isZone ? -token.hitRadius : ofWholeCircle));
    }
}

} // namespace gloam
