#include "core/authoring/checks/checks.h"
#include "core/authoring/solver/combat.h"
#include "core/authoring/solver/prospects.h"
#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/level/indexing.h"
#include "core/level/references.h"
#include "core/pattern/expression.h"
#include "core/pattern/program.h"
#include "core/pattern/survey.h"
#include "core/sim/waves.h"

#include <map>
#include <set>

namespace gloam {
namespace {

constexpr Work workForARehearsal = 2'000'000; // about a minute of an enemy that does little
constexpr Work workForRehearsals = 600'000'000;

List<Expression> expressionsOf(const Wave& wave)
{
    List<Expression> all{wave.count, wave.spacing, wave.every};
    for (const Variant& variant : wave.variants)
        all.append(variant.count);
    return all;
}

/// An enemy's own numbers, and those of its durations that can be worked out without running its steps.
List<Expression> expressionsOf(const EnemyType& type)
{
    List<Expression> all{type.health, type.score};
    for (const Phase& phase : type.phases) {
        std::ranges::copy_if(std::array{phase.hits, phase.time, phase.bonus}, std::back_inserter(all),
                             &Expression::isSet);
        for (const Step* step : liveStepsIn(phase.steps)) {
            if ((isMove(step->kind) || step->kind == StepKind::Wait) && standsAlone(step->ticks))
                all.append(step->ticks);
        }
    }
    return all;
}

/// What is wrong with the first of them that would stop a run, and on which difficulty.
std::optional<std::string> firstFailureAmong(const List<Expression>& expressions)
{
    Random random;
    for (const Difficulty difficulty : difficulties) {
        try {
            for (const Expression& expression : expressions) {
                if (!readsSignals(expression))
                    evaluate(expression, Tuning::of(difficulty), random);
            }
        } catch (const Error& error) {
            return error.within(fieldText(choiceOf(difficulty).label)).message();
        }
    }
    return {};
}

/// What a run takes `expression` for, rounded down. Empty if that is up to chance or to signals.
std::optional<int> certainCount(const Expression& expression, Difficulty difficulty)
{
    if (drawsRandom(expression) || readsSignals(expression))
        return {};
    Random unused;
    return wholeNumber(evaluate(expression, Tuning::of(difficulty), unused), 0);
}

bool maySend(const Wave& wave, Difficulty difficulty)
{
    if (wave.end && *wave.end <= wave.start)
        return false;
    double chanceLeft = 1;
    for (const Variant& variant : wave.variants) {
        if (chanceLeft > 0 && variant.chance > 0 && certainCount(variant.count, difficulty) != 0)
            return true;
        chanceLeft -= variant.chance;
    }
    return chanceLeft > 0 && certainCount(wave.count, difficulty) != 0;
}

List<int> phasesPlayedOn(Difficulty difficulty, const EnemyType& type)
{
    return phasesPlayed(type, std::max(1, certainCount(type.health, difficulty).value_or(limits::ticks)));
}

bool isExit(const Step* step)
{
    return step->kind == StepKind::Leave || step->kind == StepKind::Vanish;
}

/// Whether the enemy may go by itself in that phase.
bool holdsExit(const Phase& phase)
{
    return std::ranges::any_of(ownStepsIn(phase.steps), isExit);
}

bool mayLeave(const EnemyType& type, Difficulty difficulty)
{
    return std::ranges::any_of(phasesPlayedOn(difficulty, type),
                               [&](int phase) { return holdsExit(type.phases[phase]); });
}

bool hasBombThatFires(const Level& level)
{
    const Token* player = findToken(level, TokenKind::Player);
    return player && mayHaveBombs(level) && hasStep(level.patterns, player->bomb, StepKind::Fire);
}

void disarm(List<Step>& steps)
{
    forEachStep(steps, [](Step& step) {
        if (isGunThatStandsAlone(step))
            step = {.kind = StepKind::Wait, .ticks = Expression::of(0)};
    });
}

/// One enemy of `wave` alone, which begins in `phase`. It leaves out the guns that checkPatterns() tries.
Level rehearsalOf(const Level& level, const Wave& wave, int phase)
{
    Level alone;
    alone.size = level.size;
    alone.patterns = level.patterns;
    if (const Token* player = findToken(level, TokenKind::Player))
        alone.tokens = {*player};
    alone.waves.append({.at = wave.at, .enemy = wave.enemy, .path = wave.path, .region = wave.region});
    List<Phase>& phases = alone.enemies[wave.enemy].phases;
    phases = List<Phase>(phase, {.health = 0}); // so that an error has its number
    disarm(phases.append({.steps = level.enemies.find(wave.enemy)->phases[phase].steps}).steps);
    dropUnusedDefinitions(alone);
    return alone;
}

class WaveCheck {
    GLOAM_TRANSLATION_CONTEXT(WaveCheck)

public:
    WaveCheck(const Level& level, Progress& progress) : m_level(level), m_budget({.work = workForRehearsals}, &progress)
    {
    }

