// All the state of a GloamWorld, of whichever kind it is.
#pragma once

#include "core/api/own_world.h"
#include "core/sim/replays/replay.h"

#include <variant>

namespace gloam::api {

struct PlayedLevel {
    World world;
    Input input;
};

/// A copy is a snapshot.
struct Run {
    std::variant<OwnWorld, PlayedLevel, Playback> state;

    /// Null for a level.
    const OwnWorld* own() const { return std::get_if<OwnWorld>(&state); }
    /// Null for the host's own world.
    const World* level() const;

    /// Throws an Error if a script runs away or the tick is too much work. It is then fit only to be assigned to.
    void step();

    int tick() const { return own() ? own()->tick() : level()->tick(); }
    GloamOutcome outcome() const;
    std::uint64_t hash() const { return own() ? own()->hash() : level()->hash(); }
    const Fragment& definitions() const { return own() ? own()->definitions() : level()->level(); }
    /// Null for the friendly side of a level whose player has no weapon.
    const Barrage* barrage(GloamSide side) const;
    Obstacles obstacles() const;
};

} // namespace gloam::api
