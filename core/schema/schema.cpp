#include "core/schema/schema.h"

namespace gloam {

const Field* Schema::find(std::string_view fieldName) const
{
    const auto found = std::ranges::find(fields, fieldName, &Field::name);
    return found == fields.end() ? nullptr : &*found;
}

const Field& Schema::at(std::string_view fieldName) const
{
    const Field* field = find(fieldName);
    GLOAM_ASSERT(field);
    return *field;
}

std::string fieldText(const char* text)
{
    return translate("Field", text);
}

std::string unitText(Unit unit)
{
    switch (unit) {
    case Unit::Pixels:
        return translate("Unit", "px");
    case Unit::Degrees:
        return translate("Unit", "°");
    case Unit::Ticks:
        return translate("Unit", "ticks");
    case Unit::PixelsPerTick:
        return translate("Unit", "px/tick");
    case Unit::Seconds:
        return translate("Unit", "s");
    case Unit::None:
        break;
    }
    return {};
}

} // namespace gloam
