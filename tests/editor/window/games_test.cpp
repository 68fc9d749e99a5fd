#include "core/authoring/exchange/open_game.h"
#include "core/authoring/publish/shipped_games.h"
#include "core/files/presets.h"
#include "editor/panels/game/level_order.h"
#include "editor/ui/theme.h"
#include "editor/window/recent_files.h"
#include "tests/editor/window/editor_rig.h"
#include "tests/support/files.h"

#include <QCheckBox>
#include <QComboBox>
#include <QImageReader>
#include <QLabel>
#include <QMenu>
#include <QPlainTextEdit>
#include <QSpinBox>

namespace gloam {

using test::child;

class GamesTest : public QObject {
    Q_OBJECT

    std::unique_ptr<test::EditorRig> m_rig;
    std::unique_ptr<test::Dialogs> m_dialogs;

    std::string path(const std::string& name) const { return fromQt(m_rig->folder.filePath(toQt(name))); }
    QStringList filesIn(const QString& folder) const
    {
        return QDir(m_rig->folder.filePath(folder)).entryList(QDir::Files);
    }
    LevelOrder& list() const { return child<LevelOrder>(m_rig->window); }
    bool isGameModified() const { return child<QLabel>(m_rig->window, "gameFile").text().endsWith('*'); }

    QStringList column(int column) const
    {
        QStringList texts;
        for (int row = 0; row < list().topLevelItemCount(); ++row)
            texts.append(list().topLevelItem(row)->text(column).section("  ", -1));
        return texts;
    }

    static Level shortWalk(const std::string& name)
    {
        Level level{.name = name, .size = {200, 100}};
        level.tokens = {{.kind = TokenKind::Player, .at = {30, 50}}, {.kind = TokenKind::Exit, .at = {170, 50}}};
        assignMissingIds(level);
        return level;
    }

    static void wallOff(Level& level) { level.walls.append(Wall{.points = {{100, 0}, {100, 100}}}); }

    void writeGame() const
    {
        QVERIFY(QDir().mkpath(toQt(path("levels"))));
        for (const std::string name : {"a", "b", "c"})
            saveLevel(shortWalk(name), path("levels/" + name + ".json"));
        saveFile(path("game.json"),
                 gameToJson({.title = "Night", .levels = {"levels/a.json", "levels/b.json", "levels/c.json"}}));
    }

    void openWrittenGame() const
    {
        writeGame();
        QVERIFY(m_rig->window.open(toQt(path("game.json"))));
    }

    void writePack() const
    {
        saveFile(
            path("night.gloam"),
            packToJson(
                {.game = {.title = "Night", .titleScene = "sky.json", .levels = {"a.json", "b.json"}},
                 .levels = {{"a.json", shortWalk("a")}, {"b.json", shortWalk("b")}, {"sky.json", shortWalk("sky")}}}));
    }

    void run(const QString& command, const std::string& chosenFile = {}) const
    {
        if (!chosenFile.empty())
            m_dialogs->chooseFile(toQt(path(chosenFile)));
        m_rig->action(command).trigger();
    }

private Q_SLOTS:
    void initTestCase() { applyTheme(); }

    void init()
    {
        test::forgetUserData();
        m_rig = std::make_unique<test::EditorRig>();
        m_dialogs = std::make_unique<test::Dialogs>();
    }

    void cleanup()
    {
        const bool wentAsPlanned = m_dialogs->wentAsPlanned();
        m_rig.reset();
        m_dialogs.reset();
        QVERIFY(wentAsPlanned);
    }

