#include "core/pattern/survey.h"

#include "core/pattern/parser.h"
#include "core/pattern/program.h"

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

bool isUncertain(const Expression& expression)
{
    return std::ranges::any_of(script::namesIn(expression), [](const QString& name) {
        return name == "rand" || name == "random" || name == "tick" || name.startsWith("player_");
    });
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

bool hasUncertainCount(const Patterns& patterns, const QString& name)
{
    return std::ranges::any_of(liveStepsOf(patterns, name), [](const Step* step) {
        return (step->kind == StepKind::Repeat && isUncertain(step->times)) ||
               (step->kind == StepKind::Fire && step->shape != ShotShape::Single && isUncertain(step->count));
    });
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
