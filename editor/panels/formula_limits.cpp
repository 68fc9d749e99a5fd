#include "editor/panels/formula_limits.h"

#include "core/base/error.h"
#include "core/pattern/expression.h"
#include "editor/tools/typed_number.h"

#include <map>

namespace gloam {

std::optional<double> leastOf(const Expression& expression)
{
    Random unused(0);
    double least = Box::far;
    try {
        for (const Difficulty difficulty : difficulties) {
            Tuning tuning = Tuning::of(difficulty);
            for (const double random : {0.0, 0.999}) {
                tuning.fixedRandom = random;
                least = std::min(least, evaluate(expression, tuning, unused));
            }
        }
    } catch (const Error&) {
        return {};
    }
    return least;
}

double usefulMinimum(const Field& field)
{
    static const std::map<std::string_view, double> byName{{"bounces", 0},  {"count", 1},  {"every", 1}, {"health", 1},
                                                           {"lifetime", 1}, {"radius", 1}, {"sides", 3}, {"size", 1},
                                                           {"skip", 1},     {"ticks", 1},  {"times", 1}};
    if (const auto found = byName.find(field.name); found != byName.end())
        return found->second;
    return field.unit == Unit::Ticks ? 0 : -Box::far;
}

double usefulMinimum(const QList<Step>& steps, const QString& parameter)
{
    const Value name = Expression{parameter};
    double minimum = -Box::far;
    for (const Step& step : steps) {
        for (const Field& field : Step::schema().fields) {
            const ConstRecord record = ConstRecord::of(step);
            if (field.type == FieldType::Expression && field.applies(record) && field.get(record) == name)
                minimum = std::max(minimum, usefulMinimum(field));
        }
        minimum = std::max(minimum, usefulMinimum(step.steps, parameter));
    }
    return minimum;
}

Expression nudgedAbove(double minimum, const Field& field, const Expression& expression, double by)
{
    const double allowed = std::min(minimum, leastOf(expression).value_or(minimum));
    const double step = dragStep(field, expression);
    for (int dropped = 0; dropped * step < std::abs(by); ++dropped) {
        Expression changed = nudged(field, expression, by - std::copysign(dropped * step, by));
        if (leastOf(changed).value_or(allowed) >= allowed)
            return changed;
    }
    return expression;
}

} // namespace gloam
