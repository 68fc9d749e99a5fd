#include "app/play/firework_show.h"
#include "app/play/title_screens.h"
#include "core/authoring/exchange/open_level.h"
#include "core/base/files.h"
#include "core/files/replay_file.h"
#include "editor/canvas/level_picture.h"
#include "editor/window/recent_files.h"
#include "tests/app/play/game_rig.h"
#include "tests/support/suite.h"
#include "tests/support/widgets.h"

#include <QDialog>
#include <QDir>
#include <QLabel>

namespace gloam {

using test::GameRig;

class GameTest : public QObject {
    Q_OBJECT

    static QString noticeOf(const GameRig& rig)
    {
        const auto notice = std::dynamic_pointer_cast<NoticeScreen>(rig.game->gameScreen());
        return notice ? notice->message() : QString();
    }

    static void playWhereNothingCanBeSaved(const GameRig& rig)
    {
        rig.choose("Start");
        rig.wait(10);
        QVERIFY(QFile::remove(rig.folder.filePath("scores.json")));
        QVERIFY(QDir(rig.folder.path()).mkdir("scores.json"));
    }

private slots:
    void whatCannotBeSavedIsToldWithoutStoppingTheGame()
    {
        GameRig rig(test::emptyField());
        const auto& warning = test::child<QLabel>(*rig.game, "warning");
        QVERIFY(!warning.isVisible());
        QVERIFY(QDir(rig.folder.path()).mkdir("replays"));
        QVERIFY(QDir().mkdir(rig.game->scores().replayPath(PlayableLevel::open(rig.levelPath).hashes.current,
                                                           Difficulty::Normal, KeptRun::Last)));
        rig.choose("Start");
        rig.wait(10);
        rig.type({Qt::Key_P, Qt::Key_R});
        QCOMPARE(rig.screen(), "Playing");
        QVERIFY(warning.isVisible() && warning.text().startsWith("The score is saved, but the replay could not be."));

        emit rig.settings.warned("The disk is full.");
        QCOMPARE(warning.text(), "The disk is full.");
    }

    void aRunThatCannotBeSavedHoldsBackTheUsersCloseOnce()
    {
        const GameRig rig(test::emptyField());
        playWhereNothingCanBeSaved(rig);
        rig.game->quit();
        QVERIFY(rig.game->isVisible());
        QVERIFY(noticeOf(rig).startsWith("This run could not be saved."));
        QVERIFY(QDir(rig.folder.path()).rmdir("scores.json"));
        rig.game->quit();
        QVERIFY(!rig.game->isVisible());
        QCOMPARE(rig.savedScores().scores.size(), 1);
    }

    void withNobodyThereTheWindowClosesAndTheLossIsLogged()
    {
        const GameRig rig(test::emptyField());
        playWhereNothingCanBeSaved(rig);
        QTest::ignoreMessage(QtWarningMsg, QRegularExpression("This run could not be saved.\n.*scores.json"));
        QVERIFY(rig.game->close());
    }

    void aThumbnailKeepsTheBossInThePicture()
    {
        const PlayableLevel warden = PlayableLevel::open(":/levels/08-the-warden.json");
        const World world = unfolded(warden.level, warden.walls);
        QVERIFY(world.boss());
        const Box shown = cameraFilling(world.view(), world.boss()->at, {804, 357}).visible();
        QVERIFY(shown.grown(-80).contains(world.boss()->at));
        QVERIFY(world.view().grown(0.01).contains(shown.min) && world.view().grown(0.01).contains(shown.max));
    }

    void keysLeadFromTheStartToGameOverAndBack()
    {
        const GameRig rig(test::underFire());
        QCOMPARE(rig.screen(), "Main menu");
        rig.type({Qt::Key_Return});
        QCOMPARE(rig.screen(), "Playing");
        rig.wait(300);
        QCOMPARE(rig.screen(), "Game over");
        QCOMPARE(rig.savedScores().best()->points, double(rig.world().player()->score));
        QVERIFY(!rig.savedScores().cleared);
        rig.choose("Main menu");
        rig.choose("Quit");
        QVERIFY(!rig.game->isVisible());
    }

