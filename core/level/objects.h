// Treats the objects of a level alike, whichever list they are in.
#pragma once

#include "core/level/level.h"

namespace gloam {

/// The list of Ts in a const or changeable level.
template <class T, class AnyLevel> auto& listOf(AnyLevel& level)
{
    return level.*std::get<List<T> Level::*>(objectLists);
}

/// Calls `visit` with each object, as its own type.
template <class AnyLevel, class Visit> void forEachObject(AnyLevel& level, Visit visit)
{
    forEachObjectList(level, [&](auto& list) {
        for (auto& object : list)
            visit(object);
    });
}

/// The same for the kinds that have a trait, such as Indexed::Yes. The other lists are not touched.
template <auto Trait, class AnyLevel, class Visit> void forEachObjectWith(AnyLevel& level, Visit visit)
{
    forEachObjectList(level, [&]<class Objects>(Objects& list) {
        if constexpr (hasTrait<typename Objects::value_type, Trait>)
            std::ranges::for_each(list, visit);
    });
}

template <class T> void addObject(Level& level, T object)
{
    listOf<T>(level).append(std::move(object));
}

inline void removeObjects(Level& level)
{
    forEachObjectList(level, [](auto& list) { list = {}; });
}

inline Level withoutObjects(Level level)
{
    removeObjects(level);
    return level;
}

inline std::ptrdiff_t objectCount(const Level& level)
{
    std::ptrdiff_t count = 0;
    forEachObjectList(level, [&](const auto& list) { count += list.size(); });
    return count;
}

inline List<Id> idsOf(const Level& level)
{
    List<Id> ids;
    forEachObject(level, [&](const Object& object) { ids.append(object.id); });
    return ids;
}

} // namespace gloam
