#include "app/desktop/playtest.h"
#include "editor/document/document.h"
#include "tests/app/game/game_rig.h"
#include "tests/support/short_stage.h"
#include "tests/support/suite.h"

#include <QSignalSpy>

namespace gloam {

class PlaytestTest : public QObject {
    Q_OBJECT

    struct Running {
        test::Folder folder;
        SharedSettings settings{folder / "settings.json"};
        Document document;
        Playtest playtest;
        GameView& view = *playtest.findChild<GameView*>();

        explicit Running(const Level& level, const PlaytestStart& start = {})
            : document(level), playtest(document, start, settings, std::make_shared<Devices>(settings))
        {
            view.resize(1280, 720);
        }
        const World& world() const { return view.loop().screen()->world(); }
    };

private Q_SLOTS:
    void itStartsWhereAndWhenTheEditorSays()
    {
        const Running running(
            test::underFire(),
            {30, {.options = {.difficulty = Difficulty::Lunatic, .startTick = 30, .startAt = Vec2{40, 50}}}});
        QCOMPARE(running.world().tick(), 30);
        QCOMPARE(running.world().player()->at, (Vec2{40, 50}));
        QCOMPARE(running.world().options().difficulty, Difficulty::Lunatic);
    }

    void itGoesOnFromARunWithAMomentOfSafetyAndStillPlaysBack()
    {
        const Level level = test::underFire();
        Recorder earlier(level, indexWalls(level));
        for (int tick = 0; tick < 20; ++tick)
            earlier.step({tick < 10 ? Control::Left : Control::Right});
        const std::uint64_t takenOver = earlier.world().hash();
        earlier.step({Control::Up});

        Running running(test::emptyField(), {20, earlier.replay(), level});
        QCOMPARE(running.world().hash(), takenOver);
        test::playTicks(running.view, 120);
        QCOMPARE(running.world().player()->hits, earlier.world().player()->hits);
        test::playTicks(running.view, 30);
        QVERIFY(running.world().player()->hits > earlier.world().player()->hits);

        Playback playback(level, indexWalls(level), running.playtest.recording());
        playback.runTo(running.world().tick());
        QCOMPARE(playback.world().hash(), running.world().hash());
    }

    void aRunThatWasTakenOverKeepsItsDrawnWallsOnARestart()
    {
        const Level level = test::underFire();
        Running running(level, {.tick = 20, .level = level});
        test::playTicks(running.view, 5);
        test::dragAcross(running.view, test::positionOf(running.view, {20, 200}),
                         test::positionOf(running.view, {380, 200}));
        for (int restart = 0; restart < 2; ++restart) {
            test::holdKey(running.view, Qt::Key_R, 5);
            const List<DrawnWall> walls = running.playtest.recording().walls;
            QCOMPARE(walls.size(), 1);
            QCOMPARE(walls[0].tick, 20);
            QCOMPARE(walls[0].wall.points, (Points{{20, 200}, {380, 200}}));
        }
    }

    void mutedWavesStayOut()
    {
        Running running(test::shortStage(), {.silentWaves = {test::stageFlyers}});
        test::holdKey(running.view, Qt::Key_R, 20);
        QVERIFY(running.world().enemies().empty());
    }

    void aHeavyLevelIsWoundForwardOverSeveralFrames()
    {
        test::Scene scene = test::emptyField();
        const Step rest{.kind = StepKind::Wait, .ticks = {"0"}};
        scene.addEmitter({}, test::every(1, {.kind = StepKind::Repeat, .times = {"1e6"}, .steps = {rest}}));
        Running running(scene, {10, {.options = {.startTick = 10}}});
        QVERIFY(running.world().isStandIn());
        for (int frame = 0; frame < 10 && running.world().isStandIn(); ++frame)
            test::playTicks(running.view, 1);
        QCOMPARE(running.world().tick(), 10);
    }

    void aTickThatWouldFreezeTheWindowStopsTheRun()
    {
        test::Scene scene = test::emptyField();
        scene.addWall({}, {}).points = {{10, 10}, {30, 10}, {30, 30}, {10, 30}, {10, 10}};
        scene.addEmitter(
            {20, 20}, {.shape = ShotShape::Ring, .count = {"1e6"}, .speed = {"1000"}, .walls = WallResponse::Bounce});
        Running running(scene);
        Strings failures;
        connect(&running.view, &GameView::failed, [&](const std::string& message) { failures.append(message); });
        test::playTicks(running.view, 3);
        QCOMPARE(failures.size(), 1);
        VERIFY_CONTAINS(failures[0], "too much work");
        QCOMPARE(running.playtest.recording().ticks, 0);
    }

    void pPausesAndEscapeLeaves()
    {
        Running running(test::emptyField());
        const QSignalSpy finished(&running.playtest, &PlaytestView::finished);
        test::holdKey(running.view, Qt::Key_P, 10);
        QCOMPARE(running.world().tick(), 0);
        test::holdKey(running.view, Qt::Key_P, 10);
        QCOMPARE(running.world().tick(), 10);
        QTest::keyClick(&running.view, Qt::Key_Escape);
        QCOMPARE(finished.count(), 1);
    }

    void theInvulnerableSwitchHoldsUntilItIsTurnedOff()
    {
        Running running(test::underFire());
        test::holdKey(running.view, Qt::Key_G, 200);
        test::holdKey(running.view, Qt::Key_R, 200);
        QCOMPARE(running.world().player()->health, 50);
        test::clickButton(running.view, "Invulnerable: on");
        test::playTicks(running.view, 200);
        QCOMPARE(running.view.accessibleName(), "Game over");
        QVERIFY(!host::fileExists(gameDataFolder() + "/scores.json"));
    }

    void neitherRestartsNorSkippedFramesChangeARun()
    {
        Running running(test::underFire());
        QSet<std::uint64_t> hashes;
        for (const int ticksInAFrame : {1, 2, 7}) {
            QTest::keyClick(&running.view, Qt::Key_R);
            QTest::keyPress(&running.view, Qt::Key_Left);
            for (int frame = 0; frame < 70 / ticksInAFrame; ++frame)
                running.view.loop().advance(std::chrono::nanoseconds(std::nano::den * ticksInAFrame / 60 + 1));
            QTest::keyRelease(&running.view, Qt::Key_Left);
            hashes << running.world().hash();
        }
        QCOMPARE(hashes, QSet{test::played(test::underFire(), 70, Control::Left).hash()});
    }

    void aDrawnWallBlocksAtOnceAndIsRecorded()
    {
        Running running(test::underFire());
        const QSignalSpy drawn(&running.playtest, &PlaytestView::wallDrawn);
        const auto draw = [&](Vec2 from, Vec2 to) {
            test::dragAcross(running.view, test::positionOf(running.view, from), test::positionOf(running.view, to));
        };
        test::playTicks(running.view, 5);
        draw({50, 50}, {51, 50}); // a click
        draw({20, 200}, {380, 200});
        QCOMPARE(drawn.count(), 1);
        QCOMPARE(drawn[0][0].value<Points>(), (Points{{20, 200}, {380, 200}}));
        test::holdKey(running.view, Qt::Key_Up, 100);
        QVERIFY(running.world().player()->at.y > 209.9);
        QCOMPARE(running.world().player()->hits, 0);

        const Level& level = running.playtest.playedLevel();
        Playback playback(level, indexWalls(level), running.playtest.recording());
        playback.runTo(105);
        QCOMPARE(playback.world().hash(), running.world().hash());
    }
};

GLOAM_SUITE(PlaytestTest)

} // namespace gloam

#include "playtest_test.moc"