    void keysLeadFromTheStartToVictoryOnTheChosenDifficulty()
    {
        const GameRig rig(test::walkToTheExit());
        rig.type({Qt::Key_Down, Qt::Key_Down, Qt::Key_Left});
        QCOMPARE(rig.litButton(), "Difficulty: Easy");
        rig.choose("Start");
        rig.hold(Qt::Key_Right, 130);
        QCOMPARE(rig.screen(), "Victory");
        QVERIFY(rig.savedScores(Difficulty::Easy).cleared);
        QVERIFY(rig.savedScores(Difficulty::Normal).scores.isEmpty());
    }

    void theMouseAloneWinsALevel()
    {
        const GameRig rig(test::walkToTheExit());
        rig.click("Levels");
        rig.waitForCard();
        rig.click("Walk");
        rig.click("Play");
        rig.click("Pause");
        QCOMPARE(rig.screen(), "Paused");
        rig.click("Resume");
        QTest::mousePress(rig.game.get(), Qt::LeftButton, {}, test::positionOf(*rig.game, Vec2{300, 200}));
        rig.wait(130);
        QCOMPARE(rig.screen(), "Victory");
    }

    void pauseStopsTimeAndCanEndTheGame()
    {
        const GameRig rig(test::emptyField());
        rig.type({Qt::Key_Return});
        for (const Qt::Key key : {Qt::Key_P, Qt::Key_Escape}) {
            rig.wait(10);
            rig.type({key});
            QCOMPARE(rig.screen(), "Paused");
            rig.wait(50);
            rig.type({key});
        }
        rig.type({Qt::Key_P});
        rig.choose("End the game");
        QCOMPARE(rig.screen(), "Game over");
        QCOMPARE(rig.savedScores().scores.value(0).ticks, 20);
    }

    void aRunIsKeptOnceHoweverItEnds()
    {
        const GameRig rig(test::emptyField());
        rig.type({Qt::Key_Return});
        const std::uint64_t firstSeed = rig.world().options().seed;
        rig.wait(30);
        rig.type({Qt::Key_P, Qt::Key_R});
        QVERIFY(rig.world().options().seed != firstSeed);
        rig.wait(10);
        rig.game->close();
        rig.game->close();
        QCOMPARE(rig.savedScores().scores.size(), 2);

        const auto keptTicks = [&](KeptRun which) {
            Warnings warnings;
            const std::uint64_t level = PlayableLevel::open(rig.levelPath).hashes.current;
            return openReplay(rig.game->scores().replayPath(level, Difficulty::Normal, which), warnings).ticks;
        };
        QCOMPARE(keptTicks(KeptRun::Best), 30);
        QCOMPARE(keptTicks(KeptRun::Last), 10);
    }

    void theLevelSelectRemembersOwnLevelsAndShowsTheirPictures()
    {
        GameRig rig(test::walkToTheExit());
        rig.reopen();
        QCOMPARE(rig.game->levelPaths(), shippedLevels() << rig.levelPath);
        rig.choose("Levels");
        rig.waitForCard();
        QVERIFY(!rig.game->library().card(rig.levelPath)->picture.isNull());
        rig.type({Qt::Key_Return, Qt::Key_Return});
        QCOMPARE(rig.world().level().name, "Walk");
    }

    void filesWithNoPlayerAreNotListed()
    {
        const GameRig rig{test::Scene()};
        const QString map = rig.folder.filePath("map.json");
        const QString walk = rig.folder.filePath("walk.json");
        saveLevel(test::Scene(), map);
        saveLevel(test::walkToTheExit(), walk);
        const QScopeGuard forget(clearRecentFiles);
        addRecentFile(map);
        addRecentFile(walk);
        rig.choose("Levels");
        QVERIFY(!rig.game->levelPaths().contains(map));
        QTRY_COMPARE_WITH_TIMEOUT(rig.game->levelPaths(), shippedLevels() << walk, test::patience);
        QTRY_VERIFY_WITH_TIMEOUT(rig.game->library().card(walk), test::patience);
        rig.wait(1);
        rig.click("Walk");
        QCOMPARE(rig.screen(), "Walk");
    }

