#include "core/authoring/solver/combat.h"

#include "core/pattern/survey.h"
#include "core/sim/auto_beam.h"
#include "core/sim/waves.h"

#include <ranges>

namespace gloam {
namespace {

bool isDropped(const Level& level, Drop drop)
{
    return std::ranges::count(level.enemies | std::views::values, drop, &EnemyType::drop) > 0;
}

} // namespace

bool hasShot(const Level& level)
{
    const Token* player = findToken(level, TokenKind::Player);
    return player && level.patterns.contains(player->shot);
}

bool isArmed(const Level& level)
{
    return hasAutoBeam(level) || hasShot(level);
}

bool mayHaveLives(const Level& level)
{
    return level.rules.lives != 0 || isDropped(level, Drop::Life);
}

bool mayHaveBombs(const Level& level)
{
    return level.rules.bombs > 0 || isDropped(level, Drop::Bomb);
}

bool hasEnemyStep(const Level& level, StepKind kind)
{
    for (const auto& [name, type] : level.enemies) {
        for (const Phase& phase : type.phases) {
            if (std::ranges::count(liveStepsIn(phase.steps), kind, &Step::kind) > 0)
                return true;
        }
    }
    return false;
}

bool timesOut(const EnemyType& type)
{
    const int first = type.firstPhase();
    return first >= 0 && std::ranges::all_of(type.phases.mid(first), &Expression::isSet, &Phase::time);
}

bool hasBossThatTimesOut(const Level& level)
{
    return std::ranges::any_of(level.waves, [&](const Wave& wave) {
        return sendsBosses(level, wave) && timesOut(level.enemies.value(wave.enemy));
    });
}

/// It follows EnemyController::updatePhase() and endPhase().
List<int> phasesPlayed(const EnemyType& type, int fullHealth)
{
    List<int> played;
    int phase = type.firstPhase();
    int firstOpen = 0;
    int health = fullHealth;
    while (true) {
        if (phase >= 0)
            played.append(phase);
        if (phase >= 0 && isEndless(type.phases[phase]))
            return played;
        if (phase < 0 || !type.phases[phase].endsByItself()) {
            health = std::min(health, type.healthOfNextPhase(phase, firstOpen, fullHealth));
            if (health > 0) {
                phase = type.phaseAt(double(health) / fullHealth, firstOpen);
                continue;
            }
            health = fullHealth;
        }
        phase = firstOpen = type.phaseAfter(phase);
        if (phase < 0)
            return played;
    }
}

} // namespace gloam
