// The level being edited, with its wall index, undo history and selection. Every change to a level goes through here.
#pragma once

#include "core/authoring/edit/change.h"
#include "core/authoring/edit/editable_level.h"
#include "core/authoring/edit/patch.h"
#include "core/geometry/wall_index.h"
#include "core/level/level.h"

#include <QObject>
#include <QUndoStack>

#include <functional>
#include <optional>
#include <vector>

namespace gloam {

/// A tab keeps one Document for its whole life, and its level is put in with reset().
class Document : public QObject {
    Q_OBJECT

public:
    using Edit = std::function<void(Level&)>;

    /// Throws an Error if the walls are over a limit.
    explicit Document(Level level = {});
    ~Document() override;

    /// Starts again on `level`, unmodified, with no history and no selection. If it throws, nothing has changed.
    void reset(Level level);
    /// The same, with the index built already, perhaps on another thread. Every object must have its id.
    void reset(Level level, WallIndex index);

    /// Copy these to keep a version that does not change underneath; see aboutToChange().
    const Level& level() const { return m_current.level(); }
    const WallIndex& wallIndex() const { return m_current.wallIndex(); }

    /// Its `data` is null if there is no such object. Good until the next change.
    ConstRecord record(Id id) const { return m_current.record(id); }
    /// Null if there is no such object. Good until the next change.
    const Object* object(Id id) const { return m_current.object(id); }
    /// Null if there is no such object, or if it is no T.
    template <class T> const T* find(Id id) const
    {
        const ConstRecord found = record(id);
        return found.schema == &T::schema() ? static_cast<const T*>(found.data) : nullptr;
    }
    /// The level with none of its objects but these.
    Level part(const List<Id>& ids) const { return m_current.part(ids); }

    /// Runs `change` on a copy of the level and commits the difference as one undo step, which holds only what
    /// changed. If the result is invalid, or `change` throws, an Error comes out and nothing is committed; if nothing
    /// differs there is no step. New objects and layers get fresh ids where theirs are missing or taken. Edits in a
    /// row with the same `mergeKey` share a step. Returns the ids of the new objects.
    List<Id> edit(const QString& text, const Edit& change, const QString& mergeKey = {});
    /// Like edit(), but `change` sees part(ids), so the time taken does not depend on the size of the level.
    /// It may change and remove those objects, add others, and change anything that is no object.
    List<Id> editPart(const QString& text, const List<Id>& ids, const Edit& change, const QString& mergeKey = {});
    /// Like editPart(), with `change` called for each of the objects.
    void editRecords(const QString& text, const List<Id>& ids, const std::function<void(Record)>& change,
                     const QString& mergeKey = {});
    /// The next edit starts a new step whatever its key. Changing the selection does this too.
    void endMerge();

    /// A draft is an edit that shows in the level but is not in the history yet: a drag, or a dialog's preview.
    /// This works like editPart() on the level as it was before any draft, and takes the place of the last one.
    /// An edit, undo, redo or reset drops the draft first.
    List<Id> draft(const List<Id>& ids, const Edit& change);
    bool hasDraft() const { return m_draft.has_value(); }
    void commitDraft(const QString& text);
    void dropDraft();
    /// During a draft this takes as long as copying the level.
    Level levelBeforeDraft() const;
    /// The wall index without the draft, so that what is being drawn or dragged does not snap to itself.
    const WallIndex& wallsBeforeDraft() const;

    /// Whether listeners are being told of a change. None of them may make another meanwhile.
    bool isChanging() const { return m_isChanging; }

    /// Its clean state is the unmodified one.
    QUndoStack& undoStack() const { return m_undoStack; }

    /// Objects only, in rising order. Those that are removed or hidden leave it by themselves.
    const List<Id>& selection() const { return m_selection; }
    bool isSelected(Id id) const;
    void select(List<Id> ids);
    /// part() of the selection, made once for each change to either.
    const Fragment& selectedPart() const;

    /// Where tools put new objects. It falls back to the base layer, noId, when its layer is removed.
    Id currentLayer() const { return m_currentLayer; }
    void setCurrentLayer(Id layer);
    /// The place of a layer in the level's list, or -1 for the base layer.
    std::ptrdiff_t layerIndex(Id id) const { return m_current.layerIndex(id); }
    /// The base layer if no other has this id.
    Layer layer(Id id) const;
    /// Whether the object exists, on a layer that is not hidden.
    bool isShown(Id id) const;
    /// Whether the object exists, on a layer that is neither hidden nor locked.
    bool isEditable(Id id) const;
    bool isLayerEditable(Id id) const;

Q_SIGNALS:
    /// The level and the index are changed in place, unless a copy shares their data, which then has to be
    /// duplicated. Whoever holds a copy only to replace it on changed() lets go of it here.
    void aboutToChange();
    /// Follows each aboutToChange(). Drafts send it too, on every move of a drag.
    void changed(const gloam::Change& change);
    /// The draft was dropped, by whatever cause.
    void draftDropped();
    void selectionChanged();
    void currentLayerChanged();

private:
    class Command;

    struct Draft {
        Patch back;
        WallIndex wallsBefore;
        List<Id> selectionBefore;
    };

    List<Id> commit(const QString& text, Patch patch, const QString& mergeKey);
    void travel(std::vector<Patch>& patches);
    void announce(const Change& change);

    EditableLevel m_current{{}, {}};
    mutable QUndoStack m_undoStack;
    std::optional<Draft> m_draft;
    QString m_mergeKey; // of the last edit, while the next may still join it
    List<Id> m_selection;
    mutable std::optional<Fragment> m_selectedPart;
    Id m_currentLayer = noId;
    bool m_isChanging = false;
};

} // namespace gloam