    void aRecentLevelThatCannotBePlayedIsListedWithTheReason()
    {
        const GameRig rig(test::emptyField());
        test::Scene scene = test::walkToTheExit();
        scene.addEmitter({10, 10}, {.speed = {"1 / (rank - rank)"}});
        const QString failing = rig.folder.filePath("failing.json");
        const QString broken = rig.folder.filePath("broken.json");
        saveLevel(scene, failing);
        saveFile(broken, "{ oops");
        const QScopeGuard forget(clearRecentFiles);
        for (const QString& path : {failing, broken}) {
            addRecentFile(path);
            QTRY_VERIFY_WITH_TIMEOUT(rig.game->library().card(path), test::patience);
            QVERIFY(rig.game->library().card(path)->problem.contains(path));
            QVERIFY(rig.game->levelPaths().contains(path));
        }
    }

    void theLibraryMakesOnlyTheCardsThatAreStillWanted()
    {
        QStringList made;
        LevelLibrary library([&](const LevelCard& card) { made << card.title; });
        const QStringList paths = shippedLevels();
        library.card(paths[0]);
        library.card(paths[1]);
        library.stop();
        QTRY_VERIFY_WITH_TIMEOUT(library.lacksPlayer(paths[0]).has_value(), test::patience);
        QTRY_VERIFY_WITH_TIMEOUT(library.card(paths[2]), test::patience);
        QCOMPARE(made, QStringList{library.card(paths[2])->title});
    }

    void scoresOfVersion1MoveWhenTheCardArrivesOrTheLevelStarts()
    {
        for (const bool isStarted : {false, true}) {
            GameRig rig(test::emptyField());
            const QString scores = rig.folder.filePath("scores.json");
            const QByteArray old = readFile(GLOAM_SOURCE_DIR "/tests/frozen/v1/game/scores.json");
            const PlayableLevel playable = PlayableLevel::open(":/levels/01-first-light.json");
            saveFile(scores, old);
            rig.game = std::make_unique<Game>(rig.settings, rig.devices, QString(), rig.folder.path());
            QVERIFY(!rig.game->scoresOf(playable.hashes).best());
            QCOMPARE(readFile(scores), old);
            if (isStarted)
                rig.game->start(playable);
            else
                QTRY_VERIFY_WITH_TIMEOUT(rig.game->library().card(playable.path), test::patience);
            QCOMPARE(rig.game->scoresOf(playable.hashes).best().value_or(Score()).points, 60);
        }
    }

    void scoresThatAreDamagedDuringAGameAreToldOfAndKept()
    {
        const GameRig rig(test::emptyField());
        rig.choose("Start");
        rig.wait(10);
        rig.type({Qt::Key_P, Qt::Key_R});
        rig.wait(20);
        saveFile(rig.folder.filePath("scores.json"), "{ oops");
        QTest::ignoreMessage(QtWarningMsg, QRegularExpression("scores.json.unread"));
        rig.type({Qt::Key_P, Qt::Key_R});
        const auto& warning = test::child<QLabel>(*rig.game, "warning");
        QVERIFY(warning.isVisible() && warning.text().contains("scores.json.unread"));
        QCOMPARE(rig.savedScores().scores.size(), 2);
    }

    void ownLevelsThatDoNotFitGoOnAnotherPage()
    {
        GameRig rig(test::walkToTheExit());
        for (int copy = 0; copy < 12; ++copy) {
            const QString path = rig.folder.filePath(QString("copy %1.json").arg(copy));
            QVERIFY(QFile::copy(rig.levelPath, path));
            ScoreBook(rig.folder.path()).setNextLevel(path);
        }
        rig.reopen();
        rig.game->showLevels();
        rig.type(
            {Qt::Key_Right, Qt::Key_Right, Qt::Key_Right, Qt::Key_Down, Qt::Key_Down, Qt::Key_Down, Qt::Key_Right});
        QVERIFY2(rig.litButton().startsWith("Page 2 of"), qPrintable(rig.litButton()));
        rig.type({Qt::Key_Up, Qt::Key_Return, Qt::Key_Return});
        QCOMPARE(rig.world().level().name, "Walk");
    }

