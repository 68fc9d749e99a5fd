#include "core/authoring/checks/checks.h"
#include "core/authoring/solver/prospects.h"
#include "core/barrage/barrage.h"
#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/level/references.h"
#include "core/pattern/parser.h"
#include "core/pattern/survey.h"

#include <ranges>
#include <set>

namespace gloam {
namespace {

constexpr int ticksToWatch = 3600;
constexpr int ticksToWaitForAShot = 36'000;
constexpr Work workForAllTrials = 400'000'000; // shared out evenly; a trial ends with the tick that passes its share
constexpr Work workForRetrials = 900'000'000;  // for the uses with a tick that is longer than a share

/// An emitter, a weapon of the player's or a step of a wave's enemy, that runs a pattern.
struct PatternUse {
    std::string pattern;
    Bindings params;
    Vec2 at;
    double direction = 0;
    Id object = noId;
    int ticks = limits::ticks; // how long it runs
    bool standsAlone = true;   // it can be tried without the steps round it
};

class PatternCheck {
    GLOAM_TRANSLATION_CONTEXT(PatternCheck)

public:
    PatternCheck(const Level& level, Progress& progress) : m_level(level), m_progress(progress) {}

    List<Problem> run()
    {
        for (const Emitter& emitter : m_level.emitters) {
            add({emitter.pattern, emitter.params, emitter.at, emitter.direction, emitter.id,
                 emitter.end ? std::max(0, *emitter.end - emitter.start) : limits::ticks});
        }
        for (const Wave& wave : m_level.waves)
            add(wave);
        if (const Token* player = findToken(m_level, TokenKind::Player))
            addWeapons(*player);
        if (m_uses.isEmpty())
            return m_problems;
        for (const Difficulty difficulty : difficulties)
            m_barrages.emplace_back(m_level.patterns, Tuning::of(difficulty), 1);
        // The slow ones go last, so that they cannot use up the work before a plain fault in another is found.
        List<PatternUse> slow;
        for (const PatternUse& use : std::as_const(m_uses)) {
            const bool isFinished = check(use, Budget({.work = 2 * workForAllTrials / m_uses.size()}, &m_progress));
            if (!isFinished)
                slow.append(use);
        }
        const Budget forRetrials({.work = workForRetrials}, &m_progress);
        for (const PatternUse& use : std::as_const(slow)) {
            const bool isFinished = check(use, forRetrials);
            if (!isFinished) {
                report(use, "pattern-slow", Severity::Warning,
                       tr("The pattern \"%1\" is so much work that it was not checked in full.").arg(use.pattern));
            }
        }
        return m_problems;
    }

private:
    bool has(const PatternUse& use, StepKind kind) const { return hasStep(m_level.patterns, use.pattern, kind); }

    void addWeapons(const Token& player)
    {
        constexpr double up = -90;
        for (const std::string& weapon : {player.shot, player.bomb}) {
            if (!weapon.empty())
                add({weapon, {}, player.at, up, player.id});
        }
    }

    void add(const Wave& wave)
    {
        if (!m_level.enemies.contains(wave.enemy)) {
            m_problems.append({"enemy-missing", Severity::Error,
                               tr("The level has no enemy type \"%1\".").arg(wave.enemy), wave.at, wave.id});
            return;
        }
        const Vec2 inside = nearestIn(m_level.arena(), wave.at);
        for (const Phase& phase : m_level.enemies.find(wave.enemy)->phases) {
            for (const Step* step : liveStepsIn(phase.steps)) {
                if (step->kind != StepKind::Start && step->kind != StepKind::Call)
                    continue;
                add({step->pattern, step->params, inside, constantOf(step->direction).value_or(90), wave.id,
                     limits::ticks, isGunThatStandsAlone(*step)});
            }
        }
    }

    /// Of the uses with one pattern, the same values and the same time to run, only the first is tried.
    void add(const PatternUse& use)
    {
        if (!m_level.patterns.contains(use.pattern)) {
            report(use, "pattern-missing", Severity::Error, tr("The level has no pattern \"%1\".").arg(use.pattern));
            return;
        }
        std::vector<std::string> key{use.pattern, std::to_string(int(use.standsAlone)),
                                     std::to_string(std::min(use.ticks, ticksToWaitForAShot))};
        for (const auto& [name, value] : use.params)
            key.insert(key.end(), {name, value.text});
        if (m_tried.insert(key).second)
            m_uses.append(use);
    }

    /// False if the budget ran out.
    bool check(const PatternUse& use, const Budget& budget)
    {
        try {
            if (const std::optional<std::string> callee = missingCallee(m_level.patterns, use.pattern)) {
                report(use, "pattern-missing", Severity::Error,
                       tr("The pattern \"%1\" calls \"%2\", which the level does not have.").arg(use.pattern, *callee));
            } else if (use.standsAlone) {
                checkSilence(use, budget);
            }
        } catch (const BudgetSpent&) {
            return false;
        } catch (const Error& error) {
            report(use, "pattern-runaway", Severity::Error, tr("A script runs away: %1").arg(error.cause()));
        }
        return true;
    }

