#include "core/authoring/edit/editable_level.h"

#include "core/base/limits.h"
#include "core/level/indexing.h"
#include "core/level/objects.h"
#include "core/schema/validate.h"

namespace gloam {
namespace {

void noteSettings(Level before, const Level& after, Change& change)
{
    change.patterns = before.patterns != after.patterns;
    change.enemies = before.enemies != after.enemies;
    change.assets = before.sprites != after.sprites || before.sounds != after.sounds;
    change.layers = before.layers != after.layers || baseLayerOf(before) != baseLayerOf(after);
    before.patterns = after.patterns;
    before.enemies = after.enemies;
    before.sprites = after.sprites;
    before.sounds = after.sounds;
    before.layers = after.layers;
    before.isBaseHidden = after.isBaseHidden;
    before.isBaseLocked = after.isBaseLocked;
    change.settings = before != withoutObjects(after);
}

} // namespace

template <class Visit> void EditableLevel::visit(Slot slot, Visit visit) const
{
    int number = 0;
    forEachObjectList(m_level, [&](const auto& list) {
        if (number++ == slot.list)
            visit(list[slot.index]);
    });
}

template <class T> void EditableLevel::fillSlots(const List<T>& list, Slot from)
{
    for (Slot slot = from; slot.index < list.size(); ++slot.index)
        m_slots.set(list[slot.index].id, slot);
}

EditableLevel::EditableLevel(Level level, WallIndex index)
    : m_level(std::move(level)), m_index(std::move(index)), m_segments(segmentCount(m_level))
{
    int number = 0;
    forEachObjectList(m_level, [&](const auto& list) { fillSlots(list, {number++, 0}); });
    indexLayers();
}

void EditableLevel::indexLayers()
{
    m_layerIndexes.clear();
    for (std::ptrdiff_t index = 0; index < m_level.layers.size(); ++index)
        m_layerIndexes.insert(std::as_const(m_level.layers)[index].id, index);
}

ConstRecord EditableLevel::record(Id id) const
{
    ConstRecord found;
    if (const std::optional<Slot> slot = m_slots.find(id))
        visit(*slot, [&](const auto& object) { found = ConstRecord::of(object); });
    return found;
}

const Object* EditableLevel::object(Id id) const
{
    const Object* found = nullptr;
    if (const std::optional<Slot> slot = m_slots.find(id))
        visit(*slot, [&](const Object& object) { found = &object; });
    return found;
}

Level EditableLevel::part(const List<Id>& ids) const
{
    std::vector<Slot> wanted;
    for (const Id id : ids) {
        if (const std::optional<Slot> slot = m_slots.find(id))
            wanted.push_back(*slot);
    }
    if (!std::ranges::is_sorted(wanted))
        std::ranges::sort(wanted);
    wanted.erase(std::unique(wanted.begin(), wanted.end()), wanted.end());

    Level part = withoutObjects(m_level);
    int number = 0;
    forEachObjectList(part, [&](auto& list) { list.reserve(std::ranges::count(wanted, number++, &Slot::list)); });
    for (const Slot slot : wanted)
        visit(slot, [&](const auto& object) { addObject(part, object); });
    return part;
}

Id EditableLevel::latestId() const
{
    Id latest = noId;
    forEachObjectList(m_level,
                      [&](const auto& list) { latest = std::max(latest, list.isEmpty() ? noId : list.last().id); });
    return latest;
}

/// Does the removals and insertions that concern one list, and adds their reverse to `back`.
/// Returns the index from which the list differs.
template <class T>
std::ptrdiff_t EditableLevel::rearrange(List<T>& list, int listNumber, const Patch& patch, Patch& back) const
{
    std::vector<std::ptrdiff_t> leaving;
    for (const Id id : patch.removals) {
        if (const Slot slot = m_slots.find(id).value_or(Slot()); slot.list == listNumber)
            leaving.push_back(slot.index);
    }
    std::ranges::sort(leaving);
    const List<T>& arriving = listOf<T>(patch.insertions);
    if (leaving.empty() && arriving.isEmpty())
        return list.size();

    // What lies before the first difference stays where it is, so appending touches nothing else.
    const auto indexes = std::span(patch.insertionIndexes).subspan(back.removals.size(), arriving.size());
    const std::ptrdiff_t first =
        std::min(leaving.empty() ? list.size() : leaving[0], indexes.empty() ? list.size() : indexes[0]);

    // The rest moves in place, since finding fresh memory for a long list takes longer than filling it.
    std::ptrdiff_t staying = first;
    auto nextLeaving = leaving.begin();
    for (std::ptrdiff_t index = first; index < list.size(); ++index) {
        if (nextLeaving != leaving.end() && *nextLeaving == index) {
            addObject(back.insertions, std::move(list[index]));
            back.insertionIndexes.append(*nextLeaving++);
        } else {
            if (staying != index)
                list[staying] = std::move(list[index]);
            ++staying;
        }
    }
    list.resize(staying + arriving.size());
    std::ptrdiff_t place = list.size();
    for (std::ptrdiff_t number = arriving.size() - 1; number >= 0; --number) {
        while (--place > indexes[number])
            list[place] = std::move(list[--staying]);
        list[place] = arriving[number];
    }
    for (const T& object : arriving)
        back.removals.append(object.id);
    return first;
}

void EditableLevel::apply(Patch& patch)
{
    forEachObject(patch.replacements, [&]<class T>(T& object) {
        m_touched.push_back({object.id, true});
        std::swap(object, listOf<T>(m_level)[m_slots.find(object.id).value_or(Slot()).index]);
    });

    Patch back{.replacements = std::move(patch.replacements)};
    std::vector<std::ptrdiff_t> firstDifferences;
    forEachObjectList(m_level, [&](auto& list) {
        firstDifferences.push_back(rearrange(list, int(firstDifferences.size()), patch, back));
    });
    for (const Id id : std::as_const(patch.removals)) {
        m_touched.push_back({id, true});
        m_slots.set(id, std::nullopt);
    }
    for (const Id id : std::as_const(back.removals))
        m_touched.push_back({id, false});
    int number = 0;
    forEachObjectList(m_level, [&](const auto& list) {
        fillSlots(list, {number, int(firstDifferences[number])});
        ++number;
    });

    if (patch.settings) {
        back.settings = withoutObjects(m_level);
        m_settledSettings = m_settledSettings.value_or(*back.settings);
        forEachObjectList(m_level, [&]<class T>(List<T>& list) { std::swap(listOf<T>(*patch.settings), list); });
        m_level = std::move(*patch.settings);
        if (!m_level.layers.isSharedWith(back.settings->layers))
            indexLayers();
    }
    patch = std::move(back);
}

Change EditableLevel::finishChange()
{
    // An object's first touch tells whether it was there before.
    std::ranges::stable_sort(m_touched, {}, &Touch::id);
    m_touched.erase(std::ranges::unique(m_touched, {}, &Touch::id).begin(), m_touched.end());
    Change change;
    for (const Touch& touch : m_touched) {
        if (m_slots.find(touch.id))
            (touch.didExist ? change.modified : change.added).append(touch.id);
        else if (touch.didExist)
            change.removed.append(touch.id);
    }
    change.shapes = reindex(change.added + change.modified + change.removed);
    if (m_settledSettings)
        noteSettings(*m_settledSettings, m_level, change);
    m_touched = {};
    m_settledSettings.reset();
    return change;
}

Change EditableLevel::applyWithinLimits(Patch& patch)
{
    apply(patch);
    try {
        validatePictures(ConstRecord::of(m_level));
        return finishChange();
    } catch (...) {
        apply(patch);
        throw;
    }
}

/// Returns whether any of `ids` is or was a shape.
bool EditableLevel::reindex(const List<Id>& ids)
{
    std::vector<Shape> shapes;
    std::vector<ShapeId> gone;
    std::ptrdiff_t segments = m_segments;
    for (const Id id : ids) {
        const std::size_t shapesBefore = shapes.size();
        if (const std::optional<Slot> slot = m_slots.find(id)) {
            visit(*slot, [&]<class T>(const T& object) {
                if constexpr (hasTrait<T, Indexed::Yes>)
                    segments += shapes.emplace_back(shapeOf(object)).edgeCount();
            });
        }
        if (const Shape* old = m_index.shape(id)) {
            segments -= old->edgeCount();
            if (shapes.size() == shapesBefore)
                gone.push_back(id);
        }
    }
    if (segments > limits::segments)
        m_level.check();

    const bool hasShapes = !shapes.empty() || !gone.empty();
    if (m_index.arena() != m_level.arena())
        m_index = indexWalls(m_level);
    else if (hasShapes)
        m_index.update(shapes, gone);
    m_segments = segments;
    return hasShapes;
}

} // namespace gloam
