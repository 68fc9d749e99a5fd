#include "core/pattern/survey.h"

#include "core/pattern/parser.h"
#include "core/pattern/program.h"

#include <set>

namespace gloam {
namespace {

bool readsPlayer(const script::Formula& formula)
{
    return std::ranges::any_of(formula.terms, [](const script::Term& term) {
        return term.kind == script::Term::Kind::Sense && script::isAboutPlayer(script::Sense(term.index));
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
                                          &volley.lifetime, &volley.length, &volley.glow},
                               [](const script::Formula* formula) { return readsPlayer(*formula); });
}

bool programReadsPlayer(const script::Program& program)
{
    const auto needsPlayer = [](const script::Action& action) {
        return action.step.kind == StepKind::Chase || action.step.kind == StepKind::Say ||
               std::ranges::any_of(action.arguments, readsPlayer);
    };
    return !program.signals.isEmpty() || std::ranges::any_of(program.code, instructionReadsPlayer) ||
           std::ranges::any_of(program.volleys, volleyReadsPlayer) || std::ranges::any_of(program.actions, needsPlayer);
}

/// The steps that a run of pattern `name` can come to, in it and in its callees.
std::vector<const Step*> liveStepsOf(const Patterns& patterns, const std::string& name)
{
    std::vector<const Step*> live;
    Strings callees{name};
    for (std::ptrdiff_t next = 0; next < callees.size(); ++next) {
        const Pattern* pattern = patterns.find(callees[next]);
        if (!pattern)
            continue;
        for (const Step* step : liveStepsIn(pattern->steps)) {
            live.push_back(step);
            if (step->kind == StepKind::Call && !callees.contains(step->pattern))
                callees.append(step->pattern);
        }
    }
    return live;
}

/// Each way in which a run of pattern `name` gives a value to a name.
List<Bindings> assignmentsOf(const Patterns& patterns, const std::string& name, const Bindings& params)
{
    List<Bindings> all{params, patterns.value(name).params};
    for (const Step* step : liveStepsOf(patterns, name)) {
        if (step->kind == StepKind::Set)
            all.append(step->values);
        else if (step->kind == StepKind::Call)
            all += {step->params, patterns.value(step->pattern).params};
    }
    return all;
}

/// `pending` and every name whose value flows from one of them: taint spread along assignments. Scopes are ignored,
/// which can only add names.
std::set<std::string> dependentsOf(Strings pending, const List<Bindings>& assignments)
{
    Dictionary<Strings> users;
    for (const Bindings& bindings : assignments) {
        for (const auto& [name, expression] : bindings) {
            for (const std::string& used : script::namesIn(expression))
                users[used].append(name);
        }
    }
    std::set<std::string> reached;
    while (!pending.isEmpty()) {
        const std::string name = pending.takeLast();
        if (!reached.contains(name))
            pending += users.value(name);
        reached.insert(name);
    }
    return reached;
}

std::set<std::string> uncertainNames(const List<Bindings>& assignments)
{
    return dependentsOf({"rand", "random", "tick", "self_x", "self_y", "self_angle", "self_speed", "player_x",
                         "player_y", "player_angle", "player_distance"},
                        assignments);
}

bool mentionsAny(const Expression& expression, const std::set<std::string>& names)
{
    return std::ranges::any_of(script::namesIn(expression),
                               [&](const std::string& name) { return names.contains(name); });
}

/// How many bullets or rounds the step makes, if it has such a number.
Expression countOf(const Step* step)
{
    if (step->kind == StepKind::Fire && step->shape != ShotShape::Single)
        return step->count;
    if (step->kind == StepKind::If)
        return step->test;
    return step->kind == StepKind::Repeat ? step->times : Expression{};
}

void cutWaits(List<Step>& steps, const std::set<std::string>& uncertain)
{
    forEachStep(steps, [&](Step& step) {
        if (step.kind == StepKind::Wait && (step.until.isSet() || mentionsAny(step.ticks, uncertain)))
            step.ticks = step.until = {};
    });
}

void collectLiveSteps(const List<Step>& steps, bool entersBullets, std::vector<const Step*>& live)
{
    for (const Step& step : steps) {
        if (step.muted)
            continue;
        live.push_back(&step);
        if (step.holdsSteps() && (entersBullets || step.kind != StepKind::Fire))
            collectLiveSteps(step.steps, entersBullets, live);
        if (step.kind == StepKind::If)
            collectLiveSteps(step.otherwise, entersBullets, live);
    }
}

} // namespace

bool dependsOnPlayer(const Patterns& patterns, const std::string& name)
{
    return programReadsPlayer(script::compile(patterns, {name}, {}));
}

bool dependsOnPlayer(const Patterns& patterns, const List<Step>& steps)
{
    return programReadsPlayer(script::compile(patterns, {}, {}, {{std::string(), {steps}}}));
}

std::vector<const Step*> liveStepsIn(const List<Step>& steps)
{
    std::vector<const Step*> live;
    collectLiveSteps(steps, true, live);
    return live;
}

std::vector<const Step*> ownStepsIn(const List<Step>& steps)
{
    std::vector<const Step*> own;
    collectLiveSteps(steps, false, own);
    return own;
}

bool hasStep(const Patterns& patterns, const std::string& name, StepKind kind)
{
    return std::ranges::count(liveStepsOf(patterns, name), kind, &Step::kind) > 0;
}

bool hasUncertainCount(const Patterns& patterns, const std::string& name, const Bindings& params)
{
    const std::set<std::string> uncertain = uncertainNames(assignmentsOf(patterns, name, params));
    const auto isUncertain = [&](const Expression& count) { return mentionsAny(count, uncertain); };
    return std::ranges::any_of(liveStepsOf(patterns, name), isUncertain, countOf);
}

bool hasCountThatTestsDifficulty(const Patterns& patterns, const std::string& name, const Bindings& params)
{
    const List<Bindings> assignments = assignmentsOf(patterns, name, params);
    const std::set<std::string> byDifficulty = dependentsOf({"difficulty", "rank"}, assignments);
    const auto isTest = [&](const Expression& expression) {
        return holdsTest(expression) && mentionsAny(expression, byDifficulty);
    };
    Strings results;
    for (const Bindings& bindings : assignments) {
        for (const auto& [variable, expression] : bindings) {
            if (isTest(expression))
                results.append(variable);
        }
    }
    const std::set<std::string> tested = dependentsOf(results, assignments);
    const auto restsOnTest = [&](const Expression& count) { return isTest(count) || mentionsAny(count, tested); };
    return std::ranges::any_of(liveStepsOf(patterns, name), restsOnTest, countOf);
}

Patterns withUncertainWaitsCut(Patterns patterns, const std::string& name, const Bindings& params)
{
    const std::set<std::string> uncertain = uncertainNames(assignmentsOf(patterns, name, params));
    std::set<std::string> run{name};
    for (const Step* step : liveStepsOf(patterns, name)) {
        if (step->kind == StepKind::Call && patterns.contains(step->pattern))
            run.insert(step->pattern);
    }
    for (const std::string& each : run)
        cutWaits(patterns[each].steps, uncertain);
    return patterns;
}

std::optional<std::string> missingCallee(const Patterns& patterns, const std::string& name)
{
    for (const Step* step : liveStepsOf(patterns, name)) {
        if (step->kind == StepKind::Call && !patterns.contains(step->pattern))
            return step->pattern;
    }
    return {};
}

} // namespace gloam
