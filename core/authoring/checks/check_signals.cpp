#include "core/authoring/checks/checks.h"
#include "core/authoring/solver/prospects.h"
#include "core/base/spelling.h"
#include "core/base/translate.h"
#include "core/level/references.h"
#include "core/level/wiring.h"
#include "core/pattern/parser.h"
#include "core/pattern/scope.h"
#include "core/pattern/signals.h"
#include "core/pattern/survey.h"

#include <set>

namespace gloam {
namespace {

/// Empty unless one of `known` is so like `name` that it may have been meant.
std::optional<std::string> likelyMeantBy(const std::string& name, const Strings& known)
{
    const std::string nearest = nearestWord(name, known);
    const int letters = int(name.size());
    const bool isNear = editDistance(name, nearest) <= std::min(letters - 1, std::max(2, letters / 3));
    return isNear && nearest != name ? std::optional(nearest) : std::nullopt;
}

Strings variablesIn(const List<Step>& steps)
{
    Strings names;
    for (const Step* step : liveStepsIn(steps)) {
        if (step->kind == StepKind::Set)
            names += step->values.keys();
        if (!step->counter.empty())
            names.append(step->counter);
    }
    return names;
}

class SignalCheck {
    GLOAM_TRANSLATION_CONTEXT(SignalCheck)

public:
    explicit SignalCheck(const Level& level) : m_level(level)
    {
        dropUnusedDefinitions(m_level);
        m_set = signalsSetBy(m_level);
    }

    List<Problem> run()
    {
        const Level& level = m_level;
        forEachObject(level, [&](const auto& object) { checkReads(object); });
        for (const auto& [name, pattern] : level.patterns)
            checkReads(name, pattern);
        for (const auto& [name, type] : level.enemies)
            checkReads(name, type);

        for (const Zone& zone : level.zones)
            checkUse(zone.sets, pointOn(zone), zone.id);
        for (const auto& [name, type] : level.enemies) {
            const Wave& wave = firstWaveOf(name);
            for (const std::string& signal : signalsSetBy(Fragment{.enemies = {{name, type}}}))
                checkUse(signal, wave.at, wave.id);
        }
        for (const auto& [name, pattern] : level.patterns) {
            for (const std::string& signal : signalsSetBy(Fragment{.patterns = {{name, pattern}}})) {
                const Emitter* emitter = firstEmitterOf(name);
                checkUse(signal, emitter ? std::optional(emitter->at) : std::nullopt, emitter ? emitter->id : noId);
            }
        }
        return m_problems;
    }

private:
    const Wave& firstWaveOf(const std::string& enemy) const
    {
        return *std::ranges::find(m_level.waves, enemy, &Wave::enemy);
    }

    /// Null if none runs it.
    const Emitter* firstEmitterOf(const std::string& pattern) const
    {
        const auto found = std::ranges::find_if(m_level.emitters, [&](const Emitter& emitter) {
            return patternWithCallees(m_level.patterns, emitter.pattern).contains(pattern);
        });
        return found == m_level.emitters.end() ? nullptr : &*found;
    }

    /// What an expression with that sight can read.
    Strings namesSeenWith(script::Scope::Sight sight) const
    {
        return m_set + Strings{std::string(Signals::bonusesLeftName), std::string(Signals::enemiesLeftName)} +
               script::Scope({}, sight).names();
    }

    Strings unsetSignalsOf(ConstRecord record)
    {
        Strings names = signalsReadBy(record);
        m_read.insert(names.begin(), names.end());
        names.removeIf([&](const std::string& name) { return m_set.contains(name); });
        return names;
    }

    Problem& reportUnset(std::string message, const std::optional<std::string>& meant)
    {
        if (meant) //: Two sentences.
            message = tr("%1 %2").arg(message, tr("Did you mean \"%1\"?").arg(*meant));
        return m_problems.append({"signal-unset", Severity::Warning, message});
    }

    template <class T> void checkReads(const T& object)
    {
        if (hasTrait<T, Indexed::Yes> && !hasCondition(object))
            return; // there may be a great many, and they have no other expressions
        for (const std::string& name : unsetSignalsOf(ConstRecord::of(object))) {
            const std::optional<std::string> meant = likelyMeantBy(name, namesSeenWith(script::Scope::Sight::Tick));
            Problem& problem = reportUnset(tr("Nothing sets the signal \"%1\", so it is always 0.").arg(name), meant);
            problem.at = pointOn(object);
            problem.object = object.id;
            if (meant && (script::namesIn(object.when) + script::namesIn(object.motion->movesWhen)).contains(name)) {
                problem.fix = Fix{.text = tr("Change it to \"%1\"").arg(*meant),
                                  .action = Fix::Action::Respell,
                                  .object = object.id,
                                  .misspelt = name,
                                  .meant = *meant};
            }
        }
    }

    void checkReads(const std::string& patternName, const Pattern& pattern)
    {
        for (const std::string& name : unsetSignalsOf(ConstRecord::of(pattern))) {
            const Strings known =
                pattern.params.keys() + variablesIn(pattern.steps) + namesSeenWith(script::Scope::Sight::Run);
            Problem& problem = reportUnset(
                tr("The pattern \"%1\" reads the signal \"%2\", which nothing sets.").arg(patternName, name),
                likelyMeantBy(name, known));
            if (const Emitter* emitter = firstEmitterOf(patternName)) {
                problem.at = emitter->at;
                problem.object = emitter->id;
            }
        }
    }

    void checkReads(const std::string& enemy, const EnemyType& type)
    {
        for (const std::string& name : unsetSignalsOf(ConstRecord::of(type))) {
            Strings known = namesSeenWith(script::Scope::Sight::Run);
            for (const Phase& phase : type.phases)
                known += variablesIn(phase.steps);
            Problem& problem =
                reportUnset(tr("The enemy type \"%1\" reads the signal \"%2\", which nothing sets.").arg(enemy, name),
                            likelyMeantBy(name, known));
            problem.at = firstWaveOf(enemy).at;
            problem.object = firstWaveOf(enemy).id;
        }
    }

    void checkUse(const std::string& signal, std::optional<Vec2> at, Id setter)
    {
        if (!signal.empty() && !m_read.contains(signal)) {
            m_problems.append({"signal-unread", Severity::Warning,
                               tr("Nothing reads the signal \"%1\", so setting it does nothing.").arg(signal), at,
                               setter});
        }
    }

    Level m_level; // with only the patterns and enemy types that are in use
    Strings m_set;
    std::set<std::string> m_read;
    List<Problem> m_problems;
};

} // namespace

List<Problem> checkSignals(const Level& level)
{
    return SignalCheck(level).run();
}

} // namespace gloam
