#include "core/authoring/exchange/bulletml/bulletml_values.h"

#include "core/authoring/qt/conversions.h"
#include "core/base/translate.h"
#include "core/pattern/expression.h"

#include <QRegularExpression>

namespace gloam::bulletml {
namespace {

QRegularExpressionMatchIterator variablesIn(const QString& text)
{
    static const QRegularExpression variable(R"(\$((\d+)|\p{L}[\p{L}\w]*(?:\.\p{L}[\p{L}\w]*)*|_\w*))");
    return variable.globalMatch(text);
}

/// So that it can stand anywhere in another expression.
std::string bracketed(const Expression& expression)
{
    static const QRegularExpression simple(R"(^[\w.]+$)");
    return toQt(expression.text).contains(simple) ? expression.text : '(' + expression.text + ')';
}

Expression translated(const QString& text, const Arguments& arguments)
{
    std::string result;
    std::ptrdiff_t copied = 0;
    for (const QRegularExpressionMatch& match : variablesIn(text)) {
        result += fromQt(text.mid(copied, match.capturedStart() - copied));
        const int number = match.captured(2).toInt();
        const std::string name = fromQt(match.captured(1).toLower());
        if (match.hasCaptured(2))
            result += arguments ? bracketed(arguments->value(number - 1, {"1"})) : parameterName(number);
        else if (name == "rank" || name == "rand")
            result += name;
        else
            throw Error(translate("BulletMl", "“%1” is not one of BulletML's variables, which are $rank, $rand, and "
                                              "parameters such as $1")
                            .arg(fromQt(match.captured())));
        copied = match.capturedEnd();
    }
    return {result + fromQt(text.mid(copied))};
}

} // namespace

std::string parameterName(std::ptrdiff_t number)
{
    return 'p' + std::to_string(number);
}

Bindings parametersIn(const XmlElement& element)
{
    Bindings parameters;
    addParameters(element, parameters);
    return parameters;
}

void addParameters(const XmlElement& element, Bindings& parameters)
{
    for (const QRegularExpressionMatch& match : variablesIn(toQt(element.text))) {
        if (match.hasCaptured(2))
            parameters[parameterName(match.captured(2).toInt())] = {"1"};
    }
    for (const XmlElement& child : element.children)
        addParameters(child, parameters);
}

Expression numberIn(const XmlElement& element, const Arguments& arguments)
{
    const QString text = toQt(element.text).simplified();
    if (text.isEmpty() && element.name == "direction")
        return {"0"};
    if (text.isEmpty())
        throw element.error(translate("BulletMl", "<%1> needs a number").arg(element.name));
    try {
        checkExpression(translated(text, noArguments), parametersIn(element).keys());
    } catch (const Error& error) {
        throw element.error(translate("BulletMl", "in <%1>: %2").arg(element.name, error.cause()));
    }
    return translated(text, arguments);
}

Expression numberIn(const XmlElement& parent, std::string_view child)
{
    if (const XmlElement* found = parent.child(child))
        return numberIn(*found);
    throw parent.error(translate("BulletMl", "<%1> needs a <%2>").arg(parent.name, child));
}

Expression wholePart(const Expression& number, std::optional<int> least)
{
    const std::string whole = "trunc(" + number.text + ')';
    const Expression result{least ? "max(" + std::to_string(*least) + ", " + whole + ')' : whole};
    const std::optional<double> constant = constantOf(result);
    return constant ? Expression::of(*constant) : result;
}

Expression negated(const Expression& number)
{
    return {'-' + bracketed(number)};
}

ValueType typeOf(const XmlElement& element, ValueType usual)
{
    static const Strings keywords{"absolute", "relative", "sequence", "aim"};
    const std::string_view type = trimmed(element.attribute("type"));
    const std::ptrdiff_t index = keywords.indexOf(lowercased(type));
    if (index < 0 && !type.empty()) {
        throw element.error(translate("BulletMl", "the type of <%1> must be one of %2, not “%3”")
                                .arg(element.name, joined(keywords, ", "), type));
    }
    return index < 0 ? usual : ValueType(index);
}

void setDirection(Step& step, const XmlElement& direction, bool isHorizontal, const Arguments& arguments)
{
    constexpr std::array aims{Aim::World, Aim::Self, Aim::Last, Aim::Player};
    step.aim = aims[std::size_t(typeOf(direction, ValueType::Aim))];
    step.angle = numberIn(direction, arguments);
    if (step.aim != Aim::World)
        return;
    // BulletML's 0 is up, or left in a horizontal game.
    step.angle.text += isHorizontal ? " - 180" : " - 90";
    if (const std::optional<double> constant = constantOf(step.angle))
        step.angle = Expression::of(*constant);
}

SpeedBase baseOf(const XmlElement& speed)
{
    constexpr std::array bases{SpeedBase::Zero, SpeedBase::Self, SpeedBase::Last, SpeedBase::Zero};
    return bases[std::size_t(typeOf(speed, ValueType::Absolute))];
}

} // namespace gloam::bulletml
