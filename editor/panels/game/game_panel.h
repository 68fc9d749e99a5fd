// The Game dock: the game's levels with their verdicts, and its details.
#pragma once

#include "editor/panels/game/game_details.h"
#include "editor/panels/game/level_order.h"
#include "editor/panels/rating/game_rating_page.h"
#include "editor/ui/lazy_refresh.h"

class QLabel;
class QPlainTextEdit;
class QProgressBar;
class QStackedWidget;
class QTabWidget;

namespace gloam {

/// While it has the focus, the keys for undo, redo and save are the game's.
class GamePanel : public QWidget {
    Q_OBJECT

public:
    /// Those of the window's that it has buttons for.
    struct Commands {
        QList<QAction*> begin; // while no game is open
        QList<QAction*> add;
        QAction* save = nullptr;
        QAction* check = nullptr;
        QAction* solve = nullptr;
        QAction* play = nullptr;
    };

    GamePanel(GameDocument& game, GameVerdicts& verdicts, const Commands& commands);

    /// Call it when a level may have changed. The one at `editedPath` stands out.
    void showLevels(const std::string& editedPath);
    /// Call it before any level changes, so that rating the game never slows an edit.
    void interruptRating() { m_rating.ratings().interrupt(); }
    /// Turns from the details to the levels.
    void showVerdicts();
    void selectLevel(std::ptrdiff_t row);
    /// Commits half-typed text.
    void finishEditing() { m_details.finishEditing(); }

Q_SIGNALS:
    void openRequested(const std::string& path);
    void sceneFileRequested();

protected:
    /// Another program may have changed or removed levels while the window was not active.
    bool event(QEvent* event) override;

private:
    QWidget* makeEmptyPage(const Commands& commands);
    void fillGamePage(const Commands& commands);
    QWidget* makeLevelsPage(const Commands& commands);
    void showGame();
    void readChangedLevels();
    void refreshLevels();
    void showVerdictDetails();
    void showProgress();

    GameDocument& m_game;
    GameVerdicts& m_verdicts;
    QWidget* m_gamePage = new QWidget;
    ActionList m_keys{*m_gamePage, ActionList::Scope::Widget};
    QStackedWidget* m_pages;
    QTabWidget* m_sections;
    QLabel* m_fileName;
    QLabel* m_noLevels;
    LevelOrder* m_levels;
    QPlainTextEdit* m_verdictDetails;
    QStackedWidget* m_work; // the buttons that start it, or its progress
    QProgressBar* m_progress;
    GameDetails m_details{m_game};
    GameRatingPage m_rating{m_game, nameInGame};
    std::string m_editedPath;
    BackgroundJob m_reading;
    LazyRefresh m_refresh{*this, [this] { showGame(); }, 100};
    Countdown m_progressDue{100, [this] { showProgress(); }};
};

} // namespace gloam