    void checkSilence(const PatternUse& use, const Budget& budget)
    {
        const Strings signals = signalsOf(use);
        const List<Difficulty> silent = difficultiesWhere([&](Difficulty each) {
            if (!signals.isEmpty())
                return !mayFireWith(signals, use, each, budget);
            return !fires(use, m_barrages[std::size_t(each)], budget) && !mayFireInAnotherRun(use, each, budget);
        });
        if (has(use, StepKind::Cancel) || has(use, StepKind::Signal))
            return; // it has other work than firing
        if (silent.size() == std::ssize(difficulties)) {
            report(use, "pattern-silent", Severity::Warning, tr("The pattern \"%1\" never fires.").arg(use.pattern));
        } else if (!silent.isEmpty() && !hasCountThatTestsDifficulty(m_level.patterns, use.pattern, use.params)) {
            report(
                use, "pattern-silent", Severity::Warning,
                tr("The pattern \"%1\" fires nothing on some difficulties (%2).").arg(use.pattern, labelsOf(silent)));
        }
    }

    Strings signalsOf(const PatternUse& use) const
    {
        Strings names = allSignalsIn(patternWithCallees(m_level.patterns, use.pattern));
        for (const auto& [name, value] : use.params)
            names += script::parseCondition(value, {}).signals;
        return names;
    }

    /// A pattern that reads signals may fire for some value of them. It is taken to run away only if it does so both
    /// with all of them at 0 and with all at 1.
    bool mayFireWith(const Strings& signals, const PatternUse& use, Difficulty difficulty, const Budget& budget) const
    {
        try {
            fires(use, m_barrages[std::size_t(difficulty)], budget);
        } catch (const Error&) {
            Signals raised{.bonusesLeft = 1, .enemiesLeft = 1};
            for (const std::string& name : signals)
                raised.named[name] = 1;
            fires(use, m_barrages[std::size_t(difficulty)], budget, raised);
        }
        return use.ticks > 0 && has(use, StepKind::Fire);
    }

    bool mayFireInAnotherRun(const PatternUse& use, Difficulty difficulty, const Budget& budget) const
    {
        if (use.ticks == 0 || !has(use, StepKind::Fire))
            return false;
        if (hasUncertainCount(m_level.patterns, use.pattern, use.params))
            return true;
        const Patterns hurried = withUncertainWaitsCut(m_level.patterns, use.pattern, use.params);
        return hurried != m_level.patterns && fires(use, Barrage(hurried, Tuning::of(difficulty), 1), budget);
    }

    /// Runs it with no walls. True also if it may yet fire when the trial ends. Throws an Error if it runs away.
    bool fires(const PatternUse& use, Barrage barrage, const Budget& budget, const Signals& signals = {}) const
    {
        const Token* player = findToken(m_level, TokenKind::Player);
        const Vec2 target = player ? player->at : m_level.size / 2;
        const Surroundings around{
            .signals = signals, .arena = m_level.arena(), .playerBefore = target, .player = target};
        const SourceId source = barrage.start(use.pattern, use.params, use.at, use.direction, signals);
        bool hasFired = false;
        const Work until = budget.workDone() + workForAllTrials / m_uses.size() / std::ssize(m_barrages);
        for (int tick = 0; tick < (hasFired ? ticksToWatch : ticksToWaitForAShot); ++tick) {
            if (tick == use.ticks)
                barrage.stop(source);
            if (!barrage.isRunning(source) && barrage.bullets().size() == 0)
                return hasFired;
            hasFired |= barrage.step(around, budget).shots > 0;
            if (!barrage.warnings().isEmpty())
                throw Error(tr("pattern “%1”: %2").arg(use.pattern, barrage.warnings().first()));
            if (budget.workDone() > until)
                return hasFired || has(use, StepKind::Fire);
        }
        return hasFired;
    }

    void report(const PatternUse& use, const char* code, Severity severity, const std::string& message)
    {
        m_problems.append({code, severity, message, use.at, use.object});
    }

    const Level& m_level;
    Progress& m_progress;
    List<PatternUse> m_uses;
    std::set<std::vector<std::string>> m_tried;
    std::vector<Barrage> m_barrages; // one for each difficulty, with nothing started
    List<Problem> m_problems;
};

} // namespace

bool isGunThatStandsAlone(const Step& step)
{
    return step.kind == StepKind::Start && std::ranges::all_of(step.params | std::views::values, standsAlone);
}

List<Problem> checkPatterns(const Level& level, Progress& progress)
{
    return PatternCheck(level, progress).run();
}

} // namespace gloam
