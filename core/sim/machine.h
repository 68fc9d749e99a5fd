// All that a Barrage holds, open to the interpreter and to the flight of bullets.
#pragma once

#include "core/sim/barrage.h"
#include "core/sim/bullet_pool.h"
#include "core/sim/script_table.h"

namespace gloam::script {

struct Source {
    SourceId id = 0;
    Vec2 anchor;    // where its owner put it
    Vec2 travelled; // under its own steps
    Vec2 velocity;
    bool isPaused = false;
    bool isOver = false; // it goes at the end of this tick's scripts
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
        return found != sources.end() && found->id == id ? &*found : nullptr;
    }
};

/// Runs the scripts that are due, and returns how many bullets they fired.
int runScripts(Machine& machine, const Surroundings& surroundings);

/// Moves every bullet, tests it against the walls and the player, and takes out those that go.
TickReport flyBullets(Machine& machine, const Surroundings& surroundings);

} // namespace gloam::script