    void aNewGameTakesLevelsAndDetailsAndIsSavedWithRelativePaths()
    {
        writeGame();
        run("game.new");
        run("game.add-current", "first.json");
        run("game.add-files", "levels/b.json");
        run("game.add-files", "levels/b.json");
        m_dialogs->then(&QDialog::accept);
        run("game.add-new", "third.json");
        m_rig->rename("Third");

        child<QTabWidget>(*child(m_rig->window, "gameFile").parentWidget()).setCurrentIndex(1);
        auto& scene = child<QComboBox>(m_rig->window, "titleScene");
        QTest::keyClick(&scene, Qt::Key_Down);
        QTest::keyClicks(&child(m_rig->window, "ending"), "Dawn");
        QWidget& details = *scene.parentWidget();
        test::click(child(details, "carries_lives"));
        child(details, "title").setFocus();
        QTest::keyClicks(&child(details, "title"), "<b>Half typed");
        m_dialogs->chooseFile(toQt(path("levels/mine.json")));
        m_rig->press(QKeySequence::Save);

        const Pack saved = openGame(path("levels/mine.json")).pack;
        QVERIFY(saved.game == (GameFile{.title = "<b>Half typed",
                                        .titleScene = "../first.json",
                                        .levels = {"../first.json", "b.json", "../third.json"},
                                        .ending = "Dawn",
                                        .carriesLives = false}));
        QCOMPARE(saved.levels.value("../third.json").name, "Third");
        QVERIFY(m_rig->window.close());
    }

    void aGameWithNoFileGoesByItsTitle()
    {
        run("game.new");
        child<QTabWidget>(*child(m_rig->window, "gameFile").parentWidget()).setCurrentIndex(1);
        auto& title = child<QLineEdit>(*child(m_rig->window, "titleScene").parentWidget(), "title");
        for (const auto& [typed, file] : {std::pair("../<Tom> & Jo: 夜班!", "tom-jo-夜班.json"), {"?!", "game.json"}}) {
            title.setFocus();
            title.selectAll();
            title.insert(typed);
            QTest::keyClick(&title, Qt::Key_Return);
            QCOMPARE(child<QLabel>(m_rig->window, "gameFile").text(), QString(typed) + '*');
            QString offered;
            m_dialogs->then([&offered](QDialog& dialog) {
                offered = child<QLineEdit>(dialog, "fileNameEdit").text();
                dialog.reject();
            });
            run("game.save");
            QCOMPARE(offered, file);
        }
    }

    void keysReorderRemoveUndoAndOpenWithoutTouchingTheLevel()
    {
        openWrittenGame();
        QCOMPARE(m_rig->level().name, "a");
        QCOMPARE(recentFiles().first(), toQt(path("game.json")));
        m_rig->rename("A");
        m_rig->document().select({m_rig->level().tokens[0].id});
        list().select(0);
        for (const auto& [keys, order] : {std::pair("Ctrl+Down", "bAc"),
                                          {"Ctrl+Down", "bcA"},
                                          {"Ctrl+Down", "bcA"},
                                          {"Ctrl+Up", "bAc"},
                                          {"Del", "bc"},
                                          {"Ctrl+Z", "bAc"},
                                          {"Ctrl+Shift+Z", "bc"}}) {
            m_rig->press({keys});
            QCOMPARE(column(0).join(""), order);
        }
        QVERIFY(isGameModified());
        for (int step = 0; step < 5; ++step)
            m_rig->press(QKeySequence::Undo);
        QVERIFY(!isGameModified());
        QVERIFY(m_rig->level().name == "A" && m_rig->level().tokens.size() == 2);

        list().select(2);
        m_rig->press(Qt::Key_Return);
        QTRY_COMPARE_WITH_TIMEOUT(m_rig->level().name, "c", test::patience);
        QVERIFY(list().isVisible() && m_rig->tabs().current().isAncestorOf(&list()));
    }

    void tabGoesThroughTheDetailsFromTopToBottom()
    {
        openWrittenGame();
        m_rig->press(Qt::Key_Escape);
        auto& sections = child<QTabWidget>(*child(m_rig->window, "gameFile").parentWidget());
        sections.setFocus();
        m_rig->press(Qt::Key_Right);
        QStringList stops;
        for (int count = 0; count < 7; ++count) {
            m_rig->press(Qt::Key_Tab);
            stops.append(QApplication::focusWidget()->objectName());
        }
        QCOMPARE(stops.join(' '), "title author tagline carries_score carries_lives titleScene ending");
    }

