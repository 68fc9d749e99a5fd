// An editor window to test, with a scratch folder and a host whose playtests the test plays by hand.
#pragma once

#include "core/files/game_file.h"
#include "core/sim/replays/replay.h"
#include "editor/canvas/canvas.h"
#include "editor/document/document.h"
#include "editor/window/commands/commands.h"
#include "editor/window/editor_window.h"
#include "editor/window/host.h"
#include "editor/window/level_tabs.h"
#include "tests/support/widgets.h"

#include <QAction>
#include <QDir>
#include <QListWidget>
#include <QPointer>
#include <QPushButton>
#include <QSettings>
#include <QStandardPaths>
#include <QTemporaryDir>
#include <QUndoStack>

namespace gloam::test {

class HandPlayedView : public PlaytestView {
public:
    HandPlayedView(const Document& document, const PlaytestStart& from, QWidget* parent)
        : PlaytestView(parent),
          start(from),
          m_level(document.level()),
          m_run(m_level, document.wallIndex(), from.leadIn.options)
    {
        while (m_run.world().tick() <= from.tick)
            m_run.step({});
    }

    const Level& playedLevel() const override { return m_level; }
    Replay recording() const override { return m_run.replay(); }

    PlaytestStart start;

protected:
    void keyPressEvent(QKeyEvent* event) override
    {
        if (event->key() == Qt::Key_Escape)
            emit finished();
    }

private:
    Level m_level;
    Recorder m_run;
};

class RigHost : public Host {
public:
    PlaytestView* createPlaytest(const Document& document, const PlaytestStart& start, QWidget* parent) override
    {
        return view = new HandPlayedView(document, start, parent);
    }
    void openGame() override { ++gamesOpened; }
    void openGame(const Pack& pack) override { playedGame = pack; }
    void openSettings(QWidget*, QWidget* page) override { shortcutPage.reset(page); }
    Difficulty difficulty() const override { return Difficulty::Lunatic; }
    bool isFlashingReduced() const override { return false; }

    QPointer<HandPlayedView> view;
    std::unique_ptr<QWidget> shortcutPage;
    int gamesOpened = 0;
    std::optional<Pack> playedGame;
};

/// As if Gloam had never run.
inline void forgetUserData()
{
    QSettings().clear();
    QDir(QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation)).removeRecursively();
}

struct EditorRig {
    EditorRig()
    {
        window.resize(1366, 700);
        showActive(window);
    }

    Document& document() { return window.document(); }
    LevelTabs& tabs() const { return child<LevelTabs>(window); }
    const Level& level() { return document().level(); }
    QAction& action(const QString& name) { return *child<Commands>(window).find(name); }

    /// To the window, wherever its focus is.
    void press(const QKeySequence& keys)
    {
        showActive(window);
        QTest::keySequence(window.windowHandle(), keys);
    }

    /// Makes a new level from the template with that title.
    void startFrom(const QString& title)
    {
        Dialogs dialogs;
        dialogs.then([&](QDialog& dialog) {
            auto& templates = child<QListWidget>(dialog);
            templates.setCurrentItem(templates.findItems(title, Qt::MatchExactly).value(0));
            QTest::keyClick(&templates, Qt::Key_Return);
        });
        press({"Ctrl+N"});
        QVERIFY(dialogs.wentAsPlanned());
        QCoreApplication::processEvents();
    }

    void rename(const std::string& name)
    {
        document().edit("Rename", [&](Level& level) { level.name = name; });
    }

    bool hasNotice(const QString& topic) const { return window.findChild<QFrame*>(topic); }

    void answerNotice(const QString& topic, int button = 0)
    {
        click(*child<QFrame>(window, topic).findChildren<QPushButton*>().at(button));
    }

    void saveAs(const QString& name, Dialogs& dialogs)
    {
        dialogs.chooseFile(folder.filePath(name));
        press({"Ctrl+Shift+S"});
    }

    QTemporaryDir folder;
    RigHost host;
    EditorWindow window{host};
};

} // namespace gloam::test
