// What is in force where a field is left empty, for a form to show in its place.
#pragma once

#include "core/base/schema.h"

namespace gloam {

struct Level;

struct Fallback {
    Value value;   // of the field's type, or std::monostate where no value could say it
    QString words; // in that case: "No limit", "Never"

    friend bool operator==(const Fallback&, const Fallback&) = default;
};

/// For an optional field or an expression, whatever `record` has in it. Empty if it does not follow from the record.
Fallback fallbackOf(const Field& field, ConstRecord record);
/// The same, and also for the rules, whose fallbacks follow from the rest of the level.
Fallback fallbackOf(const Field& field, ConstRecord record, const Level& level);

} // namespace gloam