    List<Problem> run()
    {
        Dictionary<Wave> firstWaves; // by enemy type
        for (const Wave& wave : m_level.waves) {
            List<Expression> expressions = expressionsOf(wave);
            if (!firstWaves.contains(wave.enemy)) {
                firstWaves[wave.enemy] = wave;
                expressions += expressionsOf(typeOf(wave));
            }
            if (const auto failure = firstFailureAmong(expressions))
                m_problems.append({"expression-fails", Severity::Error, *failure, wave.at, wave.id});
        }
        if (!m_problems.isEmpty())
            return m_problems;
        for (const Wave& wave : m_level.waves)
            checkCount(wave);
        for (const auto& [enemy, wave] : firstWaves) {
            checkPhases(wave);
            checkCardNames(wave);
            rehearse(wave);
        }
        if (goalOf(m_level) == Goal::Boss) {
            checkWeapon();
            checkEnding();
        }
        return m_problems;
    }

private:
    EnemyType typeOf(const Wave& wave) const { return m_level.enemies.value(wave.enemy); }

    void warn(const char* code, const std::string& message, const Wave& wave)
    {
        m_problems.append({code, Severity::Warning, message, wave.at, wave.id});
    }

    void checkCount(const Wave& wave)
    {
        const List<Difficulty> empty = difficultiesWhere([&](Difficulty each) { return !maySend(wave, each); });
        if (empty.size() == std::ssize(difficulties))
            warn("wave-empty", tr("A wave sends no enemy."), wave);
        else if (!empty.isEmpty() && !holdsTest(wave.count))
            warn("wave-empty", tr("A wave sends no enemy on some difficulties (%1).").arg(labelsOf(empty)), wave);
    }

    void checkPhases(const Wave& wave)
    {
        const EnemyType type = typeOf(wave);
        std::map<Difficulty, List<int>> played;
        for (const Difficulty difficulty : difficulties)
            played[difficulty] = phasesPlayedOn(difficulty, type);
        for (int phase = 0; phase < type.phases.size(); ++phase) {
            const List<Difficulty> skipped =
                difficultiesWhere([&](Difficulty each) { return !played[each].contains(phase); });
            if (!skipped.isEmpty())
                warn("phase-skipped", whySkipped(wave, phase, skipped), wave);
            if (skipped.size() < std::ssize(difficulties) && isEndless(type.phases[phase]) &&
                !holdsExit(type.phases[phase]))
                reportEndless(wave, phase);
        }
    }

    using Reason = std::string; // lupdate would take the `std::` of a return type for the class

    Reason whySkipped(const Wave& wave, int phase, const List<Difficulty>& skipped) const
    {
        const EnemyType type = typeOf(wave);
        const List<int> withAmpleHealth = phasesPlayed(type, limits::ticks);
        const auto isRival = [&](int other) {
            return other < phase && !type.phases[other].endsByItself() && !type.phases[phase].endsByItself() &&
                   type.phases[other].health == type.phases[phase].health;
        };
        if (withAmpleHealth.contains(phase) || type.phases[phase].health == 0) {
            return tr("Phase %1 of \"%2\" is skipped, because no hit leaves the enemy within its fraction of health "
                      "(%3).")
                .arg(phase + 1, wave.enemy, labelsOf(skipped));
        }
        if (const auto rival = std::ranges::find_if(withAmpleHealth, isRival); rival != withAmpleHealth.end()) {
            return tr("Phase %1 of \"%2\" never plays, because phase %3 begins at the same fraction of health.")
                .arg(phase + 1, wave.enemy, *rival + 1);
        }
        return tr("Phase %1 of \"%2\" never plays, because no phase leads to it.").arg(phase + 1, wave.enemy);
    }

