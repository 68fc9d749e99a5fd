// A level that changes by patches, each of which costs time and memory only for what it changes.
#pragma once

#include "core/authoring/edit/change.h"
#include "core/authoring/edit/id_table.h"
#include "core/authoring/edit/patch.h"
#include "core/geometry/wall_index.h"

#include <QHash>

namespace gloam {

class EditableLevel {
public:
    /// Every object must have its id, and `index` must be the level's.
    EditableLevel(Level level, WallIndex index);

    const Level& level() const { return m_level; }
    const WallIndex& wallIndex() const { return m_index; }
    /// Its `data` is null if there is no such object.
    ConstRecord record(Id id) const;
    const Object* object(Id id) const;
    /// The place of a layer in the level's list, or -1 for the base layer and for an id that is no layer's.
    std::ptrdiff_t layerIndex(Id id) const { return m_layerIndexes.value(id, -1); }
    /// The level with none of its objects but these, in their order in the level.
    Level part(const List<Id>& ids) const;

    /// The highest among the last objects of the lists. The ids that follow it are usually free.
    Id latestId() const;

    /// Leaves the wall index behind until finishChange().
    void apply(Patch& patch);
    /// Brings the wall index up to date, and tells what has been applied since the last time.
    Change finishChange();
    /// Applies and settles. If that takes the level over a limit, it takes the patch back and throws an Error.
    Change applyWithinLimits(Patch& patch);

private:
    struct Slot {
        int list = 0; // in the order of forEachObjectList()
        int index = 0;

        friend auto operator<=>(const Slot&, const Slot&) = default;
    };

    struct Touch {
        Id id = noId;
        bool didExist = false;
    };

    template <class Visit> void visit(Slot slot, Visit visit) const;
    template <class T> void fillSlots(const List<T>& list, Slot from);
    template <class T> std::ptrdiff_t rearrange(List<T>& list, int listNumber, const Patch& patch, Patch& back) const;
    void indexLayers();
    bool reindex(const List<Id>& ids);

    Level m_level;
    WallIndex m_index;
    IdTable<Slot> m_slots;
    QHash<Id, std::ptrdiff_t> m_layerIndexes;
    std::ptrdiff_t m_segments = 0;
    std::vector<Touch> m_touched;           // since the last finishChange()
    std::optional<Level> m_settledSettings; // set if they have been swapped since then
};

} // namespace gloam
