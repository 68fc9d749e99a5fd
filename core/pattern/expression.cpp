#include "core/pattern/expression.h"

#include "core/base/error.h"
#include "core/pattern/parser.h"

#include <QCoreApplication>

namespace gloam {

Tuning Tuning::of(Difficulty difficulty)
{
    constexpr std::array ranks{0.25, 0.5, 1.0};
    return {difficulty, ranks[std::size_t(difficulty)]};
}

void checkExpression(const Expression& expression, const QStringList& names)
{
    script::parseAlone(expression, {}, names);
}

void checkBindings(const Bindings& bindings, const QStringList& names)
{
    for (const auto& [name, expression] : bindings.asKeyValueRange()) {
        script::checkName(name);
        try {
            checkExpression(expression, names);
        } catch (const Error& error) {
            throw error.within(name);
        }
    }
}

double evaluate(const Expression& expression, const Tuning& tuning, Random& random, const QMap<QString, double>& names)
{
    const double value =
        script::parseAlone(expression, tuning, names.keys()).value(names.values().constData(), [&](auto) {
            return random.unit();
        });
    if (!std::isfinite(value))
        throw Error(QCoreApplication::translate("Expression", "“%1” is not a finite number").arg(expression.text));
    return value;
}

std::optional<double> constantOf(const Expression& expression)
{
    const QStringList names = script::namesIn(expression);
    if (!expression.isSet() || names.contains("difficulty") || names.contains("rank"))
        return {};
    try {
        const script::Formula formula = script::parseAlone(expression, {});
        return formula.isConstant() ? std::optional(formula.constant) : std::nullopt;
    } catch (const Error&) {
        return {};
    }
}

} // namespace gloam