    /// An enemy that can never be hurt is a fair obstacle, but such a boss is not.
    void reportEndless(const Wave& wave, int phase)
    {
        if (!sendsBosses(m_level, wave))
            return;
        m_problems.append({"phase-endless", goalOf(m_level) == Goal::Boss ? Severity::Error : Severity::Warning,
                           tr("Phase %1 of \"%2\" never ends: it has to be survived, and has no time limit.")
                               .arg(phase + 1, wave.enemy),
                           wave.at, wave.id});
    }

    void checkCardNames(const Wave& wave)
    {
        const EnemyType type = typeOf(wave);
        for (const Phase& phase : type.phases) {
            if (!phase.name.empty() && !m_cardNames.insert(phase.name).second)
                warn("card-name-taken", tr("Two spell cards are named \"%1\".").arg(phase.name), wave);
        }
    }

    /// Runs each phase's steps, to find those that would stop a run.
    void rehearse(const Wave& wave)
    {
        try {
            for (int phase = 0; phase < typeOf(wave).phases.size(); ++phase) {
                const Level alone = rehearsalOf(m_level, wave, phase);
                // Alone, the enemy would see signals that it may never see in the level.
                const List<Step>& steps = alone.enemies.find(wave.enemy)->phases.last().steps;
                if (!(script::checkPhase(steps).signals + allSignalsIn(alone.patterns)).isEmpty())
                    continue;
                for (const Difficulty difficulty : difficulties) {
                    const Work until = m_budget.workDone() + workForARehearsal;
                    World world(alone, indexWalls(alone), {.difficulty = difficulty, .startTick = RunOptions::never});
                    do
                        world.step({}, m_budget);
                    while (m_budget.workDone() < until && (!world.enemies().empty() || world.bulletCount() > 0));
                }
            }
        } catch (const BudgetSpent&) {
            return;
        } catch (const Error& error) {
            m_problems.append({"pattern-runaway", Severity::Error, tr("A script runs away: %1").arg(error.cause()),
                               wave.at, wave.id});
        }
    }

    void checkWeapon()
    {
        if (isArmed(m_level) || hasBombThatFires(m_level))
            return;
        const bool mayBeWon = hasBossThatTimesOut(m_level);
        const auto barsTheWin = [&](const Wave& wave) {
            const bool mayGo = std::ranges::any_of(typeOf(wave).phases, holdsExit);
            return sendsBosses(m_level, wave) && !timesOut(typeOf(wave)) && !(mayBeWon && mayGo);
        };
        if (const auto wave = std::ranges::find_if(m_level.waves, barsTheWin); wave != m_level.waves.end()) {
            m_problems.append({"goal-missing", Severity::Error,
                               tr("The boss \"%1\" cannot be beaten: the player has no shot or beam, and not all of "
                                  "its phases have a time limit.")
                                   .arg(wave->enemy),
                               wave->at, wave->id});
        }
    }

    void checkEnding()
    {
        List<Wave> bossWaves = m_level.waves;
        bossWaves.removeIf([&](const Wave& wave) { return !sendsBosses(m_level, wave); });
        if (bossWaves.isEmpty())
            return; // checkPlacement() says so
        const List<Difficulty> bossless = difficultiesWhere([&](Difficulty each) {
            return std::ranges::none_of(bossWaves, [&](const Wave& wave) { return maySend(wave, each); });
        });
        const Wave& last = *std::ranges::max_element(bossWaves, {}, &Wave::start);
        if (!bossless.isEmpty()) {
            m_problems.append({"goal-missing", Severity::Error,
                               tr("The goal is to beat a boss, but none comes (%1).").arg(labelsOf(bossless)), last.at,
                               last.id});
            return;
        }
        const List<Difficulty> endless = difficultiesWhere([&](Difficulty each) {
            return std::ranges::none_of(bossWaves, [&](const Wave& wave) {
                const bool comesAgain = wave.recurrence != Recurrence::Once && !wave.end;
                return maySend(wave, each) && (comesAgain || !mayLeave(typeOf(wave), each));
            });
        });
        if (!endless.isEmpty()) {
            warn("boss-leaves",
                 tr("The boss \"%1\" can leave unbeaten, and then the level can never be won.").arg(last.enemy), last);
        }
    }

    const Level& m_level;
    const Budget m_budget;
    std::set<std::string> m_cardNames;
    List<Problem> m_problems;
};

} // namespace

List<Problem> checkWaves(const Level& level, Progress& progress)
{
    return WaveCheck(level, progress).run();
}

} // namespace gloam
