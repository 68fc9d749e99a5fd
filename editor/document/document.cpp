#include "editor/document/document.h"

#include "core/level/indexing.h"
#include "core/level/objects.h"

#include <QScopedValueRollback>

namespace gloam {
namespace {

Patch patchFrom(const EditableLevel& current, const List<Id>& ids, const Document::Edit& change)
{
    const Level before = current.part(ids);
    Level after = before;
    change(after);
    return patchOfPart(current, before, std::move(after));
}

} // namespace

/// One undo step. It is made from an edit that has been applied already.
class Document::Command : public QUndoCommand {
public:
    Command(Document& document, const QString& text, Patch back, bool joinsPrevious)
        : QUndoCommand(text), m_document(document), m_joinsPrevious(joinsPrevious)
    {
        m_patches.push_back(std::move(back));
    }

    void undo() override { m_document.travel(m_patches); }

    void redo() override
    {
        const bool wasFresh = std::exchange(m_isFresh, false);
        if (!wasFresh)
            m_document.travel(m_patches);
    }

    int id() const override { return 0; }

    bool mergeWith(const QUndoCommand* other) override
    {
        const auto& later = static_cast<const Command&>(*other);
        if (later.m_joinsPrevious && !m_patches.back().covers(later.m_patches.front()))
            m_patches.push_back(later.m_patches.front());
        return later.m_joinsPrevious;
    }

private:
    Document& m_document;
    std::vector<Patch> m_patches; // the last is the first to apply
    bool m_joinsPrevious;
    bool m_isFresh = true;
};

Document::Document(Level level)
{
    reset(std::move(level));
}

Document::~Document()
{
    // The stack clears itself as it goes, which nobody should hear of while this object is half gone.
    m_undoStack.blockSignals(true);
}

void Document::reset(Level level)
{
    assignMissingIds(level);
    WallIndex index = indexWalls(level);
    reset(std::move(level), std::move(index));
}

void Document::reset(Level level, WallIndex index)
{
    const QScopedValueRollback changing(m_isChanging, true);
    dropDraft();
    select({});
    setCurrentLayer(noId);
    emit aboutToChange();
    m_current = EditableLevel(std::move(level), std::move(index));
    m_selectedPart.reset();
    m_undoStack.clear();
    emit changed({.shapes = true,
                  .patterns = true,
                  .enemies = true,
                  .assets = true,
                  .layers = true,
                  .settings = true,
                  .isReset = true});
}

List<Id> Document::edit(const QString& text, const Edit& change, const QString& mergeKey)
{
    dropDraft();
    Level after = level();
    change(after);
    return commit(text, patchOfWhole(m_current, std::move(after)), mergeKey);
}

List<Id> Document::editPart(const QString& text, const List<Id>& ids, const Edit& change, const QString& mergeKey)
{
    dropDraft();
    return commit(text, patchFrom(m_current, ids, change), mergeKey);
}

void Document::editRecords(const QString& text, const List<Id>& ids, const std::function<void(Record)>& change,
                           const QString& mergeKey)
{
    const auto changeEach = [&](Level& part) {
        forEachObject(part, [&](auto& object) { change(Record::of(object)); });
    };
    editPart(text, ids, changeEach, mergeKey);
}

void Document::endMerge()
{
    m_mergeKey.clear();
}

List<Id> Document::commit(const QString& text, Patch patch, const QString& mergeKey)
{
    if (patch.isEmpty())
        return {};
    emit aboutToChange();
    Change change;
    try {
        change = m_current.applyWithinLimits(patch);
    } catch (...) {
        announce(m_current.finishChange());
        throw;
    }
    const bool joins = !mergeKey.isEmpty() && mergeKey == m_mergeKey;
    m_mergeKey = mergeKey;
    m_undoStack.push(new Command(*this, text, std::move(patch), joins));
    announce(change);
    return change.added;
}

List<Id> Document::draft(const List<Id>& ids, const Edit& change)
{
    // The last draft is taken back without settling, so the wall index goes from one draft to the next in one step.
    Draft last = m_draft ? std::move(*m_draft) : Draft{{}, wallIndex(), selection()};
    emit aboutToChange();
    m_current.apply(last.back);
    Change done;
    try {
        Patch patch = patchFrom(m_current, ids, change);
        done = m_current.applyWithinLimits(patch);
        m_draft = {std::move(patch), last.wallsBefore, last.selectionBefore};
    } catch (...) {
        m_current.apply(last.back);
        if (m_draft)
            m_draft = std::move(last);
        announce(m_current.finishChange());
        throw;
    }
    const List<Id> added = m_draft->back.removals;
    announce(done);
    return added;
}

void Document::commitDraft(const QString& text)
{
    std::optional<Draft> draft = std::exchange(m_draft, {});
    endMerge();
    if (draft && !draft->back.isEmpty())
        m_undoStack.push(new Command(*this, text, std::move(draft->back), false));
}

void Document::dropDraft()
{
    std::optional<Draft> draft = std::exchange(m_draft, {});
    if (!draft)
        return;
    emit aboutToChange();
    m_current.apply(draft->back);
    const Change change = m_current.finishChange();
    announce(change);
    List<Id> returned;
    std::ranges::set_intersection(change.added, draft->selectionBefore, std::back_inserter(returned));
    if (!returned.isEmpty())
        select(selection() + returned);
    emit draftDropped();
}

Level Document::levelBeforeDraft() const
{
    if (!m_draft)
        return level();
    EditableLevel before = m_current;
    Patch back = m_draft->back;
    before.apply(back);
    return before.level();
}

const WallIndex& Document::wallsBeforeDraft() const
{
    return m_draft ? m_draft->wallsBefore : wallIndex();
}

/// Undoes or redoes a step, and selects the objects that this brings back.
void Document::travel(std::vector<Patch>& patches)
{
    const QScopedValueRollback changing(m_isChanging, true);
    dropDraft();
    endMerge();
    emit aboutToChange();
    std::ranges::reverse(patches);
    for (Patch& patch : patches)
        m_current.apply(patch);
    const Change change = m_current.finishChange();
    announce(change);
    if (!change.added.isEmpty())
        select(change.added);
}

/// Listeners to changed() never see a selection or a current layer that is gone.
void Document::announce(const Change& change)
{
    const QScopedValueRollback changing(m_isChanging, true);
    const std::ptrdiff_t selectedBefore = selection().size();
    m_selection.removeIf([&](Id id) { return !isShown(id); });
    const bool lostSelected = selection().size() < selectedBefore;
    const bool lostLayer = currentLayer() != noId && layerIndex(currentLayer()) < 0;
    if (lostLayer)
        m_currentLayer = noId;
    m_selectedPart.reset();
    emit changed(change);
    if (lostSelected)
        emit selectionChanged();
    if (lostLayer)
        emit currentLayerChanged();
}

bool Document::isSelected(Id id) const
{
    return std::ranges::binary_search(selection(), id);
}

void Document::select(List<Id> ids)
{
    ids.removeIf([&](Id id) { return !isShown(id); });
    std::ranges::sort(ids);
    ids.resize(std::ranges::unique(ids).begin() - ids.begin());
    if (ids == selection())
        return;
    m_selection = std::move(ids);
    m_selectedPart.reset();
    endMerge();
    emit selectionChanged();
}

const Fragment& Document::selectedPart() const
{
    if (!m_selectedPart)
        m_selectedPart = part(selection());
    return *m_selectedPart;
}

void Document::setCurrentLayer(Id layer)
{
    const Id known = layerIndex(layer) < 0 ? noId : layer;
    if (m_currentLayer != known) {
        m_currentLayer = known;
        emit currentLayerChanged();
    }
}

Layer Document::layer(Id id) const
{
    const std::ptrdiff_t index = layerIndex(id);
    return index < 0 ? baseLayerOf(level()) : level().layers[index];
}

bool Document::isShown(Id id) const
{
    const Object* found = object(id);
    return found && !layer(found->layer).hidden;
}

bool Document::isEditable(Id id) const
{
    const Object* found = object(id);
    return found && isLayerEditable(found->layer);
}

bool Document::isLayerEditable(Id id) const
{
    const Layer found = layer(id);
    return !found.hidden && !found.locked;
}

} // namespace gloam