    void anyFileCanBeOpenedFromTheLevelSelect()
    {
        const GameRig rig(test::emptyField());
        const QString path = rig.folder.filePath("côté cour.json");
        saveLevel(test::walkToTheExit(), path);
        test::Dialogs dialogs;
        dialogs.chooseFile(path);
        rig.click("Levels");
        rig.click("Open a file…");
        QTRY_COMPARE_WITH_TIMEOUT(rig.screen(), "Walk", test::patience);
        rig.click("Play");
        QCOMPARE(rig.game->nextLevel(), path);
    }

    void winningAShippedLevelLeadsToTheNext()
    {
        const GameRig rig(test::emptyField());
        const Level level = test::walkToTheExit();
        rig.game->start({shippedLevels()[0], level, indexWalls(level)});
        rig.hold(Qt::Key_Right, 130);
        QCOMPARE(ScoreBook(rig.folder.path()).nextLevel(), shippedLevels()[1]);
        rig.choose("Next level");
        QCOMPARE(rig.world().level().name, openLevel(shippedLevels()[1]).level.name);
    }

    void aLevelThatHasBrokenIsExplained()
    {
        const GameRig rig(test::walkToTheExit());
        saveFile(rig.levelPath, "{\n  oops");
        rig.choose("Start");
        QVERIFY2(noticeOf(rig).contains("level.json: line 2"), qPrintable(noticeOf(rig)));
        rig.type({Qt::Key_Return});
        QCOMPARE(rig.screen(), "Main menu");
    }

    void aRunawayPatternEndsTheRunWithItsName()
    {
        test::Scene scene = test::emptyField();
        scene.addEmitter({10, 10}, {}).pattern = "whirl";
        scene.patterns["whirl"].steps = {test::every(0, {.kind = StepKind::Wait, .ticks = Expression::of(0)})};
        const GameRig rig(scene);
        rig.choose("Start");
        rig.wait(2);
        QVERIFY2(noticeOf(rig).contains("whirl"), qPrintable(noticeOf(rig)));
    }

    void runningOutOfMemoryInATickOrAPictureEndsOnlyTheScreen()
    {
        struct GreedyScreen : TitleScreen {
            using TitleScreen::TitleScreen;
            void tick() override { throw std::bad_alloc(); }
            int veil() const override { throw std::bad_alloc(); }
        };
        const GameRig rig(test::emptyField());
        rig.game->setScreen(std::make_shared<GreedyScreen>(*rig.game));
        rig.wait(1);
        QVERIFY(noticeOf(rig).contains("not enough memory"));

        rig.game->setScreen(std::make_shared<GreedyScreen>(*rig.game));
        rig.game->grab();
        QCoreApplication::sendPostedEvents(rig.game.get(), QEvent::MetaCall);
        QVERIFY(noticeOf(rig).contains("not enough memory"));
    }

    void damagedScoresAreExplainedAndTheGameGoesOn()
    {
        GameRig rig(test::walkToTheExit());
        saveFile(rig.folder.filePath("scores.json"), "{\"format\": \"gloam-sco");
        rig.reopen(rig.levelPath);
        QVERIFY(noticeOf(rig).contains("scores.json.unread"));
        rig.type({Qt::Key_Return, Qt::Key_Return});
        rig.hold(Qt::Key_Right, 130);
        QVERIFY(rig.savedScores().cleared);
    }

    void aLevelWithNoPlayerCanBeLookedAtAndSetsNoScore()
    {
        const GameRig rig{test::Scene()};
        rig.choose("Start");
        rig.hold(Qt::Key_Right, 20);
        rig.game->grab();
        rig.type({Qt::Key_Escape});
        rig.choose("End the game");
        QCOMPARE(rig.screen(), "Levels");
        QVERIFY(rig.savedScores().scores.isEmpty());
    }

    void theTitleLaunchesABurstEveryHalfSecondAndAPictureOnAClick()
    {
        const GameRig rig(test::emptyField());
        rig.game->showTitle();
        rig.wait(61);
        QTest::mouseClick(rig.game.get(), Qt::LeftButton, {}, {30, 30});
        List<FireworkKind> kinds;
        for (const Firework& firework : rig.game->gameScreen()->fireworks()->at(0))
            kinds << firework.launcher.kind;
        QCOMPARE(kinds, List<FireworkKind>(3, FireworkKind::Burst) << FireworkKind::Picture);
    }

