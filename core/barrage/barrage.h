// All the bullets of a run, and the scripts that fire and steer them.
#pragma once

#include "core/barrage/bullets.h"
#include "core/barrage/laser.h"
#include "core/base/budget.h"
#include "core/geometry/obstacles.h"
#include "core/pattern/expression.h"
#include "core/pattern/pattern.h"

#include <memory>
#include <span>

namespace gloam {

namespace script {
struct Machine;
}

/// What one tick of a Barrage sees. The defaults are an empty plane with nothing to hit.
struct Surroundings {
    const WallIndex* walls = nullptr;
    const Movers* movers = nullptr; // only with `walls`
    OpenDoors doors;
    Signals signals;
    Dictionary<double> forcedSignals; // no script changes these
    Box arena;                        // bullets go when far outside it; if it is empty, none goes by position
    Box view;          // outside shots start just beyond it; if it is empty, 600 px square round the player
    Vec2 playerBefore; // where the player began this tick
    Vec2 player;
    bool isPlayerPresent = false; // if not, `player` is only aimed at
    double hitRadius = 0;
    double grazeRadius = 0;
    int hitsAllowed = 0;             // further bullets fly on through the player, and only graze
    bool grazesThroughWalls = false; // as under version 1 of the rules
    bool grazesOnce = false;         // each bullet; and a laser every few ticks
    /// Set for the player's own fire, which strikes these and aims at `player`, the nearest of them.
    std::optional<std::span<const Hitbox>> targets;

    bool isPlayersFire() const { return targets.has_value(); }
};

/// The player's fire has met one of Surroundings::targets.
struct Strike {
    int target = 0;
    Vec2 at;
};

struct TickReport {
    int shots = 0;
    int hits = 0; // the bullets that made them are gone
    int grazes = 0;
    std::vector<Strike> strikes;
    /// What the last cancel step asked for. Among the player's fire it takes nothing, and is the caller's to carry out.
    std::optional<Remains> cancel;
    Points cancelled;
    /// What the player's fire has set. It keeps no signals itself, so that a run has one store of them.
    Dictionary<double> signals;
    Strings sounds;         // that steps have played
    int shotsWithSound = 0; // of their own
};

/// Names a running pattern or phase: that of an emitter, an enemy or its gun. 0 names none.
using SourceId = int;

/// An enemy, as its steps see it.
class Actor {
public:
    virtual ~Actor() = default;

    virtual Vec2 place() const = 0;
    /// A direction as it was drawn, on the enemy's side of the arena.
    virtual double sided(double direction) const = 0;
    /// Takes a move step, in place of any move that is under way. The place is as it was drawn.
    virtual void moveTo(const Step& step, std::optional<double> x, std::optional<double> y, int ticks) = 0;
    /// Whether this fire or start step may shoot now.
    virtual bool mayFire(const Step& step) const = 0;
    /// The start step has started `gun`.
    virtual void carry(const Step& step, SourceId gun) = 0;
    /// Takes any other step that is only for enemies; `ticks` and `speed` work out those fields. Returns how long the
    /// script then waits, or nothing if it has to try again on the next tick.
    virtual std::optional<int> perform(const Step& step, Random& random, const std::function<double()>& ticks,
                                       const std::function<double()>& speed) = 0;
    /// Its steps have changed its own direction, speed or drift.
    virtual void steer(double direction, Vec2 velocity) = 0;
    virtual void vanish() = 0;
};

/// A copy is a snapshot. Copies share the compiled patterns, and assigning over a Barrage reuses its memory.
class Barrage {
public:
    /// With no patterns.
    Barrage();
    /// Compiles `patterns` and `phases`, which must be valid.
    Barrage(const Patterns& patterns, const Tuning& tuning, std::uint64_t seed, const PhaseScripts& phases = {});
    Barrage(const Barrage& other);
    Barrage(Barrage&& other) noexcept;
    Barrage& operator=(const Barrage& other);
    Barrage& operator=(Barrage&& other) noexcept;
    ~Barrage();

    /// The pattern first runs in the next step(). A missing one fires nothing, and unknown `params` are ignored.
    /// Throws an Error that names the pattern if a parameter is not finite, or if too many scripts run.
    SourceId start(const std::string& pattern, const Bindings& params, Vec2 at, double direction = 0,
                   const Signals& signals = {});
    /// Its steps run only in runPhase(), which must come before the step() of each tick on which they are due.
    /// `family` is the enemy's first phase, if this is not that one.
    SourceId startPhase(const std::string& enemy, int phase, double direction, SourceId family = 0);
    // These eight take the id of a source that has ended, too.
    /// Runs the steps that are due, which draw from `random`, and returns when more are. Throws as step() does.
    int runPhase(SourceId source, Actor& actor, Random& random, const Surroundings& surroundings, const Budget& budget);
    /// Any way that the source has moved under its own steps is added to `at`.
    void place(SourceId source, Vec2 at);
    /// Adds to its own direction.
    void turn(SourceId source, double degrees);
    /// A paused source serves out its waits, and runs no further step.
    void setPaused(SourceId source, bool isPaused);
    /// Its bullets live on, unless they are attached to it.
    void stop(SourceId source);
    bool isRunning(SourceId source) const;
    /// Whether it has no steps left. It runs on for as long as anything is attached to it.
    bool hasRunOut(SourceId source) const;
    /// With the way that it has moved under its own steps. Empty once it has ended.
    std::optional<Vec2> placeOf(SourceId source) const;

    /// Takes away all bullets and lasers but the harmless ones, and returns where they were.
    Points cancelHostile();
    /// The same for all that come of `family`, its guns and its later phases, the harmless ones too.
    Points cancelFamily(SourceId family);

    /// Runs the scripts, moves the bullets, and tests them against the walls and the player.
    /// Throws an Error that names the pattern if one runs away or computes a number that is not finite, and
    /// BudgetSpent if `budget` runs out. After either, the Barrage can be drawn but not stepped.
    TickReport step(const Surroundings& surroundings, const Budget& budget = Budget::unlimited());

    /// How many steps have been taken.
    int tick() const;
    /// Each laser's head is among them, harmless and unseen.
    const Bullets& bullets() const;
    std::span<const Laser> lasers() const;
    /// The names of those that its bullets and lasers can wear; see BulletLook::sprite().
    const Strings& sprites() const;
    /// Those that scripts have set, and that are not 0.
    const Dictionary<double>& signals() const;
    /// As a signal step does.
    void setSignals(const Dictionary<double>& values);
    /// One, if shots have been dropped at the limit on live bullets.
    Strings warnings() const;
    std::uint64_t hash() const;
    /// Compares all state, of two that are copies of one Barrage.
    friend bool operator==(const Barrage& a, const Barrage& b);
    /// About how much memory a copy takes.
    std::size_t bytes() const;

private:
    std::unique_ptr<script::Machine> m_machine;
};

} // namespace gloam
