// From a described record back to its own type.
#pragma once

#include "core/base/schema.h"

namespace gloam {

/// Null if `record` is no T.
template <class T> const T* recordAs(ConstRecord record)
{
    return record.schema == &T::schema() ? static_cast<const T*>(record.data) : nullptr;
}

} // namespace gloam
