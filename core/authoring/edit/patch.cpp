#include "core/authoring/edit/patch.h"

#include "core/authoring/edit/editable_level.h"
#include "core/authoring/qt/conversions.h"
#include "core/level/objects.h"
#include "core/schema/validate.h"

#include <QSet>

#include <numeric>

namespace gloam {
namespace {

/// `indexes` rise. If they are all of them, nothing is copied.
template <class T> List<T> itemsAt(const List<T>& list, const std::vector<std::ptrdiff_t>& indexes)
{
    if (std::ssize(indexes) == list.size())
        return list;
    List<T> items;
    if (!indexes.empty())
        items.reserve(std::ssize(indexes));
    for (const std::ptrdiff_t index : indexes)
        items.append(list[index]);
    return items;
}

/// Adds to `patch` what turns one list into the other. Insertions get their indexes in `after`.
template <class T> void compareLists(const List<T>& before, const List<T>& after, Patch& patch)
{
    if (before.isSharedWith(after))
        return;
    QHash<Id, std::ptrdiff_t> indexes; // made only once the two lists are out of step
    const auto indexBefore = [&](Id id) {
        for (std::ptrdiff_t index = indexes.size(); index < before.size(); ++index)
            indexes.insert(before[index].id, index);
        return indexes.value(id, -1);
    };

    std::vector<std::ptrdiff_t> inserted;
    std::vector<std::ptrdiff_t> replaced;
    std::ptrdiff_t next = 0;
    for (std::ptrdiff_t index = 0; index < after.size(); ++index) {
        const T& object = after[index];
        const std::ptrdiff_t match = next == before.size()          ? -1
                                     : before[next].id == object.id ? next
                                                                    : indexBefore(object.id);
        if (match < next) {
            inserted.push_back(index);
            patch.insertionIndexes.append(index);
            continue;
        }
        for (; next < match; ++next)
            patch.removals.append(before[next].id);
        if (before[next++] != object)
            replaced.push_back(index);
    }
    for (; next < before.size(); ++next)
        patch.removals.append(before[next].id);
    listOf<T>(patch.insertions) = itemsAt(after, inserted);
    listOf<T>(patch.replacements) = itemsAt(after, replaced);
}

/// Gives ids to the new layers and objects whose own are missing or taken.
void claimIds(const EditableLevel& current, List<Layer>& layers, Patch& patch)
{
    const QSet<Id> freed(patch.removals.begin(), patch.removals.end());
    QSet<Id> claimed;
    const auto claim = [&](Id id) {
        const bool isFree = id > noId && !claimed.contains(id) && (!current.object(id) || freed.contains(id));
        if (isFree)
            claimed.insert(id);
        return isFree;
    };

    // Ids that can be kept go first, since objects refer to layers by them.
    std::vector<Id*> wanting;
    const auto keepOrQueue = [&](auto& item) {
        if (!claim(item.id))
            wanting.push_back(&item.id);
    };
    std::ranges::for_each(layers, keepOrQueue);
    forEachObject(patch.insertions, keepOrQueue);

    Id next = current.latestId();
    for (Id* id : wanting) {
        do
            next = next == std::numeric_limits<Id>::max() ? 1 : next + 1;
        while (!claim(next));
        *id = next;
    }
}

/// Whether one picture could be another rendition of the other.
bool haveLikeProportions(Size first, Size second)
{
    const QSize fitted = toQt(first).scaled(toQt(second), Qt::KeepAspectRatio);
    return second.width - fitted.width() <= 1 && second.height - fitted.height() <= 1;
}

/// A backdrop stays under its walls when the arena changes size. Its region passes only to a picture of its shape.
void placeBackdrop(const Level& before, Level& after)
{
    if (before.backdrop.isNull() || after.backdropRegion != before.backdropRegion)
        return;
    if (after.backdrop.isNull() || !haveLikeProportions(before.backdrop.size(), after.backdrop.size()))
        after.backdropRegion = {};
    else if (after.size != before.size)
        after.backdropRegion = backdropBoxOf(before);
}

Patch completed(Patch patch, const EditableLevel& current, Level after)
{
    removeObjects(after);
    placeBackdrop(current.level(), after);
    if (!patch.insertionIndexes.isEmpty() || after.layers != current.level().layers)
        claimIds(current, after.layers, patch);
    if (after != withoutObjects(current.level())) {
        validate(ConstRecord::of(after));
        patch.settings = std::move(after);
    }
    for (const Fragment* objects : {&patch.replacements, &patch.insertions})
        forEachObject(*objects, [](const auto& object) { validate(ConstRecord::of(object)); });
    return patch;
}

} // namespace

bool Patch::isEmpty() const
{
    return !settings && removals.isEmpty() && insertionIndexes.isEmpty() && objectCount(replacements) == 0;
}

bool Patch::covers(const Patch& later) const
{
    if (!later.removals.isEmpty() || !later.insertionIndexes.isEmpty() || (later.settings && !settings))
        return false;
    List<Id> overwritten = idsOf(replacements) + removals;
    std::ranges::sort(overwritten);
    return std::ranges::all_of(idsOf(later.replacements),
                               [&](Id id) { return std::ranges::binary_search(overwritten, id); });
}

Patch patchOfWhole(const EditableLevel& current, Level after)
{
    Patch patch;
    forEachObjectList(current.level(), [&]<class T>(const List<T>& list) {
        compareLists(list, listOf<T>(std::as_const(after)), patch);
    });
    return completed(std::move(patch), current, std::move(after));
}

Patch patchOfPart(const EditableLevel& current, const Level& before, Level after)
{
    Patch patch;
    forEachObjectList(before, [&]<class T>(const List<T>& list) {
        const std::ptrdiff_t earlierRemovals = patch.removals.size();
        const std::ptrdiff_t earlierInsertions = patch.insertionIndexes.size();
        compareLists(list, listOf<T>(std::as_const(after)), patch);
        const std::ptrdiff_t staying = listOf<T>(current.level()).size() - (patch.removals.size() - earlierRemovals);
        std::iota(patch.insertionIndexes.begin() + earlierInsertions, patch.insertionIndexes.end(), staying);
    });
    return completed(std::move(patch), current, std::move(after));
}

} // namespace gloam
