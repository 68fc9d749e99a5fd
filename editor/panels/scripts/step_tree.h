// The steps of a pattern or a phase as a tree, to add, reorder, nest, duplicate and mute.
#pragma once

#include "editor/panels/scripts/step_path.h"
#include "editor/ui/action_list.h"

#include <QTreeWidget>

namespace gloam {

/// The first row stands for what has the steps.
class StepTree : public QTreeWidget {
    Q_OBJECT

public:
    /// Makes the change as one undo step and displays the result, or returns false and changes nothing.
    using Commit = std::function<bool(const QString& text, const std::function<void(Pattern&)>& change)>;

    /// `owner` is the kind of thing that has the steps: a pattern or an enemy type.
    StepTree(Reference owner, Commit commit);

    /// A row of buttons for its commands.
    QLayout* makeButtons();

    /// Rows keep their place and whether they are folded, so call it after every change.
    void display(const Pattern& pattern);
    StepPath currentPath() const;
    void setCurrentPath(const StepPath& path);

protected:
    void startDrag(Qt::DropActions actions) override;
    void dropEvent(QDropEvent* event) override;

private:
    /// Returns where the current row should go.
    using Change = std::function<StepPath(Pattern&, const StepPath& current)>;

    void addCommands();
    QMenu* makeKindMenu();
    void apply(const QString& text, const Change& change);
    void addStep(StepKind kind);
    void fill(QTreeWidgetItem* parent, int firstRow, const List<Step>& steps, bool isInMuted);
    StepPath pathOf(const QTreeWidgetItem* item) const;

    Reference m_owner;
    Commit m_commit;
    Pattern m_pattern;
    ActionList m_commands{*this, ActionList::Scope::Widget};
};

} // namespace gloam
