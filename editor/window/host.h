// What the editor needs from the program around it: a view that plays a level, the game, and the settings.
#pragma once

#include "core/sim/replays/replay.h"

#include <QWidget>

#include <optional>
#include <string>

namespace gloam {

class Document;
struct Pack;

struct PlaytestStart {
    /// The player takes over on this tick, with a moment of safety unless it is 0.
    int tick = 0;
    /// The options of the playtest, and what is played until `tick`.
    Replay leadIn;
    /// The level that `leadIn` was recorded on. If it is not set, the document's is played, without `silentWaves`.
    std::optional<Level> level;
    List<Id> silentWaves;
    std::string title; // the level's name as it is shown; it may be empty
};

/// Plays a level inside the editor's window. While it shows, it has the keyboard and the editor's shortcuts are off.
class PlaytestView : public QWidget {
    Q_OBJECT

public:
    using QWidget::QWidget;

    /// The level as it was when the latest run began.
    virtual const Level& playedLevel() const = 0;
    /// The latest run, so far.
    virtual Replay recording() const = 0;

Q_SIGNALS:
    /// The player drew a wall, which the run has already. The editor adds it to the document before this returns.
    void wallDrawn(const gloam::Points& points);
    /// The player wants the editor back, which then deletes this view.
    void finished();
};

class Host {
public:
    virtual ~Host() = default;

    /// A running playtest. Each restart plays `document` as it is by then, unless `start` has a level.
    /// Throws an Error if it cannot be played.
    virtual PlaytestView* createPlaytest(const Document& document, const PlaytestStart& start, QWidget* parent) = 0;
    /// Opens the game's main menu in a window of its own.
    virtual void openGame() = 0;
    /// The same for a designer's game, in place of any game that is open. Throws an Error if it cannot be played.
    virtual void openGame(const Pack& pack) = 0;
    /// Runs the settings dialog until it closes. It takes over `shortcutPage` as a tab named by its windowTitle().
    /// That page applies and stores its own changes.
    virtual void openSettings(QWidget* parent, QWidget* shortcutPage) = 0;
    virtual Difficulty difficulty() const = 0;
    virtual bool isFlashingReduced() const = 0;
};

} // namespace gloam