    void fullScreenFollowsF11AndIsRemembered()
    {
        GameRig rig(test::emptyField());
        rig.type({Qt::Key_F11});
        QVERIFY(rig.game->isFullScreen());
        rig.reopen();
        QVERIFY(rig.game->isFullScreen());
        rig.type({Qt::Key_F11});
        QVERIFY(!rig.game->isFullScreen() && !rig.settings.current().fullScreen);
    }

    void theViewIsTheLevelsWhateverTheWindow()
    {
        for (const Box& seen : {Box{{0, 0}, {600, 600}}, Box{{90, 40}, {1370, 840}}, Box{{0, 0}, {300, 900}}}) {
            for (const QSize size : {QSize(640, 360), QSize(1366, 768), QSize(3840, 2160), QSize(900, 1600)}) {
                const Stage stage(size, Framing::HudAndButtons, seen);
                const double pixel = 1 / stage.camera.scale;
                QVERIFY(distance(stage.camera.visible().size(), seen.size()) < 4 * pixel);
                QVERIFY(QRect({}, size).contains(stage.pixels));
                QVERIFY(stage.bounds.adjusted(-1, -1, 1, 1).contains(stage.hud));
                QVERIFY(!stage.hud.adjusted(2, 2, -2, -2).intersects(stage.picture()));
                QVERIFY(distance(stage.toLevel(stage.toUnits(seen.max)), seen.max) < 1e-6);
            }
        }
    }

    void onlyAHugePictureThatStaysSlowIsDrawnCoarser()
    {
        using namespace std::chrono_literals;
        const auto coarsenessAfter = [](QSize picture, int everyNthIsSlow) {
            DetailGovernor governor;
            for (int frame = 0; frame < 100; ++frame)
                governor.noteFrame(picture, frame % everyNthIsSlow == 0 ? 40ms : 5ms);
            return governor.coarseness(picture);
        };
        QCOMPARE(coarsenessAfter({3840, 2160}, 1), 2);
        QCOMPARE(coarsenessAfter({3840, 2160}, 5), 1);
        QCOMPARE(coarsenessAfter({1920, 1080}, 1), 1);
    }

    void aMonkeyCannotBreakTheMenus_data()
    {
        QTest::addColumn<int>("seed");
        for (const int seed : {1, 2, 3})
            QTest::addRow("%d", seed) << seed;
    }

    void aMonkeyCannotBreakTheMenus()
    {
        QFETCH(int, seed);
        const GameRig rig(seed % 2 == 1 ? test::underFire() : test::walkToTheExit());
        constexpr std::array keys{Qt::Key_Up,     Qt::Key_Down,   Qt::Key_Down,   Qt::Key_Left, Qt::Key_Right,
                                  Qt::Key_Return, Qt::Key_Return, Qt::Key_Escape, Qt::Key_P,    Qt::Key_R};
        Random random(seed);
        QSet<QString> visited;
        for (int step = 0; step < 600; ++step) {
            const auto somewhere = [&] { return QPoint(1 + random.below(639), 1 + random.below(359)); };
            const List<ScreenButton> buttons = rig.game->gameScreen()->buttons();
            const int choice = random.below(40);
            if (choice < 28)
                rig.hold(keys[random.below(keys.size())], random.below(3));
            else if (choice < 32)
                test::dragAcross(*rig.game, somewhere(), somewhere(), 2);
            else if (choice < 36)
                rig.click(buttons[random.below(int(buttons.size()))].text);
            else if (choice < 39)
                rig.wait(random.below(200));
            else
                rig.game->grab();
            qDeleteAll(rig.game->findChildren<QDialog*>(Qt::FindDirectChildrenOnly));
            QCOMPARE(noticeOf(rig), QString());
            visited << rig.screen();
        }
        QVERIFY2(visited.size() >= 6, qPrintable(visited.values().join(", ")));
        QCOMPARE(ScoreBook(rig.folder.path()).loadProblem(), QString());
    }
};

GLOAM_SUITE(GameTest)

} // namespace gloam

#include "game_test.moc"
