// Where a circle of one size can pass. Each gap too narrow for it is plugged, so that asking where the circle can go
// becomes asking where a point can.
#pragma once

#include "core/geometry/floor_plan.h"
#include "core/geometry/gaps.h"
#include "core/geometry/shapes/capsule.h"

namespace gloam {

/// What closes an opening: a door, or a gap that is too narrow.
struct Obstacle {
    ShapeId door = 0; // 0 for a gap
    Segment span;     // of the gap, or of the part of the door
};

class Walkways {
public:
    /// `fences` are doors that only the circle's centre meets. Each takes the place of any shape with its id.
    /// Once `progress` is cancelled the result is of no use.
    Walkways(const WallIndex& walls, double radius, const Progress& progress, std::span<const Shape> fences = {});

    const WallIndex& walls() const { return m_walls; }
    double radius() const { return m_radius; }
    const FloorPlan& plan() const { return m_plan; }

    /// Calls `visit` with each thing in `opening` that is in the way while only `open` are open. A gap beside a
    /// door widens when that opens, so it counts as the door, once for each door that makes it.
    void forEachObstacle(const Opening& opening, const OpenDoors& open,
                         const std::function<void(const Obstacle&)>& visit) const;
    /// The narrowest of those, if there is any.
    std::optional<Obstacle> worstObstacle(const Opening& opening, const OpenDoors& open) const;
    /// Whether no opening of doors lets the circle through it.
    bool isAlwaysShut(const Opening& opening) const;
    /// How near it comes to letting the circle through. A door ranks as a gap of half the circle's width.
    double widthOf(const Obstacle& obstacle) const;

    /// Places from which the circle's centre is in `target`, and where it fits if all doors are open. Any room that
    /// reaches into `target` from outside has one of them, whichever doors are open. The middle comes first.
    Points placesIn(const Capsule& target) const;
    /// The same for touching a token, which no wall but a door may hide from the place.
    Points placesTouching(Vec2 token, double tokenRadius) const;

private:
    Points placesAmong(const std::vector<Vec2>& candidates, const Capsule& target) const;
    std::vector<Vec2> placesBesideShadows(Vec2 token, double tokenRadius) const;
    void appendWallMeetings(const Capsule& outline, std::vector<Vec2>& points) const;

    WallIndex m_walls;
    double m_radius;
    std::vector<Gap> m_gaps; // the plug of gap k is a door in the plan, with the id -1 - k
    FloorPlan m_plan;
    OpenDoors m_allDoors;
};

} // namespace gloam
