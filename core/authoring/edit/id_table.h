// A value for each of many ids. Neighbouring ids share a page, so going through a level's objects in order stays in the
// cache, where a hash of single ids misses it for each.
#pragma once

#include "core/level/object.h"

#include <QHash>

#include <array>
#include <optional>

namespace gloam {

template <class T> class IdTable {
public:
    std::optional<T> find(Id id) const
    {
        const auto page = m_pages.find(pageOf(id));
        return page == m_pages.end() ? std::nullopt : (*page)[placeOf(id)];
    }
    bool contains(Id id) const { return find(id).has_value(); }
    void set(Id id, std::optional<T> value) { m_pages[pageOf(id)][placeOf(id)] = value; }

private:
    static constexpr unsigned pageSize = 16; // small, since a file's ids may lie far apart

    static unsigned pageOf(Id id) { return unsigned(id) / pageSize; }
    static unsigned placeOf(Id id) { return unsigned(id) % pageSize; }

    QHash<unsigned, std::array<std::optional<T>, pageSize>> m_pages;
};

} // namespace gloam
