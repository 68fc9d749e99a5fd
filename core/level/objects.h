// Treats the objects of a fragment or a level alike, whichever list they are in.
#pragma once

#include "core/level/level.h"

namespace gloam {

/// The list of Ts in a const or changeable fragment.
template <class T, class AnyFragment> auto& listOf(AnyFragment& fragment)
{
    return fragment.*std::get<List<T> Fragment::*>(objectLists);
}

/// Calls `visit` with each object, as its own type.
template <class AnyFragment, class Visit> void forEachObject(AnyFragment& fragment, Visit visit)
{
    forEachObjectList(fragment, [&](auto& list) {
        for (auto& object : list)
            visit(object);
    });
}

/// The same for the kinds that have a trait, such as Indexed::Yes. The other lists are not touched.
template <auto Trait, class AnyFragment, class Visit> void forEachObjectWith(AnyFragment& fragment, Visit visit)
{
    forEachObjectList(fragment, [&]<class Objects>(Objects& list) {
        if constexpr (hasTrait<typename Objects::value_type, Trait>)
            std::ranges::for_each(list, visit);
    });
}

template <class T> void addObject(Fragment& fragment, T object)
{
    listOf<T>(fragment).append(std::move(object));
}

inline void removeObjects(Fragment& fragment)
{
    forEachObjectList(fragment, [](auto& list) { list = {}; });
}

inline Level withoutObjects(Level level)
{
    removeObjects(level);
    return level;
}

inline std::ptrdiff_t objectCount(const Fragment& fragment)
{
    std::ptrdiff_t count = 0;
    forEachObjectList(fragment, [&](const auto& list) { count += list.size(); });
    return count;
}

inline List<Id> idsOf(const Fragment& fragment)
{
    List<Id> ids;
    forEachObject(fragment, [&](const Object& object) { ids.append(object.id); });
    return ids;
}

} // namespace gloam
