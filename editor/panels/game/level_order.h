// A game's levels in their order, each with its verdict.
#pragma once

#include "editor/panels/game/game_verdicts.h"
#include "editor/ui/action_list.h"

#include <QTreeWidget>

namespace gloam {

/// What a list calls the level at `path`: its name, or else its file's.
QString nameInGame(const GameDocument& game, const std::string& path);

/// Its actions open, move and remove the current level.
class LevelOrder : public QTreeWidget {
    Q_OBJECT

public:
    LevelOrder(GameDocument& game, const GameVerdicts& verdicts);

    /// The level at `editedPath` stands out.
    void refresh(const std::string& editedPath);
    void select(std::ptrdiff_t row);
    /// The verdict on the current level, in full.
    QString details() const;

Q_SIGNALS:
    void openRequested(const std::string& path);

protected:
    void dropEvent(QDropEvent* event) override;

private:
    enum Column { NameColumn, VerdictColumn, ColumnCount };

    void addActions();
    LevelVerdict verdictOn(const std::string& path) const;
    /// -1 if there is none.
    int currentRow() const { return indexOfTopLevelItem(currentItem()); }
    void openCurrent();
    void moveCurrentTo(int row);

    GameDocument& m_game;
    const GameVerdicts& m_verdicts;
    ActionList m_actions{*this, ActionList::Scope::Widget};
};

} // namespace gloam
