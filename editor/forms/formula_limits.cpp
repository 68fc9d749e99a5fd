#include "editor/forms/formula_limits.h"

#include "core/base/error.h"
#include "core/pattern/parser.h"
#include "editor/ui/typed_number.h"

#include <numeric>

namespace gloam {
namespace {

/// The names that are known before play, with their values on each difficulty and with `rand` at either end.
class KnownNames {
public:
    /// What any script sees as it starts.
    static KnownNames atStart()
    {
        KnownNames names;
        for (const char* name : {"age", "index", "tick"})
            names.m_values[name] = {};
        return names;
    }

    std::optional<double> leastOf(const Expression& expression) const
    {
        const std::optional<Cases> cases = casesOf(expression);
        return cases ? std::optional(std::ranges::min(*cases)) : std::nullopt;
    }

    /// Gives `name` the value that `expression` has in `scope`.
    void assign(const std::string& name, const Expression& expression, const KnownNames& scope)
    {
        if (const std::optional<Cases> cases = scope.casesOf(expression))
            m_values[name] = *cases;
        else
            m_values.remove(name);
    }

    /// Assigns each of `bindings` but those that are `overridden`. They may use each other.
    void assign(const Bindings& bindings, const Bindings& overridden = {})
    {
        for (const std::string& name : script::inOrderOfUse(bindings)) {
            if (!overridden.contains(name))
                assign(name, bindings.value(name), *this);
        }
    }

private:
    using Cases = std::array<double, 2 * difficulties.size()>;

    std::optional<Cases> casesOf(const Expression& expression) const
    {
        Strings names = script::namesIn(expression);
        names.removeIf([this](const std::string& name) { return !m_values.contains(name); });
        Cases cases{};
        for (std::size_t index = 0; index < cases.size(); ++index) {
            const double random = index % 2 == 0 ? 0 : 0.999;
            std::vector<double> variables;
            for (const std::string& name : std::as_const(names))
                variables.push_back(m_values.value(name)[index]);
            try {
                const script::Formula formula =
                    script::parseAlone(expression, Tuning::of(difficulties[index / 2]), names);
                if (!formula.signals.isEmpty())
                    return {};
                cases[index] = formula.value(variables.data(), [=](script::Sense) { return random; });
            } catch (const Error&) {
                return {};
            }
            if (!std::isfinite(cases[index]))
                return {};
        }
        return cases;
    }

    Dictionary<Cases> m_values;
};

double shortfallWith(const KnownNames& names, const Field& field, const Value& value)
{
    const auto* expression = std::get_if<Expression>(&value);
    if (!expression || (!field.usefulMinimum && field.unit != Unit::Ticks))
        return 0;
    const double minimum = field.usefulMinimum.value_or(0);
    return std::max(0.0, minimum - names.leastOf(*expression).value_or(minimum));
}

/// Goes through steps as a run first would, with the names that each of them sees.
class ShortfallWalk {
public:
    explicit ShortfallWalk(const Patterns& patterns) : m_patterns(patterns) {}

    double ofPattern(const Pattern& pattern, const Bindings& arguments = {}, const KnownNames& caller = {})
    {
        KnownNames names = KnownNames::atStart();
        for (const auto& [name, expression] : arguments)
            names.assign(name, expression, caller);
        names.assign(pattern.params, arguments);
        return ofSteps(pattern.steps, names);
    }

private:
    double ofSteps(const List<Step>& steps, KnownNames names)
    {
        double sum = 0;
        for (const Step& step : steps) {
            const ConstRecord record = ConstRecord::of(step);
            for (const Field& field : Step::schema().fields) {
                if (field.type == FieldType::Expression && field.applies(record))
                    sum += shortfallWith(names, field, field.get(record));
            }
            if (step.kind == StepKind::Set)
                names.assign(step.values);
            else if (step.kind == StepKind::Call)
                sum += ofCall(step, names);
            else if (step.holdsSteps())
                sum += ofBody(step, names);
        }
        return sum;
    }

    double ofBody(const Step& step, KnownNames names)
    {
        if (step.kind == StepKind::Repeat) {
            for (const std::string& counter : {std::string("i"), step.counter})
                names.assign(counter, Expression::of(0), {});
        }
        return ofSteps(step.steps, names) + (step.kind == StepKind::If ? ofSteps(step.otherwise, names) : 0);
    }

    double ofCall(const Step& call, const KnownNames& names)
    {
        if (m_callsLeft == 0 || m_open.contains(call.pattern))
            return 0;
        --m_callsLeft;
        m_open.append(call.pattern);
        const double shortfall = ofPattern(m_patterns.value(call.pattern), call.params, names);
        m_open.takeLast();
        return shortfall;
    }

    const Patterns& m_patterns;
    Strings m_open;
    int m_callsLeft = 100; // calls within calls can multiply without end
};

/// The values for the three difficulties move together.
Expression nudgedOnEachDifficulty(const Field& field, const Expression& expression, double by)
{
    auto values = perDifficulty(expression);
    if (!values)
        return nudged(field, expression, by);
    for (Expression& value : *values)
        value = nudged(field, value, by);
    return perDifficulty(*values);
}

} // namespace

std::optional<double> leastOf(const Expression& expression)
{
    return KnownNames().leastOf(expression);
}

double shortfallOfField(const Field& field, const Value& value)
{
    return shortfallWith({}, field, value);
}

double shortfallOfPattern(const Pattern& pattern, const Patterns& patterns)
{
    return ShortfallWalk(patterns).ofPattern(pattern);
}

/// Bisects between a number of steps that is allowed, at first none, and one that is not.
Expression nudgedWithinLimits(const Field& field, const Expression& expression, double by,
                              const std::function<double(const Expression&)>& shortfall)
{
    constexpr double rounding = 1e-9;
    const double greatest = shortfall(expression) + rounding;
    if (Expression whole = nudgedOnEachDifficulty(field, expression, by); shortfall(whole) <= greatest)
        return whole;

    const double step = std::copysign(dragStep(field, expression), by);
    int allowed = 0;
    int refused = int(std::ceil(by / step));
    while (refused - allowed > 1) {
        const int middle = std::midpoint(allowed, refused);
        if (shortfall(nudgedOnEachDifficulty(field, expression, middle * step)) <= greatest)
            allowed = middle;
        else
            refused = middle;
    }
    return allowed == 0 ? expression : nudgedOnEachDifficulty(field, expression, allowed * step);
}

} // namespace gloam
