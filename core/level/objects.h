// Treats the objects of a level alike, whichever list they are in.
#pragma once

#include "core/level/level.h"

namespace gloam {

/// The list of Ts in a const or changeable level.
template <class T, class AnyLevel> auto& listOf(AnyLevel& level)
{
    using Wanted = std::conditional_t<std::is_const_v<AnyLevel>, const QList<T>, QList<T>>;
    Wanted* found = nullptr;
    forEachObjectList(level, [&]<class List>(List& list) {
        if constexpr (std::is_same_v<List, Wanted>)
            found = &list;
    });
    return *found;
}

/// Calls `visit` with each object, as its own type.
template <class AnyLevel, class Visit> void forEachObject(AnyLevel& level, Visit visit)
{
    forEachObjectList(level, [&](auto& list) {
        for (auto& object : list)
            visit(object);
    });
}

/// The same for the objects that are at one place: all but walls and polygons.
template <class Visit> void forEachPlaced(const Level& level, Visit visit)
{
    forEachObjectList(level, [&](const auto& list) {
        if constexpr (requires { list[0].at; })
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

inline qsizetype objectCount(const Level& level)
{
    qsizetype count = 0;
    forEachObjectList(level, [&](const auto& list) { count += list.size(); });
    return count;
}

inline QList<Id> idsOf(const Level& level)
{
    QList<Id> ids;
    forEachObject(level, [&](const Object& object) { ids.append(object.id); });
    return ids;
}

} // namespace gloam
