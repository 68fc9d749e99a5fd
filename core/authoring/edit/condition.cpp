#include "core/authoring/edit/condition.h"

#include "core/authoring/qt/conversions.h"
#include "core/pattern/expression.h"
#include "core/pattern/parser.h"

#include <QRegularExpression>

namespace gloam {
namespace {

/// Where `symbol` first stands outside all brackets.
std::size_t findOutermost(std::string_view text, std::string_view symbol)
{
    int depth = 0;
    for (std::size_t index = 0; index < text.size(); ++index) {
        depth += int(text[index] == '(') - int(text[index] == ')');
        if (depth == 0 && text.substr(index).starts_with(symbol))
            return index;
    }
    return std::string_view::npos;
}

bool hasOutermost(std::string_view text, std::string_view symbol)
{
    return findOutermost(text, symbol) != std::string_view::npos;
}

std::string_view withoutBrackets(std::string_view text)
{
    text = trimmed(text);
    while (text.starts_with('(') && findOutermost(text, ")") == text.size() - 1)
        text = trimmed(text.substr(1, text.size() - 2));
    return text;
}

} // namespace

Condition Condition::of(const Expression& expression)
{
    std::string_view rest = withoutBrackets(expression.text);
    Condition condition{.needsAll = !hasOutermost(rest, "||")};
    while (!rest.empty()) {
        const std::size_t end = findOutermost(rest, condition.needsAll ? "&&" : "||");
        condition.clauses.append(std::string(withoutBrackets(rest.substr(0, end))));
        rest = end == std::string_view::npos ? std::string_view() : rest.substr(end + 2);
    }
    return condition;
}

Expression Condition::expression() const
{
    Strings parts;
    for (const std::string& clause : clauses) {
        const bool isCompound = hasOutermost(clause, "||") || hasOutermost(clause, "&&");
        parts.append(isCompound && clauses.size() > 1 ? '(' + clause + ')' : clause);
    }
    return {joined(parts, needsAll ? " && " : " || ")};
}

std::optional<SignalTest> SignalTest::of(const std::string& clause)
{
    static const QRegularExpression form(R"(^([^\s=!<>]+)\s*(?:(==\s*0)|!=\s*0|==\s*1|>\s*0)?$)");
    const QRegularExpressionMatch match = form.match(toQt(clause));
    const std::string name = fromQt(match.captured(1));
    if (!match.hasMatch() || !signalsOfClause(clause).contains(name))
        return {};
    return SignalTest{name, match.captured(2).isEmpty()};
}

std::optional<Cycle> Cycle::of(const std::string& clause)
{
    static const QRegularExpression form(R"(^(?:tick|\(tick\+(\d{1,9})\))%(\d{1,9})<(\d{1,9})$)");
    const QRegularExpressionMatch match = form.match(toQt(clause).remove(' '));
    const int period = match.captured(2).toInt();
    const int on = match.captured(3).toInt();
    if (on <= 0 || on >= period)
        return {};
    return Cycle{on, period - on, match.captured(1).toInt()};
}

std::string Cycle::clause() const
{
    const std::string clock = headStart == 0 ? "tick" : "(tick + " + std::to_string(headStart) + ')';
    return clock + " % " + std::to_string(on + off) + " < " + std::to_string(on);
}

Strings signalsOfClause(const std::string& clause)
{
    return withoutRepeats(script::parseCondition({clause}, {}).signals);
}

} // namespace gloam
