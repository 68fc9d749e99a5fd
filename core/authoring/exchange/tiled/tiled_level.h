// The level that a map's import builds: it gives out ids, and remembers by what each layer and object is known.
#pragma once

#include "core/authoring/edit/id_table.h"
#include "core/authoring/edit/transform.h"
#include "core/base/limits.h"
#include "core/level/objects.h"

#include <QSet>

namespace gloam {

class TiledLevelBuilder {
public:
    /// Tiled numbers its layers apart from its objects; where the two meet, the object keeps the number.
    void reserveForObject(Id id) { m_reservedIds.set(id, true); }

    /// `wanted` if it is free, or else the lowest that is. The `key` is for recordImport(), and may be empty.
    Id claimId(int wanted, bool isForObject, const std::string& key);

    /// Throws an Error as soon as there are too many segments, since a few bytes can ask for a curve of thousands.
    template <class T> void add(T object)
    {
        if constexpr (hasTrait<T, Indexed::Yes>)
            m_segments += object.points.size() - (hasTrait<T, Geometry::Polyline> ? 1 : 0);
        if constexpr (hasTrait<T, Pictorial::No>)
            m_extent = m_extent.united(extentOf(object));
        m_usedLayers.insert(object.layer);
        addObject(level, std::move(object));
        if (m_segments > limits::segments)
            level.check();
    }

    bool isUsed(Id layer) const { return m_usedLayers.contains(layer); }
    /// Of all but the props.
    Box extent() const { return m_extent; }
    const std::map<Id, std::string>& keys() const { return m_keys; }

    Level level;

private:
    IdTable<bool> m_reservedIds;
    IdTable<bool> m_givenIds;
    QSet<Id> m_usedLayers;
    Id m_lowestFreeId = 1;
    std::map<Id, std::string> m_keys;
    std::ptrdiff_t m_segments = 0;
    Box m_extent;
};

inline Id TiledLevelBuilder::claimId(int wanted, bool isForObject, const std::string& key)
{
    const auto isFree = [&](Id id) { return id > 0 && !m_givenIds.contains(id); };
    if (!isFree(wanted) || (!isForObject && m_reservedIds.contains(wanted))) {
        while (!isFree(m_lowestFreeId) || m_reservedIds.contains(m_lowestFreeId))
            ++m_lowestFreeId;
        wanted = m_lowestFreeId;
    }
    m_givenIds.set(wanted, true);
    if (!key.empty())
        m_keys[wanted] = key;
    return wanted;
}

} // namespace gloam
