#include "editor/document/document.h"

#include "core/authoring/edit/editable_level.h"
#include "core/level/indexing.h"
#include "core/level/objects.h"

#include <QUndoStack>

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

struct Document::State {
    struct Draft {
        Patch back;
        WallIndex wallsBefore;
        List<Id> selectionBefore;
    };

    EditableLevel current{{}, {}};
    QUndoStack undoStack;
    std::optional<Draft> draft;
    QString mergeKey; // of the last edit, while the next may still join it
    List<Id> selection;
    std::optional<Fragment> selectedPart;
    Id currentLayer = noId;
};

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

Document::Document(Level level) : m_state(std::make_unique<State>())
{
    reset(std::move(level));
}

Document::~Document()
{
    // The stack clears itself as it goes, which nobody should hear of while this object is half gone.
    m_state->undoStack.blockSignals(true);
}

void Document::reset(Level level)
{
    assignMissingIds(level);
    WallIndex index = indexWalls(level);
    reset(std::move(level), std::move(index));
}

void Document::reset(Level level, WallIndex index)
{
    dropDraft();
    select({});
    setCurrentLayer(noId);
    emit aboutToChange();
    m_state->current = EditableLevel(std::move(level), std::move(index));
    m_state->selectedPart.reset();
    m_state->undoStack.clear();
    emit changed(
        {.shapes = true, .patterns = true, .enemies = true, .layers = true, .settings = true, .isReset = true});
}

const Level& Document::level() const
{
    return m_state->current.level();
}

const WallIndex& Document::wallIndex() const
{
    return m_state->current.wallIndex();
}

ConstRecord Document::record(Id id) const
{
    return m_state->current.record(id);
}

const Object* Document::object(Id id) const
{
    return m_state->current.object(id);
}

Level Document::part(const List<Id>& ids) const
{
    return m_state->current.part(ids);
}

List<Id> Document::edit(const QString& text, const Edit& change, const QString& mergeKey)
{
    dropDraft();
    Level after = level();
    change(after);
    return commit(text, patchOfWhole(m_state->current, std::move(after)), mergeKey);
}

List<Id> Document::editPart(const QString& text, const List<Id>& ids, const Edit& change, const QString& mergeKey)
{
    dropDraft();
    return commit(text, patchFrom(m_state->current, ids, change), mergeKey);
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
    m_state->mergeKey.clear();
}

List<Id> Document::commit(const QString& text, Patch patch, const QString& mergeKey)
{
    if (patch.isEmpty())
        return {};
    emit aboutToChange();
    Change change;
    try {
        change = m_state->current.applyWithinLimits(patch);
    } catch (...) {
        announce(m_state->current.finishChange());
        throw;
    }
    const bool joins = !mergeKey.isEmpty() && mergeKey == m_state->mergeKey;
    m_state->mergeKey = mergeKey;
    m_state->undoStack.push(new Command(*this, text, std::move(patch), joins));
    announce(change);
    return change.added;
}

List<Id> Document::draft(const List<Id>& ids, const Edit& change)
{
    // The last draft is taken back without settling, so the wall index goes from one draft to the next in one step.
    EditableLevel& current = m_state->current;
    State::Draft last = m_state->draft ? std::move(*m_state->draft) : State::Draft{{}, wallIndex(), selection()};
    emit aboutToChange();
    current.apply(last.back);
    Change done;
    try {
        Patch patch = patchFrom(current, ids, change);
        done = current.applyWithinLimits(patch);
        m_state->draft = {std::move(patch), last.wallsBefore, last.selectionBefore};
    } catch (...) {
        current.apply(last.back);
        if (m_state->draft)
            m_state->draft = std::move(last);
        announce(current.finishChange());
        throw;
    }
    const List<Id> added = m_state->draft->back.removals;
    announce(done);
    return added;
}

bool Document::hasDraft() const
{
    return m_state->draft.has_value();
}

void Document::commitDraft(const QString& text)
{
    std::optional<State::Draft> draft = std::exchange(m_state->draft, {});
    endMerge();
    if (draft && !draft->back.isEmpty())
        m_state->undoStack.push(new Command(*this, text, std::move(draft->back), false));
}

void Document::dropDraft()
{
    std::optional<State::Draft> draft = std::exchange(m_state->draft, {});
    if (!draft)
        return;
    emit aboutToChange();
    m_state->current.apply(draft->back);
    const Change change = m_state->current.finishChange();
    announce(change);
    List<Id> returned;
    std::ranges::set_intersection(change.added, draft->selectionBefore, std::back_inserter(returned));
    if (!returned.isEmpty())
        select(selection() + returned);
    emit draftDropped();
}

const WallIndex& Document::wallsBeforeDraft() const
{
    return m_state->draft ? m_state->draft->wallsBefore : wallIndex();
}

/// Undoes or redoes a step, and selects the objects that this brings back.
void Document::travel(std::vector<Patch>& patches)
{
    dropDraft();
    endMerge();
    emit aboutToChange();
    std::ranges::reverse(patches);
    for (Patch& patch : patches)
        m_state->current.apply(patch);
    const Change change = m_state->current.finishChange();
    announce(change);
    if (!change.added.isEmpty())
        select(change.added);
}

/// Listeners to changed() never see a selection or a current layer that is gone.
void Document::announce(const Change& change)
{
    const std::ptrdiff_t selectedBefore = selection().size();
    m_state->selection.removeIf([&](Id id) { return !isShown(id); });
    const bool lostSelected = selection().size() < selectedBefore;
    const bool lostLayer = currentLayer() != noId && layerIndex(currentLayer()) < 0;
    if (lostLayer)
        m_state->currentLayer = noId;
    m_state->selectedPart.reset();
    emit changed(change);
    if (lostSelected)
        emit selectionChanged();
    if (lostLayer)
        emit currentLayerChanged();
}

QUndoStack& Document::undoStack() const
{
    return m_state->undoStack;
}

const List<Id>& Document::selection() const
{
    return m_state->selection;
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
    m_state->selection = std::move(ids);
    m_state->selectedPart.reset();
    endMerge();
    emit selectionChanged();
}

const Fragment& Document::selectedPart() const
{
    if (!m_state->selectedPart)
        m_state->selectedPart = part(selection());
    return *m_state->selectedPart;
}

Id Document::currentLayer() const
{
    return m_state->currentLayer;
}

void Document::setCurrentLayer(Id layer)
{
    const Id known = layerIndex(layer) < 0 ? noId : layer;
    if (m_state->currentLayer != known) {
        m_state->currentLayer = known;
        emit currentLayerChanged();
    }
}

std::ptrdiff_t Document::layerIndex(Id id) const
{
    return m_state->current.layerIndex(id);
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
