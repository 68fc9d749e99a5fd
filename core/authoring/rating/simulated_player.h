// A model of someone who knows where to go, and dodges by eye: late, imprecisely, and with limited attention.
// Unlike the solver, they never look at what the simulation will do, and never take a move back.
#pragma once

#include "core/authoring/rating/outlook.h"
#include "core/authoring/solver/guide.h"
#include "core/base/random.h"

namespace gloam {

class SimulatedPlayer {
public:
    /// It refers to `guide`, `skill` and `budget`.
    SimulatedPlayer(const Level& level, const Guide& guide, const Skill& skill, Random random, const Budget& budget);

    /// Call it once for each tick of one run, in order.
    Input inputFor(const World& world);
    /// The ticks since they last came nearer to the goal.
    int idleness(const World& world) const { return world.tick() - m_headwayTick; }

private:
    /// Keys, and how long they are held before they are let go.
    struct Move {
        Controls keys;
        int ticks = 0;
    };

    void noteHeadway(const World& world);
    void decide(const World& world);
    Move bestMove(const World& world, const Outlook& outlook);

    const Guide& m_guide;
    const Skill& m_skill;
    const Budget& m_budget;
    bool m_hasRhythm;
    Random m_random;
    Rhythm m_rhythm;
    std::vector<Glance> m_glances; // the oldest first
    int m_decisionTick;            // of the next one
    Vec2 m_favouritePlace;         // from the start, or else all would depend on whether a lane of bullets crosses that
    Input m_held;
    Input m_wanted;
    int m_pressTick = 0;
    int m_releaseTick = 0;
    double m_headway = -Box::far;
    int m_headwayTick = 0;
    int m_deaths = 0;
};

} // namespace gloam
