// The phases of an enemy type, to choose, add, duplicate, reorder and delete.
#pragma once

#include "core/level/enemy.h"
#include "editor/ui/action_list.h"

#include <QListWidget>

namespace gloam {

class PhaseList : public QListWidget {
    Q_OBJECT

public:
    /// Gets the size of the arena, and returns the phase to choose afterwards.
    using Change = std::function<int(EnemyType&, Vec2 arena)>;
    /// Makes the change as one undo step, and chooses that phase.
    using Commit = std::function<void(const QString& text, const Change&)>;

    explicit PhaseList(Commit commit);

    /// It sends no signal.
    void display(const List<Phase>& phases, int chosen);

private:
    void addPhaseMenu();
    void addCommand(const ActionSpec& spec, const ActionList::Test& isPossible, int (*change)(List<Phase>&, int row));

    Commit m_commit;
    ActionList m_commands{*this, ActionList::Scope::Widget};
};

} // namespace gloam