    void aMissingLevelIsNamedAndKeepsItsPlace()
    {
        writeGame();
        QVERIFY(QFile::rename(toQt(path("levels/b.json")), toQt(path("away.json"))));
        QVERIFY(m_rig->window.open(toQt(path("game.json"))));
        QCOMPARE(column(0), (QStringList{"a", "b.json", "c"}));
        QCOMPARE(column(1).at(1), "Missing");
        for (const char* command : {"play.game", "export.pack"}) {
            m_dialogs->press(QMessageBox::Ok);
            run(command);
            QVERIFY(m_dialogs->lastMessage.contains("levels/b.json"));
        }
        run("game.save");
        QVERIFY(QFile::rename(toQt(path("away.json")), toQt(path("levels/b.json"))));
        QCOMPARE(openGame(path("game.json")).pack.game.levels.size(), 3);
        run("play.game");
        QVERIFY(m_rig->host.playedGame);
    }

    void aFileThatIsNoLevelIsNotAdded()
    {
        openWrittenGame();
        m_dialogs->chooseFile(toQt(path("game.json"))).press(QMessageBox::Ok);
        run("game.add-files");
        QVERIFY(!isGameModified());
    }

    void checkingSolvingAndPlayingTakeUnsavedLevels()
    {
        openWrittenGame();
        m_rig->document().edit("Wall", wallOff);
        run("game.check");
        QTRY_COMPARE_WITH_TIMEOUT(column(1), (QStringList{"Errors: 1", "OK", "OK"}), test::patience);
        run("game.solve");
        QTRY_COMPARE_WITH_TIMEOUT(column(1), (QStringList{"Impossible", "Clear", "Clear"}), test::patience);
        run("play.game");
        QVERIFY(m_rig->host.playedGame.value_or(Pack()).levels.value("levels/a.json") == m_rig->level());
        m_rig->document().undoStack().undo();
        QTRY_COMPARE_WITH_TIMEOUT(column(1), (QStringList{"Changed", "Clear", "Clear"}), test::patience);
    }

    void solvingEndsWhenItIsCancelledOrTheGameGoes()
    {
        openWrittenGame();
        run("game.solve");
        QCOMPARE(column(1), (QStringList{"Solving…", "Waiting", "Waiting"}));
        test::click(child(m_rig->window, "cancelGameWork"));
        QCOMPARE(column(1).join(""), "");
        run("game.solve");
        run("game.new");
        QVERIFY(!child(m_rig->window, "cancelGameWork").isVisible());
    }

    void changesAreNotDroppedOrOverwrittenWithoutAsking()
    {
        openWrittenGame();
        list().select(0);
        m_rig->press(Qt::Key_Delete);
        for (const char* command : {"game.new", "game.close", "game.campaign", "file.quit"}) {
            m_dialogs->press(QMessageBox::Cancel);
            run(command);
            QVERIFY(m_dialogs->lastMessage.contains("game.json") && isGameModified());
        }
        saveFile(path("game.json"), gameToJson({.title = "Theirs"}));
        m_dialogs->press(QMessageBox::Cancel);
        run("game.save");
        QCOMPARE(openGame(path("game.json")).pack.game.title, "Theirs");
    }

    void aPackOpensWholeAndIsSavedBesideOtherFilesWithoutHarmingThem()
    {
        writePack();
        saveLevel(shortWalk("Mine"), path("a.json"));
        QVERIFY(m_rig->window.open(toQt(path("night.gloam"))));
        QCOMPARE(m_rig->level().name, "a");
        run("play.game");
        QVERIFY(m_rig->host.playedGame == openGame(path("night.gloam")).pack);
        m_rig->rename("Edited");
        QCOMPARE(filesIn("."), (QStringList{"a.json", "night.gloam"}));

        run("game.save", "b.json");
        QCOMPARE(openLevel(path("a.json")).level.name, "Mine");
        const Pack saved = openGame(path("b.json")).pack;
        QCOMPARE(saved.game.files(), (Strings{"a-2.json", "b-2.json", "sky.json"}));
        QCOMPARE(saved.levels.value("a-2.json").name, "Edited");
        QCOMPARE(m_rig->window.levelPath(), toQt(path("a-2.json")));
        QVERIFY(m_rig->window.close());
    }

