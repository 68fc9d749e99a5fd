#include "core/schema/schema.h"

#include <QCoreApplication>

namespace gloam {

const Field* Schema::find(std::string_view fieldName) const
{
    const auto found = std::ranges::find(fields, fieldName, &Field::name);
    return found == fields.end() ? nullptr : &*found;
}

QString fieldText(const char* text)
{
    return QCoreApplication::translate("Field", text);
}

QString unitText(Unit unit)
{
    switch (unit) {
    case Unit::Pixels:
        return QCoreApplication::translate("Unit", "px");
    case Unit::Degrees:
        return QCoreApplication::translate("Unit", "°");
    case Unit::Ticks:
        return QCoreApplication::translate("Unit", "ticks");
    case Unit::PixelsPerTick:
        return QCoreApplication::translate("Unit", "px/tick");
    case Unit::None:
        break;
    }
    return {};
}

} // namespace gloam
