#include "core/authoring/solver/certain_fire.h"

#include "core/authoring/solver/combat.h"
#include "core/authoring/solver/prospects.h"
#include "core/level/references.h"
#include "core/pattern/survey.h"
#include "core/sim/player_rules.h"

#include <ranges>

namespace gloam {
namespace {

/// A tick before which an emitter or wave cannot begin.
template <class Timed> double earliestStart(const Timed& timed, const Token& player)
{
    if (timed.trigger.isEmpty())
        return timed.start;
    const Vec2 nearest = nearestIn(timed.trigger, player.at);
    const double fastest = topSpeedOf(player) + 1;
    return timed.start + std::max(0.0, distance(player.at, nearest) / fastest - 1);
}

/// Whether anything but the clock can change when it fires, from where, or with what values.
bool isSwitched(const Emitter& emitter)
{
    return emitter.when.isSet() || emitter.motion->movesWhen.isSet() ||
           std::ranges::any_of(emitter.params | std::views::values, readsSignals);
}

bool isSwitched(const Wave& wave)
{
    return wave.when.isSet() || std::ranges::any_of(std::array{wave.count, wave.spacing, wave.every}, readsSignals) ||
           std::ranges::any_of(wave.variants, readsSignals, &Variant::count);
}

/// Whether the player can change what an enemy does, or when. `patterns` lacks those that depend on the player.
bool reactsToPlayer(const EnemyType& type, const Patterns& patterns)
{
    const auto callsRemoved = [&](const Step* step) {
        return step->kind == StepKind::Call && !patterns.contains(step->pattern);
    };
    return type.sentry != Sentry::Off || readsSignals(type.health) ||
           std::ranges::any_of(type.phases, [&](const Phase& phase) {
               return dependsOnPlayer(patterns, phase.steps) ||
                      std::ranges::any_of(std::array{phase.hits, phase.time, phase.bonus}, readsSignals) ||
                      std::ranges::any_of(liveStepsIn(phase.steps), callsRemoved);
           });
}

/// Whether anything but a bomb can come to a cancel step.
bool mayCancelFire(Level level)
{
    for (Token& token : level.tokens)
        token.bomb.clear();
    dropUnusedDefinitions(level);
    const auto cancels = [](const Pattern& pattern) {
        return std::ranges::count(liveStepsIn(pattern.steps), StepKind::Cancel, &Step::kind) > 0;
    };
    return hasEnemyStep(level, StepKind::Cancel) ||
           std::ranges::any_of(std::as_const(level.patterns) | std::views::values, cancels);
}

/// Patterns draw their random numbers by the order in which they start. From this tick the player can change that.
double firstUncertainTick(const Level& level)
{
    const Token& player = *findToken(level, TokenKind::Player);
    double first = Box::far;
    for (const Emitter& emitter : level.emitters) {
        if (!emitter.trigger.isEmpty())
            first = std::min(first, earliestStart(emitter, player));
    }
    Dictionary<bool> reacts;
    for (const auto& [name, type] : level.enemies)
        reacts[name] = reactsToPlayer(type, level.patterns);
    for (const Wave& wave : level.waves) {
        // Emitters go before enemies within a tick.
        if (isArmed(level) || !wave.trigger.isEmpty() || isSwitched(wave) || reacts.value(wave.enemy))
            first = std::min(first, earliestStart(wave, player) + 1);
    }
    return first;
}

} // namespace

Level withCertainFireOnly(Level level)
{
    // A barrier that shifts may stop any bullet, or give cover from it, and a cancel step takes any.
    if (hasShiftingBarrier(level, Blocks::Bullets) || mayCancelFire(level)) {
        level.patterns = {};
        level.emitters.clear();
        level.waves.clear();
    }
    for (const std::string& name : level.enemies.keys())
        level.enemies[name].hurts = false;
    const Patterns all = level.patterns;
    for (const std::string& name : all.keys()) {
        if (dependsOnPlayer(all, name) || !allSignalsIn(patternWithCallees(all, name)).isEmpty())
            level.patterns.remove(name);
    }

    // What is silenced still starts, with a pattern that is not there, so that the others keep their order.
    std::string silence;
    while (all.contains(silence))
        silence += '-';
    const double uncertain = firstUncertainTick(level);
    for (Emitter& emitter : level.emitters) {
        if (emitter.sentry != Sentry::Off || !emitter.trigger.isEmpty() || isSwitched(emitter) ||
            emitter.start >= uncertain)
            emitter.pattern = silence;
    }
    if (uncertain == Box::far)
        return level;
    // Waves that begin earlier would have taken their turns among the emitters.
    for (const Wave& wave : std::as_const(level.waves)) {
        for (Emitter& emitter : level.emitters) {
            if (emitter.start > wave.start)
                emitter.pattern = silence;
        }
    }
    level.waves.clear();
    return level;
}

} // namespace gloam