    void aGameFollowsALevelOfAPackToItsOwnFile()
    {
        writePack();
        QVERIFY(m_rig->window.open(toQt(path("night.gloam"))));
        m_rig->rename("Edited");
        m_rig->saveAs("own.json", *m_dialogs);
        m_rig->press({"Ctrl+W"});
        run("play.game");
        const Pack played = m_rig->host.playedGame.value_or(Pack());
        QCOMPARE(played.levels.value(played.game.levels.value(0)).name, "Edited");
        QVERIFY(isGameModified());
    }

    void theCampaignOpensAndIsSavedAsACopy()
    {
        run("game.campaign");
        run("game.save", "mine.json");
        const Pack shipped = openGame(shippedGame()).pack;
        const Pack copy = openGame(path("mine.json")).pack;
        QCOMPARE(filesIn(".").size(), shipped.levels.size() + 1);
        QVERIFY(packToJson(copy) == packToJson(shipped));
    }

    void theGameMenuOpensEachOfTheOtherShippedGames()
    {
        auto& menu = child<QMenu>(m_rig->window, "shippedGamesMenu");
        Q_EMIT menu.aboutToShow();
        Q_EMIT menu.aboutToShow();
        QCOMPARE(menu.actions().size(), shippedGames().size() - 1);
        menu.actions().last()->trigger();
        const Pack pack = openGame(shippedGames().last()).pack;
        QVERIFY(m_rig->level() == pack.levels.value(pack.game.levels.first()));
    }

    void anUnsavedGameIsRecoveredWithItsTabsThoughItsPackIsGone()
    {
        writePack();
        {
            test::EditorRig crashed;
            QVERIFY(crashed.window.open(toQt(path("night.gloam"))));
            crashed.rename("Edited");
            child<LevelOrder>(crashed.window).select(0);
            crashed.press({"Ctrl+Down"});
        }
        QVERIFY(QFile::remove(toQt(path("night.gloam"))));
        m_rig->window.start();
        m_rig->answerNotice("recovery");
        QTRY_COMPARE_WITH_TIMEOUT(column(0), (QStringList{"b", "Edited"}), test::patience);
        QVERIFY(isGameModified());
        run("game.save", "kept.json");
        QVERIFY(openLevel(path("sky.json")).level == shortWalk("sky"));
        m_rig.reset();
        const QString data = QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation);
        QCOMPARE(QDir(data + "/recovery").entryList(QDir::Files), QStringList());
    }

    void editsThatWereDeclinedAreNotSavedWithTheGame()
    {
        writePack();
        QVERIFY(m_rig->window.open(toQt(path("night.gloam"))));
        m_rig->rename("Unwanted");
        list().select(0);
        m_rig->press({"Ctrl+Down"});
        m_dialogs->press(QMessageBox::Discard).press(QMessageBox::Cancel);
        QVERIFY(!m_rig->window.close());
        QCOMPARE(m_rig->level().name, "Unwanted");
        m_dialogs->press(QMessageBox::Discard).press(QMessageBox::Save).chooseFile(toQt(path("kept.json")));
        QVERIFY(m_rig->window.close());
        QCOMPARE(openGame(path("kept.json")).pack.levels.value("a.json").name, "a");
    }

    void aPackOrAnImportThatHasChangedOpensAnew()
    {
        writePack();
        QVERIFY(m_rig->window.open(toQt(path("night.gloam"))));
        saveFile(path("night.gloam"), packToJson(packOfLevel(shortWalk("newer"), "a.json")));
        QVERIFY(m_rig->window.open(toQt(path("night.gloam"))));
        QCOMPARE(m_rig->level().name, "newer");

        for (const std::string speed : {"1", "2.5"}) {
            saveFile(path("shot.xml"), R"(<bulletml><action label="top"><fire><speed>)" + speed +
                                           "</speed><bullet/></fire></action></bulletml>");
            QVERIFY(m_rig->window.open(toQt(path("shot.xml"))));
            QVERIFY(m_rig->level() == openLevel(path("shot.xml")).level);
            QCOMPARE(m_rig->tabs().all().size(), 2);
        }
    }

    void aLevelIsNotSavedOverTheGame()
    {
        m_rig->rename("Untitled");
        openWrittenGame();
        m_dialogs->chooseFile(toQt(path("game.json"))).press(QMessageBox::Ok);
        run("file.save-as");
        QCOMPARE(openGame(path("game.json")).pack.game.title, "Night");
    }

