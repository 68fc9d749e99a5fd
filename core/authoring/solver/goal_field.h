// How far the player still has to walk, by way of the keys that they need, to an exit. It guides the solver.
#pragma once

#include "core/authoring/solver/reachability.h"
#include "core/base/progress.h"

namespace gloam {

/// Any number of threads may read one.
class GoalField {
public:
    /// Once `progress` is cancelled the result is of no use.
    GoalField(const Level& level, const WallIndex& walls, const Progress& progress = {});

    /// False proves that no input brings the player to an exit.
    bool isReachable() const { return m_isReachable; }

    /// In pixels, or infinite where the route does not lead. It follows only ways that the player fits through, but
    /// beside walls it can have dips about as deep as their radius. Doors count as open once their key is held.
    double distance(Vec2 at, const Strings& keysHeld) const;

private:
    /// Where to leave a triangle, and how far the target is from each end of that.
    struct WayOn {
        Segment span;
        double fromA = Box::far;
        double fromB = Box::far;

        double from(Vec2 point) const;
    };
    /// The walk to one key, or to the exit.
    struct Stage {
        std::string key;
        std::vector<WayOn> ways; // for each triangle
        double afterwards = 0;   // the length of the later stages
    };

    std::vector<WayOn> waysTo(const Points& targets, const Walkways& walkways, const OpenDoors& open) const;

    bool m_isReachable = false;
    FloorPlan m_plan;
    std::vector<Stage> m_stages;
};

} // namespace gloam
