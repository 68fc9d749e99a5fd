// All that a Barrage holds, open to the interpreter and to the flight of bullets.
#pragma once

#include "core/barrage/barrage.h"
#include "core/barrage/bullet_pool.h"
#include "core/barrage/script_table.h"

namespace gloam::script {

struct Source {
    SourceId id = 0;
    int root = 0;   // its script
    Vec2 anchor;    // where its owner put it
    Vec2 travelled; // under its own steps
    Vec2 velocity;
    bool isPaused = false;
    bool isOver = false;    // it goes at the end of this tick's scripts
    bool isStopped = false; // likewise, and is as good as gone already

    friend bool operator==(const Source&, const Source&) = default;
};

/// What the scripts have done so far in a tick.
struct Tally {
    int shots = 0;
    std::int64_t steps = 0;

    friend bool operator==(const Tally&, const Tally&) = default;
};

struct Machine {
    std::shared_ptr<const Program> program;
    std::uint64_t seed = 1;
    int tick = 0;
    BulletPool bullets;
    ScriptTable scripts;
    std::vector<Source> sources; // by rising id
    SourceId lastSource = 0;
    std::uint64_t patternsStarted = 0;
    Tally thisTick;
    bool hasDroppedShots = false;

    /// The random numbers of the next pattern to start, apart from those that the rest of a run draws from the seed.
    Random nextStream() { return Random(scramble(seed), ++patternsStarted); }
    /// Adds a source that runs `routine`. With -1 for a missing pattern, it has ended at once.
    SourceId start(int routine, std::span<const double> arguments, Random random, Vec2 at, double direction);
    /// Null once it has ended.
    Source* find(SourceId id)
    {
        const auto found = std::ranges::lower_bound(sources, id, {}, &Source::id);
        return found != sources.end() && found->id == id && !found->isStopped ? &*found : nullptr;
    }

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

/// Moves every bullet, tests it against the walls and the player, and takes out those that go.
TickReport flyBullets(Machine& machine, const Surroundings& surroundings, const Budget& budget);

} // namespace gloam::script
