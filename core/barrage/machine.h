// All that a Barrage holds, open to the interpreter and to the flight of bullets.
#pragma once

#include "core/barrage/barrage.h"
#include "core/barrage/bullet_pool.h"
#include "core/barrage/script_table.h"

namespace gloam::script {

struct Source {
    SourceId id = 0;
    Vec2 anchor;    // where its owner put it
    Vec2 travelled; // under its own steps
    Vec2 velocity;
    bool isPaused = false;
    bool isOver = false;    // it goes at the end of this tick's scripts
    bool isStopped = false; // likewise, and is as good as gone already

    friend bool operator==(const Source&, const Source&) = default;
};

struct Machine {
    std::shared_ptr<const Program> program;
    std::uint64_t seed = 1;
    int tick = 0;
    BulletPool bullets;
    ScriptTable scripts;
    std::vector<Source> sources; // by rising id
    SourceId lastSource = 0;
    bool hasDroppedShots = false;

    /// Null once it has ended.
    Source* find(SourceId id)
    {
        const auto found = std::ranges::lower_bound(sources, id, {}, &Source::id);
        return found != sources.end() && found->id == id && !found->isStopped ? &*found : nullptr;
    }

    /// Throws an Error that names the pattern, which is the index of a routine.
    [[noreturn]] void fail(int pattern, const std::string& cause) const;
    /// Fails if `script`, which has just started or grown, takes the scripts past a limit.
    void requireRoom(int script);

    friend bool operator==(const Machine&, const Machine&) = default;
};

/// Runs the scripts that are due, and returns how many bullets they fired.
int runScripts(Machine& machine, const Surroundings& surroundings, const Budget& budget);

/// Moves every bullet, tests it against the walls and the player, and takes out those that go.
TickReport flyBullets(Machine& machine, const Surroundings& surroundings, const Budget& budget);

} // namespace gloam::script
