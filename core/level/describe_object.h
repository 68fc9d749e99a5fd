// Describes a kind of Object: its own fields among the ones that all objects share.
#pragma once

#include "core/level/object.h"
#include "core/schema/describe.h"

namespace gloam {

template <class T> Field idField()
{
    return field<T>(&T::id, "id", TRANSLATABLE("Field", "Id"))
        .role(Role::Bookkeeping)
        .cosmetic()
        .range(0, std::numeric_limits<Id>::max())
        .hidden();
}

template <class T> Field placeField()
{
    return field(&T::at, "at", TRANSLATABLE("Field", "Position")).role(Role::Place).required();
}

template <class T> Field outlineField(int fewestPoints)
{
    return field(&T::points, "points", TRANSLATABLE("Field", "Points"))
        .role(Role::Outline)
        .required()
        .atLeast(fewestPoints);
}

template <class T> Field endField()
{
    return field(&T::end, "end", TRANSLATABLE("Field", "End"))
        .ticks()
        .orElse({.words = TRANSLATABLE("Field", "Never")});
}

template <class T> Field triggerField()
{
    return field(&T::trigger, "trigger", TRANSLATABLE("Field", "Trigger"))
        .help(TRANSLATABLE("Field", "Start and end count from when the player enters this region."));
}

template <class T> Schema describeObject(std::string_view name, const char* label, std::vector<Field> fields)
{
    fields.insert(fields.begin(), {idField<T>(), field<T>(&T::name, "name", TRANSLATABLE("Field", "Name")).cosmetic()});
    fields.push_back(
        field<T>(&T::layer, "layer", TRANSLATABLE("Field", "Layer")).cosmetic().refersTo(Reference::Layer));
    return describe<T>(name, label, std::move(fields));
}

} // namespace gloam
