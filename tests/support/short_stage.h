// A stage with a mid-boss and a boss, for tests of whatever shows one over time.
#pragma once

#include "tests/support/firing_range.h"

namespace gloam::test {

constexpr Id stageFlyers = 11;
constexpr Id stageMidBoss = 12;
constexpr Id stageBoss = 13;

/// Two flyers come at 0 and 50, and stay 100 ticks each. The mid-boss comes at 300 and never leaves by itself. The boss
/// is due at 400, and has the cards "First", "Second" and "Last", of 1200, 1500 and 900 ticks.
inline Level shortStage()
{
    Level level = firingRange();
    const Step fire{.kind = StepKind::Start, .pattern = "fan"};
    const auto card = [&](const char* name, const char* time) {
        return Phase{.name = name, .time = {time}, .steps = {fire}};
    };
    level.emitters.clear();
    level.enemies["flyer"] = {
        .phases = {{.steps = {fire, {.kind = StepKind::Wait, .ticks = {"100"}}, {.kind = StepKind::Leave}}}}};
    level.enemies["mid"] = {.health = {"30"}, .isBoss = true, .phases = {{.steps = {fire}}}};
    level.enemies["boss"] = {.isBoss = true,
                             .phases = {card("First", "1200"), card("Second", "1500"), card("Last", "900")}};
    level.waves = {Wave{{.id = stageFlyers}, {100, 100}, "flyer"}, Wave{{.id = stageMidBoss}, {200, 100}, "mid"},
                   Wave{{.id = stageBoss}, {200, 100}, "boss"}};
    level.waves[0].count = {"2"};
    level.waves[0].spacing = {"50"};
    level.waves[1].start = 300;
    level.waves[1].pausesOthers = true;
    level.waves[2].start = 400;
    return level;
}

} // namespace gloam::test
