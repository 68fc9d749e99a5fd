#include "editor/ui/typed_number.h"

#include "core/authoring/qt/conversions.h"

#include <QLocale>
#include <QRegularExpression>

namespace gloam {
namespace {

/// The first number that is an operand, so not the 1 of "p1", and with a minus only where that is its sign.
QRegularExpressionMatch firstOperand(const QString& formula)
{
    static const QRegularExpression operand(R"((?:^|[-+*/%^(,<>=?:])\s*\K-?\d*\.?\d+(?:[eE][-+]?\d+)?)");
    return operand.match(formula);
}

/// A typed number as files have it: no grouping, and a point before the decimals.
QString plainNumber(const QString& typed)
{
    const QLocale locale;
    const QString separator = QRegularExpression::escape(locale.groupSeparator());
    const QRegularExpression grouped(QString(R"(^[-+]?[1-9]\d{0,2}(%1\d{3})+(%2\d*)?$)")
                                         .arg(separator, QRegularExpression::escape(locale.decimalPoint())));
    QString text = typed.trimmed();
    if (text.contains(grouped))
        text.remove(locale.groupSeparator());
    return text.replace(locale.decimalPoint(), ".").replace(',', '.');
}

} // namespace

std::optional<double> parseTypedNumber(const QString& text)
{
    bool isNumber = false;
    const double number = plainNumber(text).toDouble(&isNumber);
    return isNumber && std::isfinite(number) ? std::optional(number) : std::nullopt;
}

QString numberForTyping(double number)
{
    return QString::number(number, 'g', 10).replace('.', QLocale().decimalPoint());
}

Expression parseTypedExpression(const QString& text)
{
    // Expressions are shown with points in every locale, so there a point never groups thousands.
    const bool isLocal = !text.contains('.') || text.contains(',');
    return {fromQt(isLocal && parseTypedNumber(text) ? plainNumber(text) : text.trimmed())};
}

double dragStep(const Field& field)
{
    if (field.unit == Unit::PixelsPerTick)
        return 0.05;
    if (field.unit != Unit::None || field.type != FieldType::Number)
        return 1;
    return field.high - field.low <= 100 ? 0.01 : 0.1;
}

double dragStep(const Field& field, const Expression& expression)
{
    const bool hasFraction = firstOperand(toQt(expression.text)).captured().contains('.');
    return field.unit == Unit::None && hasFraction ? 0.05 : dragStep(field);
}

double nudged(double number, double by)
{
    return std::round((number + by) * 1e6) / 1e6 + 0.0; // adding zero turns -0 into 0
}

Expression nudged(const Field& field, const Expression& expression, double by)
{
    QString text = expression.isSet() ? toQt(expression.text) : "0";
    bool isNumber = false;
    if (const double number = text.toDouble(&isNumber); isNumber)
        return Expression::of(std::clamp(nudged(number, by), field.low, field.high));
    if (!firstOperand(text).hasMatch())
        text += " + 0";
    const QRegularExpressionMatch operand = firstOperand(text);
    const Expression changed = Expression::of(nudged(operand.captured().toDouble(), by));
    return {fromQt(text.replace(operand.capturedStart(), operand.capturedLength(), toQt(changed.text)))};
}

} // namespace gloam
