// What shapes a run besides its level and its input.
#pragma once

#include "core/level/phase_start.h"
#include "core/schema/difficulty.h"

#include <cstdint>
#include <limits>
#include <optional>

namespace gloam {

struct RunOptions {
    static constexpr int never = std::numeric_limits<int>::max();
    static constexpr int currentRules = 2;
    static constexpr int standInPatience = 600; // ticks

    Difficulty difficulty = Difficulty::Normal;
    std::uint64_t seed = 1;
    /// Until this tick the player is a stand-in: it is aimed at, seen and sets off triggers, but it takes no input,
    /// touches nothing, is never hit and never ends the run. The editor's preview passes `never`.
    int startTick = 0;
    /// In place of the player token's position. With this, a level with no player token gets the default one.
    std::optional<Vec2> startAt;
    std::optional<PhaseStart> from;
    /// In place of the level's own number, if that is limited: those that a game has carried on from the level before.
    std::optional<int> lives;
    /// While the player is a stand-in, a phase of an enemy that holds up the stage ends after standInPatience, unless
    /// it has a time limit.
    bool pressesOn = false;
    int rulesVersion = currentRules; // a replay keeps the rules that it was made with
    /// These keep their values whatever sets them. It is for the editor's preview, and no replay file holds it.
    Dictionary<double> forcedSignals;
    /// Pixels by which all that hurts reaches further. It is for the solver, and no replay file holds it.
    double margin = 0;

    /// Under them, tokens are touched and bullets grazed through walls, and an emitter that is a sentry looks from
    /// where it started.
    bool hasVersion1Rules() const { return rulesVersion == 1; }
    friend bool operator==(const RunOptions&, const RunOptions&) = default;
};

} // namespace gloam
