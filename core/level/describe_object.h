// Describes a kind of Object: its own fields among the ones that all objects share.
#pragma once

#include "core/base/describe.h"
#include "core/level/object.h"

namespace gloam {

template <class T> Field idField()
{
    return field<T>(&T::id, "id", QT_TRANSLATE_NOOP("Field", "Id"))
        .cosmetic()
        .range(0, std::numeric_limits<Id>::max())
        .hidden();
}

template <class T> Schema describeObject(std::string_view name, const char* label, std::vector<Field> fields)
{
    fields.insert(fields.begin(),
                  {idField<T>(), field<T>(&T::name, "name", QT_TRANSLATE_NOOP("Field", "Name")).cosmetic()});
    fields.push_back(
        field<T>(&T::layer, "layer", QT_TRANSLATE_NOOP("Field", "Layer")).cosmetic().refersTo(Reference::Layer));
    return describe<T>(name, label, std::move(fields));
}

} // namespace gloam
