// How far the player still has to walk to an exit, by way of the errands of an itinerary. It guides the solver.
#pragma once

#include "core/authoring/solver/itinerary.h"
#include "core/base/progress.h"

namespace gloam {

/// A run is at one of several stages, by the facts that hold in it, and each stage has distances of its own. So a timer
/// that runs out too soon takes the run back to a stage that leads to its switch. Any number of threads may read one.
class GoalField {
public:
    /// `itinerary` is one for `course`, and not empty. Once `progress` is cancelled the result is of no use.
    GoalField(Course course, const std::vector<Facts>& itinerary, const Progress& progress = {});

    const Course& course() const { return m_course; }
    /// The furthest stage that these facts are good for. Empty if they have spoilt the itinerary.
    std::optional<int> stageWith(const Facts& facts) const;

    /// In pixels, or infinite where the route does not lead. It follows only ways that the player fits through, but
    /// beside walls it can have dips about as deep as their radius. Doors count as open once their key is held.
    double distance(int stage, Vec2 at) const;
    /// The same at the end of a short move, with the zones that it enters.
    double distanceAfter(int stage, const Segment& move) const;

private:
    /// Where to leave a triangle, and how far the exit is from each end of that.
    struct WayOn {
        Segment span;
        double fromA = Box::far;
        double fromB = Box::far;

        double from(Vec2 point) const;
        friend bool operator==(const WayOn&, const WayOn&) = default;
    };
    /// A way out of a stage.
    struct Outlet {
        int triangle = 0;
        WayOn way;
        double rank = 0;

        friend bool operator==(const Outlet&, const Outlet&) = default;
    };
    struct Stage {
        Course::Situation situation;
        Facts harmless; // the facts that may hold besides its own
        std::vector<Outlet> outlets;
        std::vector<WayOn> ways; // for each triangle, once it has outlets
    };

    Facts harmlessAt(const Facts& facts, Facts later) const;
    void addStage(const Facts& facts, const Facts& harmless);
    const WayOn& wayOn(int stage, int triangle) const;
    Outlet outletAcross(const Segment& span, int triangle, const WayOn& beyond) const;
    std::vector<Outlet> outletsOf(int stage) const;
    std::vector<WayOn> waysIn(int stage) const;

    Course m_course;
    std::vector<Stage> m_stages; // those with the most facts first
};

} // namespace gloam
