#include "core/pattern/survey.h"

#include "core/pattern/parser.h"
#include "core/pattern/program.h"

#include <QMultiHash>
#include <QSet>

namespace gloam {
namespace {

bool readsPlayer(const script::Formula& formula)
{
    return std::ranges::any_of(formula.terms, [](const script::Term& term) {
        return term.kind == script::Term::Kind::Sense && script::Sense(term.index) >= script::Sense::PlayerX;
    });
}

bool instructionReadsPlayer(const script::Instruction& instruction)
{
    const bool turnsToPlayer = instruction.op == script::Op::Change && instruction.aim == Aim::Player &&
                               instruction.channel == script::Channel::Direction && !instruction.perTick;
    return turnsToPlayer || readsPlayer(instruction.amount) || readsPlayer(instruction.ticks);
}

bool volleyReadsPlayer(const script::Volley& volley)
{
    const Step& step = volley.step;
    // A star leaves out the bullets that would appear on the player.
    if (step.aim == Aim::Player || step.origin == ShotOrigin::Player || step.shape == ShotShape::Outside ||
        step.shape == ShotShape::Star || (step.aim == Aim::Last && has(step.quirks, Quirks::FirstShotAims)))
        return true;
    return std::ranges::any_of(std::array{&volley.count, &volley.extent, &volley.skip, &volley.size, &volley.angle,
                                          &volley.speed, &volley.endSpeed, &volley.x, &volley.y, &volley.offset,
                                          &volley.hold, &volley.warning, &volley.hue, &volley.radius, &volley.bounces,
                                          &volley.lifetime},
                               [](const script::Formula* formula) { return readsPlayer(*formula); });
}

void collectLiveSteps(const QList<Step>& steps, std::vector<const Step*>& live, QStringList& callees)
{
    for (const Step& step : steps) {
        if (step.muted)
            continue;
        live.push_back(&step);
        if (step.holdsSteps())
            collectLiveSteps(step.steps, live, callees);
        else if (step.kind == StepKind::Call && !callees.contains(step.pattern))
            callees.append(step.pattern);
    }
}

/// The steps that a run of pattern `name` can come to, in it and in its callees.
std::vector<const Step*> liveStepsOf(const Patterns& patterns, const QString& name)
{
    std::vector<const Step*> live;
    QStringList callees{name};
    for (qsizetype next = 0; next < callees.size(); ++next) {
        if (const auto pattern = patterns.find(callees[next]); pattern != patterns.end())
            collectLiveSteps(pattern->steps, live, callees);
    }
    return live;
}

/// Each way in which a run of pattern `name` gives a value to a name.
QList<Bindings> assignmentsOf(const Patterns& patterns, const QString& name, const Bindings& params)
{
    QList<Bindings> all{params, patterns.value(name).params};
    for (const Step* step : liveStepsOf(patterns, name)) {
        if (step->kind == StepKind::Set)
            all += step->values;
        else if (step->kind == StepKind::Call)
            all += {step->params, patterns.value(step->pattern).params};
    }
    return all;
}

/// The names whose values can differ from run to run: taint spread along assignments, with scopes ignored. That can
/// only add names, so what is left out is certain.
QSet<QString> uncertainNames(const QList<Bindings>& assignments)
{
    QMultiHash<QString, QString> dependents;
    for (const Bindings& bindings : assignments) {
        for (const auto& [name, expression] : bindings.asKeyValueRange()) {
            for (const QString& used : script::namesIn(expression))
                dependents.insert(used, name);
        }
    }
    QStringList pending{"rand",       "random",   "tick",     "self_x",       "self_y",         "self_angle",
                        "self_speed", "player_x", "player_y", "player_angle", "player_distance"};
    QSet<QString> uncertain;
    while (!pending.isEmpty()) {
        const QString name = pending.takeLast();
        if (!uncertain.contains(name))
            pending += dependents.values(name);
        uncertain.insert(name);
    }
    return uncertain;
}

/// What decides how often, or how soon, the steps in and after `step` run.
Expression gateOf(const Step& step)
{
    if (step.kind == StepKind::Fire && step.shape != ShotShape::Single)
        return step.count;
    if (step.kind == StepKind::Repeat)
        return step.times;
    return step.kind == StepKind::Wait ? step.ticks : Expression{};
}

} // namespace

bool dependsOnPlayer(const Patterns& patterns, const QString& name)
{
    const script::Program program = script::compile(patterns, {name}, {});
    return std::ranges::any_of(program.code, instructionReadsPlayer) ||
           std::ranges::any_of(program.volleys, volleyReadsPlayer);
}

bool hasFireStep(const Patterns& patterns, const QString& name)
{
    return std::ranges::count(liveStepsOf(patterns, name), StepKind::Fire, &Step::kind) > 0;
}

bool mayFireInAnotherRun(const Patterns& patterns, const QString& name, const Bindings& params)
{
    const QSet<QString> uncertain = uncertainNames(assignmentsOf(patterns, name, params));
    const auto isUncertain = [&](const QString& used) { return uncertain.contains(used); };
    const auto hasUncertainGate = [&](const Step* step) {
        return std::ranges::any_of(script::namesIn(gateOf(*step)), isUncertain);
    };
    return hasFireStep(patterns, name) && std::ranges::any_of(liveStepsOf(patterns, name), hasUncertainGate);
}

bool testsDifficulty(const Patterns& patterns, const QString& name, const Bindings& params)
{
    QList<Expression> expressions;
    for (const Bindings& bindings : assignmentsOf(patterns, name, params))
        expressions += bindings.values();
    for (const Step* step : liveStepsOf(patterns, name))
        expressions += gateOf(*step);
    return std::ranges::any_of(expressions, [](const Expression& expression) { return testsDifficulty(expression); });
}

std::optional<QString> missingCallee(const Patterns& patterns, const QString& name)
{
    for (const Step* step : liveStepsOf(patterns, name)) {
        if (step->kind == StepKind::Call && !patterns.contains(step->pattern))
            return step->pattern;
    }
    return {};
}

} // namespace gloam
