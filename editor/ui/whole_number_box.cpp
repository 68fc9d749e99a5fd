#include "editor/ui/whole_number_box.h"

#include "editor/ui/typed_number.h"

namespace gloam {

QValidator::State WholeNumberBox::validate(QString& text, int& /*position*/) const
{
    return numberIn(text) ? QValidator::Acceptable : QValidator::Intermediate;
}

int WholeNumberBox::valueFromText(const QString& text) const
{
    return numberIn(text).value_or(value());
}

std::optional<int> WholeNumberBox::numberIn(QString text) const
{
    if (text.endsWith(suffix()))
        text.chop(suffix().size());
    const std::optional<double> number = parseTypedNumber(text);
    if (!number || *number != std::floor(*number) || *number < minimum() || *number > maximum())
        return {};
    return int(*number);
}

} // namespace gloam
