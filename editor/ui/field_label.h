// The labels of field descriptions, for widgets.
#pragma once

#include "core/authoring/qt/conversions.h"
#include "core/schema/schema.h"

namespace gloam {

/// Of a Field, a Choice or a Schema, in the user's language.
QString fieldLabel(const auto& described)
{
    return toQt(fieldText(described.label));
}

} // namespace gloam
