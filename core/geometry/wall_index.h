// Answers what light, bullets, the player and the editor ask about walls. docs/geometry.md has the rules.
#pragma once

#include "core/geometry/shapes/shape.h"

#include <functional>
#include <memory>
#include <span>
#include <vector>

namespace gloam {

struct Clearance;
class Tiling;

/// Where a moving point first meets a wall.
struct WallHit {
    double fraction = 0; // of the move, from 0 to 1
    Vec2 at;
    Vec2 normal; // of unit length, on the side that the point came from
    ShapeId shape = 0;
};

/// How a tick ends for a bouncing bullet.
struct Flight {
    Vec2 at;       // floats hold it exactly
    Vec2 velocity; // the move that was asked for, mirrored by each bounce
    int bounces = 0;
    bool isStopped = false; // it met a wall with no bounce left
};

/// How a move ends for a circle.
struct Slide {
    Vec2 at;
    List<ShapeId> doors; // the closed doors that it touched, in rising order
    bool isHurt = false; // it touched a shape that hurts
};

/// A value: copying is free, and a change to one copy leaves the others alone. Any number of threads may read one.
/// Answers depend only on the arena and the shapes, never on the edits that led to them.
class WallIndex {
public:
    /// No shapes, in an arena of one pixel.
    WallIndex();
    /// The arena runs from (0, 0) to `size`. Throws an Error if the shapes have too many crossings or faces.
    explicit WallIndex(Vec2 size, std::span<const Shape> shapes = {});

    /// Takes out the ids in `removed`, then adds each of `changed`, in place of any shape with its id. The work follows
    /// the size of the edit, so make one call for a batch. Throws as the constructor does, and then changes nothing.
    void update(std::span<const Shape> changed, std::span<const ShapeId> removed = {});

    Box arena() const;
    /// Null if there is none. Good until this index changes.
    const Shape* shape(ShapeId id) const;
    /// Whether any shape blocks any of `what`.
    bool hasAny(Blocks what) const;
    /// Whether any shape hurts.
    bool hasHurting() const;
    /// The shapes that are movers, in rising order.
    const List<ShapeId>& movers() const { return m_movers; }
    /// Without the movers. It takes no time, as each edit keeps that version too.
    WallIndex fixedPart() const;
    /// Whether one is an unchanged copy of the other. For caches; it takes no time.
    bool isSharedWith(const WallIndex& other) const { return m_tiling == other.m_tiling; }

    /// Visits once each authored edge that touches `box`, whatever it blocks and wherever it lies. This is for editing:
    /// of a thick wall it gives the centre line.
    void forEachEdge(const Box& box, const std::function<void(const Edge&)>& visit) const;
    /// Likewise for what light, bullets and the player meet: of a thick wall it gives the faces.
    void forEachFace(const Box& box, const std::function<void(const Edge&)>& visit) const;
    /// The shapes with a face in `box`, and the solids that cover it, in rising order.
    std::vector<ShapeId> shapesIn(const Box& box) const;
    /// The lowest id among the polygons and thick walls round `point` that block any of `what`, or 0.
    ShapeId solidAt(Vec2 point, Blocks what, const OpenDoors& open = {}) const;

    /// The outline of what a light at `eye` reaches, clockwise on screen. Empty inside a solid or outside the arena.
    /// It is exact within `reach` of the eye, and may be cut short anywhere beyond; see cutToDisc().
    /// An eye on a wall or a corner sees from one open side of it.
    Points visibility(Vec2 eye, double reach = Box::far, const OpenDoors& open = {}) const;
    /// Whether a light at `eye` reaches `target`.
    bool sees(Vec2 eye, Vec2 target, const OpenDoors& open = {}) const;

    /// The first wall that blocks `what` on the way. The border is no wall. Reaching a wall or its end is a hit and
    /// leaving one is not, so moves that each start where the last ended never slip through a joint.
    std::optional<WallHit> sweepPoint(Vec2 from, Vec2 to, Blocks what, const OpenDoors& open = {}) const;
    /// Moves a bullet by `velocity`, with up to `bounces` bounces. It rounds to floats before each test, so storing
    /// the result in floats cannot carry the bullet through a wall.
    Flight bouncePoint(Vec2 from, Vec2 velocity, int bounces, const OpenDoors& open = {}) const;
    /// Made when first asked for, and good until this index changes. See clearance.h.
    const Clearance& clearance() const;

    /// Moves a circle by `move`, sliding along the border and whatever blocks movement. It starts with pushOut().
    Slide slideCircle(Vec2 from, Vec2 move, double radius, const OpenDoors& open = {}) const;
    /// Whether a circle there is in the arena and overlaps nothing that blocks movement.
    bool fits(Vec2 centre, double radius, const OpenDoors& open = {}) const;
    /// `centre` if the circle fits there, or else a place nearby where it does. With no such place it stays.
    Vec2 pushOut(Vec2 centre, double radius, const OpenDoors& open = {}) const;

    /// For the other classes of this folder.
    const Tiling& tiling() const { return *m_tiling; }

private:
    std::shared_ptr<const Tiling> m_tiling;
    std::shared_ptr<const Tiling> m_fixed; // null if there are no movers
    List<ShapeId> m_movers;
};

} // namespace gloam
