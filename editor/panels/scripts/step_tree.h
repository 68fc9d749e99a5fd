// The steps of a pattern or a phase as a tree, to add, select, reorder, nest, copy and mute.
#pragma once

#include "core/level/fragment.h"
#include "editor/panels/scripts/step_path.h"
#include "editor/ui/action_list.h"

#include <QTreeWidget>

namespace gloam {

/// The first row stands for what has the steps. The last row inside an `if` holds its `else` list.
class StepTree : public QTreeWidget {
    Q_OBJECT

public:
    /// Makes the change as one undo step and displays the result, or says why not, changes nothing and returns false.
    using Commit = std::function<bool(const QString& text, const std::function<void(Pattern&)>& change)>;

    /// `owner` is the kind of thing that has the steps: a pattern or an enemy type.
    StepTree(Reference owner, Commit commit);

    /// Rows keep their place and whether they are folded or selected, so call it after every change.
    void display(const Pattern& pattern, const QString& firstRow);
    StepPath currentPath() const;
    /// A path that is not there gives the nearest row that is.
    void setCurrentPath(const StepPath& path) { select({path}); }
    /// The steps that commands act on.
    StepPaths selectedPaths() const;
    void select(const StepPaths& paths);

Q_SIGNALS:
    /// These are to go on the clipboard.
    void copied(const gloam::List<gloam::Step>& steps);
    /// A step that runs the pattern of the one emitter of `preset` is wanted at `place`.
    void presetChosen(const gloam::Fragment& preset, const StepPath& place);

protected:
    QStringList mimeTypes() const override;
    void startDrag(Qt::DropActions actions) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    /// Returns what to select afterwards.
    using Change = std::function<StepPaths(Pattern&, const StepPaths& selected)>;
    /// The place that a command moves the selected steps to, if there is one.
    using Destination = std::optional<StepPath> (*)(const Pattern&, const StepPaths& selected);

    void addStepMenu();
    void addPresetMenu(QMenu& parent);
    void addCommand(const ActionSpec& spec, const Change& change);
    void addMove(const ActionSpec& spec, Destination destination);
    void addEditCommands();
    void addClipboardCommands();
    StepPath placeToInsert() const;
    StepPath placeOfDrop(const QDropEvent& event) const;
    void insert(const QString& text, const std::function<List<Step>()>& steps);
    void apply(const QString& text, const Change& change);
    void fill(QTreeWidgetItem* parent, const StepPath& path, bool isInMuted);
    QTreeWidgetItem* itemNearest(const StepPath& path) const;

    Reference m_owner;
    Commit m_commit;
    Pattern m_pattern;
    ActionList m_commands{*this, ActionList::Scope::Widget};
};

} // namespace gloam
