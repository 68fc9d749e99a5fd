#include "core/pattern/expression.h"

#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/pattern/parser.h"
#include "core/schema/validate.h"

namespace gloam {
namespace {

void checkBindings(const Bindings& bindings, const Tuning& tuning)
{
    for (const auto& [name, expression] : bindings) {
        script::checkName(name);
        try {
            checkExpression(expression, {}, tuning);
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

void checkExpression(const Expression& expression, const Strings& names, const Tuning& tuning)
{
    script::parseAlone(expression, tuning, names);
}

void checkExpressions(ConstRecord record, int version)
{
    const Tuning tuning = Tuning::ofVersion(version);
    for (const Field& field : record.schema->fields) {
        try {
            if (field.type == FieldType::Expression && field.role != Role::Condition)
                checkExpression(std::get<Expression>(field.get(record)), {}, tuning);
            else if (field.type == FieldType::Bindings)
                checkBindings(std::get<Bindings>(field.get(record)), tuning);
        } catch (const Error& error) {
            throw error.within(childPath(field, 0, {}));
        }
    }
}

double evaluate(const Expression& expression, const Tuning& tuning, Random& random, const Signals& signals)
{
    const double noVariables = 0;
    const double value =
        script::parseAlone(expression, tuning).value(&noVariables, [&](auto) { return random.unit(); }, signals);
    if (!std::isfinite(value))
        throw Error(translate("Expression", "“%1” is not a finite number").arg(expression.text));
    return value;
}

int wholeNumber(double value, int low)
{
    constexpr double rounding = 1e-9; // so that 0.29 × 100 is 29
    return int(std::clamp(value + rounding, double(low), double(limits::ticks)));
}

std::optional<double> constantOf(const Expression& expression)
{
    const Strings names = script::namesIn(expression);
    if (!expression.isSet() || names.contains("difficulty") || names.contains("rank"))
        return {};
    try {
        const script::Formula formula = script::parseAlone(expression, {});
        return formula.isConstant() ? std::optional(formula.constant) : std::nullopt;
    } catch (const Error&) {
        return {};
    }
}

std::optional<std::array<Expression, 3>> perDifficulty(const Expression& expression)
{
    const std::string_view text = trimmed(expression.text);
    if (!text.starts_with('[') || !text.ends_with(']'))
        return {};
    Strings parts(1);
    int depth = 0;
    for (const char letter : text.substr(1, text.size() - 2)) {
        depth += int(letter == '(' || letter == '[') - int(letter == ')' || letter == ']');
        if (depth < 0)
            return {};
        if (letter == ',' && depth == 0)
            parts.append({});
        else
            parts.last() += letter;
    }
    std::array<Expression, 3> values;
    if (depth != 0 || parts.size() != std::ssize(values))
        return {};
    std::ranges::transform(parts, values.begin(),
                           [](const std::string& part) { return Expression{std::string(trimmed(part))}; });
    return values;
}

Expression perDifficulty(const std::array<Expression, 3>& values)
{
    const auto& [easy, normal, lunatic] = values;
    if (easy == normal && normal == lunatic)
        return easy;
    return {'[' + joined({easy.text, normal.text, lunatic.text}, ", ") + ']'};
}

bool standsAlone(const Expression& expression)
{
    script::Scope scope({}, script::Scope::Sight::TuningOnly);
    return std::ranges::all_of(script::namesIn(expression), [&](const std::string& name) {
        return name == "random" || script::findFunction(name) || scope.find(name);
    });
}

bool drawsRandom(const Expression& expression)
{
    const Strings names = script::namesIn(expression);
    return names.contains("rand") || names.contains("random");
}

bool holdsTest(const Expression& expression)
{
    return script::namesIn(expression).contains("if") || expression.text.find_first_of("<>=[") != std::string::npos;
}

std::string canonicalFormOf(const Expression& expression)
{
    if (!expression.isSet())
        return {};
    // With every name taken for a variable, only the numbers that are written out are folded.
    const Strings names = script::namesIn(expression);
    const script::Formula formula = script::parseAlone(expression, {}, names);
    if (formula.isConstant())
        return Expression::of(formula.constant).text;
    Strings words;
    for (const script::Term& term : formula.terms) {
        switch (term.kind) {
        case script::Term::Kind::Number:
            words.append(Expression::of(term.number).text);
            break;
        case script::Term::Kind::Variable:
            words.append(names[term.index]);
            break;
        case script::Term::Kind::Signal: // none, as every name is a variable
        case script::Term::Kind::Sense:  // the draw that random() makes
            words.append("rand");
            break;
        case script::Term::Kind::Function:
            words.append(std::string(term.function->name) + "()");
            break;
        }
    }
    return joined(words, " ");
}

} // namespace gloam
