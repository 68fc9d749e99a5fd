// All that a Barrage holds, open to the interpreter and to the flight of bullets.
#pragma once

#include "core/barrage/barrage.h"
#include "core/barrage/bullet_pool.h"
#include "core/barrage/script_table.h"

namespace gloam::script {

struct Source {
    SourceId id = 0;
    SourceId family = 0; // its own id, or that of its enemy's first phase. Bullets pass it on
    int root = 0;        // its script
    Vec2 anchor;         // where its owner put it
    Vec2 travelled;      // under its own steps
    Vec2 velocity;
    bool isPaused = false;
    bool isOver = false;    // it goes at the end of this tick's scripts
    bool isStopped = false; // likewise, and is as good as gone already

    friend bool operator==(const Source&, const Source&) = default;
};

/// A run of neighbouring bullets that are attached to one carrier.
struct Formation {
    static constexpr int noCarrier = INT_MIN;

    int carrier = noCarrier; // as ScriptTable::owner(). It keeps its root for as long as it carries any
    int first = 0;
    int count = 1;
    Vec2 carrierAt; // as they last followed it
    double carrierAngle = 0;
    bool turns = true; // a straight laser may be only carried
    bool hasScripts = false;

    friend bool operator==(const Formation&, const Formation&) = default;
};

/// What the scripts have done so far in a tick.
struct Tally {
    int shots = 0;
    int shotsWithSound = 0;
    std::vector<int> sounds; // in Program::sounds, each once
    std::int64_t steps = 0;
    std::optional<Remains> cancel;
    Points cancelled;
    int cancelledUpTo = 0; // the bullets before this one have been through a cancel step

    friend bool operator==(const Tally&, const Tally&) = default;
};

struct Machine {
    std::shared_ptr<const Program> program;
    std::uint64_t seed = 1;
    int tick = 0;
    BulletPool bullets;
    ScriptTable scripts;
    std::vector<Source> sources;       // by rising id
    std::vector<Formation> formations; // by rising `first`
    std::vector<Laser> lasers;
    Dictionary<double> signals; // that scripts have set. One that has gone back to 0 stays until the tick is over
    Signals heard;              // by the scripts that wait for a change in them
    SourceId lastSource = 0;
    std::uint64_t patternsStarted = 0;
    Tally thisTick;
    bool hasDroppedShots = false;

    /// The random numbers of the next pattern to start, apart from those that the rest of a run draws from the seed.
    Random nextStream() { return Random(scramble(seed), ++patternsStarted); }
    /// Adds a source that runs `routine`. With -1 for a missing pattern, it has ended at once.
    SourceId start(int routine, std::span<const double> arguments, Random random, Vec2 at, double direction,
                   SourceId family = 0);
    /// Null once it has ended.
    Source* find(SourceId id)
    {
        const auto found = std::ranges::lower_bound(sources, id, {}, &Source::id);
        return found != sources.end() && found->id == id && !found->isStopped ? &*found : nullptr;
    }

    /// Of a bullet or a source, by ScriptTable::owner(). BulletPool::noScript if it has none, or has gone.
    int rootOf(int owner);
    /// ScriptTable::retire(), for a script that has ended or a root that has lost a rider.
    void retire(int script);
    /// Adds the formation of the newest bullet.
    void attach(const Formation& single);

    /// Throws an Error that names the pattern or phase, which is the index of a routine.
    [[noreturn]] void fail(int pattern, const std::string& cause) const;
    /// Fails if `script`, which has just started or grown, takes the scripts past a limit.
    void requireRoom(int script);

    friend bool operator==(const Machine&, const Machine&) = default;
};

/// Runs the scripts that are due.
void runScripts(Machine& machine, const Surroundings& surroundings, const Budget& budget);
/// Runs those of one enemy ahead of them: `root` and its branches.
void runScriptsOf(int root, Actor& actor, Machine& machine, const Surroundings& surroundings, const Budget& budget);

/// Before the scripts run, so that they steer attached bullets as they would any others.
void restoreOwnVelocities(Machine& machine);
/// After they have run.
void carryFormations(Machine& machine, const Surroundings& surroundings, const Budget& budget);

/// Finds which of Surroundings::targets the bullets are about to meet, and lets those bullets expire.
std::vector<Strike> strikeTargets(Machine& machine, const Surroundings& surroundings, const Budget& budget);
/// Moves every laser, and tests it against the player.
void flyLasers(Machine& machine, const Surroundings& surroundings, const Budget& budget, TickReport& report);
/// Moves every bullet, tests it against the walls and the player, and takes out those that go.
void flyBullets(Machine& machine, const Surroundings& surroundings, const Budget& budget, TickReport& report);

/// `gone` has no index twice.
void removeBullets(Machine& machine, std::vector<int> gone);
/// Takes out the lasers of `family`, or else all that are not harmless, and lets such bullets from `first` on expire.
/// Their scripts end, but for the root `spared`. Returns where they were.
Points cancelBullets(Machine& machine, std::optional<SourceId> family, int first = 0,
                     int spared = BulletPool::noScript);

} // namespace gloam::script