    void aLevelThatChangesOnDiskIsReadInTheBackground()
    {
        openWrittenGame();
        saveLevel(shortWalk("Theirs"), path("levels/b.json"));
        list().select(0);
        child<LevelOrder>(m_rig->window).actions().at(1)->trigger(); // "Play later", which lists the levels at once
        QCOMPARE(column(0), (QStringList{"b", "a", "c"}));
        QTRY_COMPARE_WITH_TIMEOUT(column(0), (QStringList{"Theirs", "a", "c"}), test::patience);
    }

    void recoveringFromTheStartPageLeavesTheDocksAsTheyWere()
    {
        test::EditorRig().rename("Lost");
        QSettings().setValue("editor/hasStarted", true);
        m_rig->window.resize(1366, 900);
        QApplication::sync();
        const QWidget& outline = child(m_rig->window, "outline");
        const int height = outline.height();
        m_rig->window.start();
        QApplication::sync();
        m_rig->answerNotice("recovery");
        QApplication::sync();
        QCOMPARE(m_rig->level().name, "Lost");
        QCOMPARE(outline.height(), height);
    }

    void anExportSaysWhyItIsUnplayableFirst()
    {
        openWrittenGame();
        m_rig->document().edit("Wall", wallOff);
        m_dialogs->then([](QDialog& dialog) {
            QVERIFY(child<QPlainTextEdit>(dialog, "obstacles").toPlainText().startsWith("levels/a.json: "));
            QTest::keyClick(&dialog, Qt::Key_Return); // which cancels
        });
        run("export.page");
        QCOMPARE(filesIn("."), QStringList{"game.json"});
    }

    void aPackCarriesTheGameWithHintsOrElseTheLevelAlone()
    {
        openWrittenGame();
        m_rig->rename("Unsaved");
        m_dialogs->then([](QDialog& dialog) {
            test::click(child(dialog, "hints"));
            dialog.accept();
        });
        run("export.pack", "all.gloam");
        const Pack all = openGame(path("all.gloam")).pack;
        QCOMPARE(all.levels.value("a.json").name, "Unsaved");
        QCOMPARE(all.wins.value("c.json").size(), 3);
        m_dialogs->then(&QDialog::accept);
        run("export.pack", "again.gloam");
        QCOMPARE(openGame(path("again.gloam")).pack.wins.value("c.json").size(), 3);

        run("game.close");
        m_dialogs->then(&QDialog::accept);
        run("export.pack", "one.gloam");
        const Pack one = openGame(path("one.gloam")).pack;
        QVERIFY(one.game.title == "Unsaved" && one.levels.size() == 1 && one.wins.isEmpty());
    }

    void noExportTakesThePlaceOfTheGamesOwnFiles()
    {
        openWrittenGame();
        m_dialogs->then(&QDialog::accept).chooseFile(toQt(path("levels/c.json"))).press(QMessageBox::Ok);
        run("export.pack");
        QCOMPARE(openLevel(path("levels/c.json")).level.name, "c");
    }

    void aGifHasTheLoopedRangeAndTheSizeThatWasShown()
    {
        m_rig->document().edit("Fire", [](Level& level) {
            level.patterns["ring"].steps = {{.shape = ShotShape::Ring}};
            level.emitters.append({.at = {480, 320}, .pattern = "ring"});
        });
        m_rig->window.preview().playhead().setLoop(TickRange{10, 39});
        m_dialogs->then([](QDialog& dialog) {
            child<QSpinBox>(dialog, "side").setValue(240);
            QCOMPARE(child<QLabel>(dialog, "summary").text(), "240 × 160 pixels, and 0.5 seconds long");
            dialog.accept();
        });
        run("export.gif", "ring.gif");
        QImageReader gif(toQt(path("ring.gif")));
        QCOMPARE(gif.size(), QSize(240, 160));
        QCOMPARE(gif.imageCount(), 25);
    }
};

GLOAM_SUITE(GamesTest)

} // namespace gloam

#include "games_test.moc"
