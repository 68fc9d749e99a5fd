#include "core/authoring/exchange/bulletml/bulletml_values.h"

#include "core/pattern/expression.h"

#include <QCoreApplication>
#include <QRegularExpression>

namespace gloam::bulletml {
namespace {

QRegularExpressionMatchIterator variablesIn(const QString& text)
{
    static const QRegularExpression variable(R"(\$(rank|rand|(\d+)))", QRegularExpression::CaseInsensitiveOption);
    return variable.globalMatch(text);
}

/// So that it can stand anywhere in another expression.
QString bracketed(const Expression& expression)
{
    static const QRegularExpression simple(R"(^[\w.]+$)");
    return expression.text.contains(simple) ? expression.text : '(' + expression.text + ')';
}

Expression translated(const QString& text, const Arguments& arguments)
{
    QString result;
    qsizetype copied = 0;
    for (const QRegularExpressionMatch& match : variablesIn(text)) {
        result += text.mid(copied, match.capturedStart() - copied);
        const int number = match.captured(2).toInt();
        if (!match.hasCaptured(2))
            result += match.captured(1).toLower();
        else
            result += arguments ? bracketed(arguments->value(number - 1, {"1"})) : parameterName(number);
        copied = match.capturedEnd();
    }
    return {result + text.mid(copied)};
}

} // namespace

QString parameterName(qsizetype number)
{
    return 'p' + QString::number(number);
}

Bindings parametersIn(const XmlElement& element)
{
    Bindings parameters;
    for (const QRegularExpressionMatch& match : variablesIn(element.text)) {
        if (match.hasCaptured(2))
            parameters[parameterName(match.captured(2).toInt())] = {"1"};
    }
    for (const XmlElement& child : element.children)
        parameters.insert(parametersIn(child));
    return parameters;
}

Expression numberIn(const XmlElement& element, const Arguments& arguments)
{
    const QString text = element.text.simplified();
    if (text.isEmpty())
        throw element.error(QCoreApplication::translate("BulletMl", "<%1> needs a number").arg(element.name));
    try {
        checkExpression(translated(text, {}), parametersIn(element).keys());
    } catch (const Error& error) {
        throw element.error(QCoreApplication::translate("BulletMl", "in <%1>: %2").arg(element.name, error.cause()));
    }
    return translated(text, arguments);
}

Expression numberIn(const XmlElement& parent, QAnyStringView child)
{
    if (const XmlElement* found = parent.child(child))
        return numberIn(*found);
    throw parent.error(QCoreApplication::translate("BulletMl", "<%1> needs a <%2>").arg(parent.name, child.toString()));
}

Expression wholePart(const Expression& number, std::optional<int> least)
{
    const QString whole = "trunc(" + number.text + ')';
    const Expression result{least ? QString("max(%1, %2)").arg(QString::number(*least), whole) : whole};
    const std::optional<double> constant = constantOf(result);
    return constant ? Expression::of(*constant) : result;
}

Expression negated(const Expression& number)
{
    return {'-' + bracketed(number)};
}

ValueType typeOf(const XmlElement& element, ValueType usual)
{
    static const QStringList keywords{"absolute", "relative", "sequence", "aim"};
    const QString type = element.attribute(u"type").trimmed();
    const qsizetype index = keywords.indexOf(type.toLower());
    if (index < 0 && !type.isEmpty()) {
        throw element.error(QCoreApplication::translate("BulletMl", "the type of <%1> must be one of %2, not “%3”")
                                .arg(element.name, keywords.join(", "), type));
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
