// Small boss fights, for the tests of the solver and the problems.
#pragma once

#include "tests/support/scenes.h"

namespace gloam::test {

/// An unarmed player, and a boss that is not straight above them.
struct Fight : Scene {
    explicit Fight(const List<Phase>& phases)
    {
        rules = {.goal = Goal::Boss, .laser = BeamAim::Off};
        addPlayer({60, 340});
        addWave({280, 80}, {.width = 40, .isBoss = true, .phases = phases});
    }

    Token& player() { return tokens.first(); }
    EnemyType& boss() { return enemies[waves.first().enemy]; }
    void arm(const Step& weapon = every(6, shot(-90, 12))) { player().shot = addPattern(weapon); }
};

inline Step straightLaser(double angle, int warning, int lifetime)
{
    return {.angle = Expression::of(angle),
            .warning = Expression::of(warning),
            .lifetime = Expression::of(lifetime),
            .laser = LaserKind::Straight,
            .length = {"600"}};
}

} // namespace gloam::test
