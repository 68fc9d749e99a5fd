#include "core/base/color_text.h"

namespace gloam {

QColor parseColor(const QString& text)
{
    // Eight digits are refused even where they seem opaque: the web puts the alpha last, and Qt first.
    const QString name = text.trimmed();
    const QColor color = QColor::fromString(name);
    const bool hasTooManyDigits = name.startsWith('#') && name.size() > 7;
    return color.alpha() < 255 || hasTooManyDigits ? QColor() : color;
}

} // namespace gloam
