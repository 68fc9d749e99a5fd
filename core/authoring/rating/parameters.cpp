#include "core/authoring/rating/parameters.h"

#include "core/base/error.h"
#include "core/pattern/expression.h"

namespace gloam {
namespace {

/// Calls `visit` with the pattern, the giver and the values, always in the same order.
template <class SomeLevel, class Visit> void forEachParameterList(SomeLevel& level, Visit visit)
{
    const auto visitSteps = [&](auto& steps, const std::string& giver) {
        forEachStep(steps, [&](auto& step) { visit(step.pattern, giver, step.params); });
    };
    for (auto& [name, pattern] : level.patterns) {
        visit(name, std::string(), pattern.params);
        visitSteps(pattern.steps, name);
    }
    for (auto& emitter : level.emitters) {
        const std::string numbered = translate("Parameter", "Emitter %1").arg(emitter.id);
        visit(emitter.pattern, emitter.name.empty() ? numbered : emitter.name, emitter.params);
    }
    for (auto& [name, type] : level.enemies) {
        for (auto& phase : type.phases)
            visitSteps(phase.steps, phase.name.empty() ? name : phase.name);
    }
}

} // namespace

List<Parameter> parametersOf(const Level& level)
{
    List<Parameter> parameters;
    int place = 0;
    forEachParameterList(level, [&](const std::string& pattern, const std::string& giver, const Bindings& values) {
        for (const auto& [name, value] : values)
            parameters.append({pattern, name, giver, place, value});
        ++place;
    });
    return parameters;
}

void setParameter(Level& level, const Parameter& parameter, const Expression& value)
{
    int place = 0;
    forEachParameterList(level, [&](const std::string&, const std::string&, Bindings& values) {
        if (place++ == parameter.place)
            values[parameter.name] = value;
    });
}

std::optional<double> valueOn(Difficulty difficulty, const Parameter& parameter)
{
    if (!standsAlone(parameter.value))
        return {};
    try {
        Random random;
        return evaluate(parameter.value, Tuning::of(difficulty), random);
    } catch (const Error&) {
        return {};
    }
}

} // namespace gloam
