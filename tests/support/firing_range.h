// A small level with bullets in it, for tests of whatever shows a level over time.
#pragma once

#include "core/level/level.h"

namespace gloam::test {

constexpr Id rangePlayer = 1;
constexpr Id rangeEmitter = 2;

/// The pattern "fan" sends `count` bouncing bullets towards the player every 20 ticks.
inline Level firingRange()
{
    const Step fire{.shape = ShotShape::Fan,
                    .count = {"count"},
                    .aim = Aim::Player,
                    .speed = {"2 + rand"},
                    .walls = WallResponse::Bounce};
    const Step wait{.kind = StepKind::Wait, .ticks = {"20"}};
    Level level{.size = {400, 400}};
    level.tokens = {{{.id = rangePlayer}, TokenKind::Player, {200, 340}}};
    level.emitters = {{{.id = rangeEmitter}, {200, 60}, "fan"}};
    level.walls = {{{.id = 3}, {{40, 40}, {360, 40}, {360, 380}, {40, 380}, {40, 40}}}};
    level.patterns["fan"] = {{{"count", {"3 + 2 * difficulty"}}}, {{.kind = StepKind::Repeat, .steps = {fire, wait}}}};
    return level;
}

} // namespace gloam::test
