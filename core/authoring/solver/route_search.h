// Searches for a route with a narrow, quick beam. Where that fails it goes back, further each time, with a wider one.
#pragma once

#include "core/authoring/solver/beam.h"

namespace gloam {

class RouteSearch {
public:
    struct Attempt {
        List<InputChange> input;
        int ticks = 0;
        Vec2 end;
    };

    /// Without `hold`, the ticks between decisions are chosen as needed.
    RouteSearch(const World& start, const Guide& guide, const Budget& budget, std::optional<int> hold);

    /// Runs until it wins, or until the next setback.
    void attempt();
    bool hasWon() const { return m_hasWon; }
    /// The winning attempt, or else the one that made most headway.
    const Attempt& furthest() const { return m_furthest; }
    /// The latest tick that any attempt has lasted to.
    int latestTick() const { return m_latestTick; }
    /// It rises with each setback, and falls as headway is made.
    int effort() const { return m_effort; }

private:
    Beam::Settings settingsFor(const World& world) const;
    bool runBeam();
    void noteHeadway(const Runner& best);
    void keepFootholds(const Runner& best);

    const Guide& m_guide;
    const Budget& m_budget;
    std::optional<int> m_hold;
    Beam m_beam;
    std::vector<Runner> m_footholds; // to go back to, oldest first; the older, the further apart
    bool m_hasWon = false;
    int m_effort = 0;
    int m_latestTick = 0;
    int m_easeAt = 0; // the tick from which headway lowers the effort
    double m_headway;
    int m_furthestTrail = -1; // while m_furthest.input has yet to be copied out of the beam
    Attempt m_furthest;
};

} // namespace gloam
