#include "core/pattern/expression.h"

#include "core/base/error.h"
#include "core/base/validate.h"
#include "core/pattern/parser.h"

#include <QCoreApplication>

namespace gloam {
namespace {

void checkBindings(const Bindings& bindings)
{
    for (const auto& [name, expression] : bindings.asKeyValueRange()) {
        script::checkName(name);
        try {
            checkExpression(expression);
        } catch (const Error& error) {
            throw error.within(name);
        }
    }
}

} // namespace

Tuning Tuning::of(Difficulty difficulty)
{
    constexpr std::array ranks{0.25, 0.5, 1.0};
    return {difficulty, ranks[std::size_t(difficulty)]};
}

void checkExpression(const Expression& expression, const QStringList& names)
{
    script::parseAlone(expression, {}, names);
}

void checkExpressions(ConstRecord record)
{
    for (const Field& field : record.schema->fields) {
        try {
            if (field.type == FieldType::Expression)
                checkExpression(std::get<Expression>(field.get(record)));
            else if (field.type == FieldType::Bindings)
                checkBindings(std::get<Bindings>(field.get(record)));
        } catch (const Error& error) {
            throw error.within(childPath(field, 0, {}));
        }
    }
}

double evaluate(const Expression& expression, const Tuning& tuning, Random& random)
{
    const double noVariables = 0;
    const double value =
        script::parseAlone(expression, tuning).value(&noVariables, [&](auto) { return random.unit(); });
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
