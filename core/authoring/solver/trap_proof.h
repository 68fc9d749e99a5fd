// Proves that a hit cannot be avoided, by following more places than the player can really be in, and taking away only
// those where a hit is certain, until none is left.
//
// This is forward reachability over a grid, with the reachable set over-approximated. By induction, the set holds every
// place where a player who has not been hit can be: it starts with theirs, it spreads at least as fast as they move,
// and a cell goes only if all of it is hit or has no room for them. Every rounding errs towards keeping a cell. So an
// empty set is a proof, and any other says nothing.
#pragma once

#include "core/authoring/solver/cell_set.h"
#include "core/authoring/solver/solver.h"
#include "core/barrage/laser.h"

namespace gloam {

class TrapProof {
public:
    static constexpr int finest = 4;

    /// `level` has a player. Nothing is proved of a run that starts at a phase.
    /// Lasting until `lastTick` is a win. Each step of `fineness`, from 0, halves the time
    /// between looks at the bullets: that closes thinner curtains, but overrates the player's speed more.
    TrapProof(const Level& level, const WallIndex& walls, const RunOptions& options, std::optional<int> lastTick,
              int fineness);

    /// False once the player might have won, been carried off, or changed the course of the bullets.
    bool canGoOn() const { return tick() < m_lastTick; }
    int tick() const { return m_world.tick(); }
    /// Follows one more tick. Throws as World::step() does.
    std::optional<Trap> step(const Budget& budget = Budget::unlimited());

private:
    /// A bullet's way over the last tick, or a leg of a laser that stood still.
    struct Sweep {
        Segment way;
        double reach = 0;               // it is sure to hit all of a cell whose centre is this near
        std::vector<HalfPlane> inSight; // where no wall can come between
        bool isLaser = false;
    };

    void mapRoom(const Level& level, const Box& window);
    std::vector<Sweep> sweeps(const Budget& budget) const;
    void addStillLaser(const Laser& laser, std::vector<Sweep>& all) const;
    double sureReachOf(double radius) const;
    std::optional<std::vector<HalfPlane>> sightOf(const Segment& way, double reach) const;
    void cut(const Sweep& sweep, int part);

    World m_world; // with a stand-in, and only the certain fire
    Token m_player;
    int m_lastTick;
    double m_speed;           // an upper bound
    int m_parts;              // a tick is followed in this many
    bool m_isSettled = false; // the last tick had no bullets, and added no place
    CellSet m_places;
    CellSet m_room;   // where the player might fit
    CellSet m_closed; // where they cannot touch an exit, a door or anything that moves them, or leave the cells
};

} // namespace gloam
