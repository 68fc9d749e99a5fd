#include "app/game/replay_screen.h"
#include "core/files/replay_file.h"
#include "tests/app/game/game_rig.h"
#include "tests/support/suite.h"

namespace gloam {

class ReplayScreenTest : public QObject {
    Q_OBJECT

    /// Plays twelve seconds and ends the game. Returns the hash at each tick.
    static List<std::uint64_t> playARun(const test::GameRig& rig)
    {
        rig.choose("Start");
        List<std::uint64_t> hashes{rig.world().hash()};
        for (int tick = 0; tick < 720; ++tick) {
            rig.hold(tick % 90 < 40 ? Qt::Key_Left : Qt::Key_Right, 1);
            hashes.append(rig.world().hash());
        }
        rig.type({Qt::Key_Escape});
        rig.choose("End the game");
        return hashes;
    }

    static test::Scene harmlessFire()
    {
        test::Scene scene = test::underFire();
        scene.rules.damage = 0;
        return scene;
    }

    static ReplayScreen& viewerOf(const test::GameRig& rig)
    {
        return dynamic_cast<ReplayScreen&>(*rig.game().screen());
    }

    /// As on a machine that is never late with a tick.
    static void watch(const test::GameRig& rig, int ticks)
    {
        for (int tick = 0; tick < ticks; ++tick) {
            rig.wait(1);
            viewerOf(rig).catchUp();
        }
    }

    static void catchUp(const test::GameRig& rig)
    {
        while (rig.game().screen()->isMoving())
            rig.wait(1);
    }

private Q_SLOTS:
    void aReplayPausesAndSeeksToTheStatesThatWerePlayed()
    {
        const test::GameRig rig(harmlessFire());
        const List<std::uint64_t> hashes = playARun(rig);
        rig.choose("Watch the replay");
        watch(rig, 50);
        rig.type({Qt::Key_P});
        watch(rig, 50);
        QCOMPARE(rig.world().hash(), hashes[50]);
        rig.type({Qt::Key_Right, Qt::Key_Right});
        catchUp(rig);
        QCOMPARE(rig.world().hash(), hashes[650]);
        rig.click("−5 s");
        catchUp(rig);
        QCOMPARE(rig.world().hash(), hashes[350]);

        rig.type({Qt::Key_Up, Qt::Key_Return});
        watch(rig, 10);
        QCOMPARE(rig.world().hash(), hashes[370]);
        catchUp(rig);
        QCOMPARE(rig.world().hash(), hashes.last());
        rig.type({Qt::Key_Escape});
        QCOMPARE(rig.screen(), "Game over");
        QCOMPARE(rig.savedScores().scores.size(), 1);
    }

    void hitsAreMarkedBeforeTheyAreReached()
    {
        const test::GameRig rig(test::underFire());
        rig.choose("Start");
        rig.wait(300);
        const int hits = rig.world().player()->hits;
        const int lastTick = rig.world().tick();
        rig.choose("Watch the replay");
        rig.type({Qt::Key_P});
        QTRY_COMPARE_WITH_TIMEOUT(viewerOf(rig).hits().size(), hits, test::patience);
        QCOMPARE(viewerOf(rig).hits().last(), lastTick);
        QCOMPARE(rig.world().tick(), 0);
    }

    void theBestRunCanBeWatchedAnotherDayAndScrubbedWithTheMouse()
    {
        test::GameRig rig(harmlessFire());
        const List<std::uint64_t> hashes = playARun(rig);
        rig.reopen();
        rig.choose("Levels");
        rig.waitForCard();
        rig.click("level");
        rig.click("Watch the best run");
        rig.click("Play or pause");
        const double row = rig.game().stage().buttonRow.centre().y;
        test::dragAcross(*rig.window, test::positionOnPage(*rig.window, {900, row}), {1023, 200});
        catchUp(rig);
        QCOMPARE(rig.world().hash(), hashes.last());
    }

    void aReplayIsSavedAsAFileAndOpenedInAnotherGameWithItsLevel()
    {
        test::GameRig rig(harmlessFire());
        const List<std::uint64_t> hashes = playARun(rig);
        const std::string file = rig.folder / "mine.json";
        test::Dialogs dialogs;
        dialogs.chooseFile(toQt(file));
        rig.click("Save the replay…");
        QTRY_VERIFY_WITH_TIMEOUT(QFile::exists(toQt(file)), test::patience);

        rig.reopen(test::gameOf({test::walkToTheExit(), harmlessFire()}));
        rig.click("Levels");
        dialogs.chooseFile(toQt(file));
        rig.click("Open a replay…");
        QTRY_COMPARE_WITH_TIMEOUT(rig.screen(), "Replay", test::patience);
        rig.type({Qt::Key_Right, Qt::Key_Right, Qt::Key_Right, Qt::Key_Right});
        catchUp(rig);
        QCOMPARE(rig.world().hash(), hashes.last());
    }

    void aFileThatIsNoReplayOfThisGameIsRefusedWithTheCause()
    {
        const test::GameRig rig(harmlessFire());
        rig.game().watchFile("notes.txt", "{ oops");
        VERIFY_CONTAINS(rig.game().warning(), "notes.txt: line 1");
        rig.game().watchFile("other.json", replayToJson({.levelHash = 7}));
        VERIFY_CONTAINS(rig.game().warning(), "other.json: the replay is of a level that this game does not have");
        QCOMPARE(rig.screen(), "Main menu");
    }

    void aReplayThatNoLongerMatchesIsReported()
    {
        const test::GameRig rig(harmlessFire());
        playARun(rig);
        const PlayableLevel playable = openPlayable(rig.levelPath);
        Warnings warnings;
        Replay replay = openReplay(
            rig.game().scores().replayPath(playable.hashes.current, Difficulty::Normal, KeptRun::Last), warnings);
        replay.input.clear();
        rig.game().watch(playable, replay);
        while (rig.screen() == "Replay" && rig.game().screen()->isMoving())
            rig.wait(1);
        QCOMPARE(rig.screen(), "Something went wrong");
    }

    void aTickOfEndlessWorkNeitherHoldsTheWindowNorKeepsTheViewerOpen()
    {
        test::Scene scene = test::emptyField();
        scene.addWall({}, {}).points = {{10, 10}, {30, 10}, {30, 30}, {10, 30}, {10, 10}};
        scene.addEmitter(
            {20, 20}, {.shape = ShotShape::Ring, .count = {"1e6"}, .speed = {"1000"}, .walls = WallResponse::Bounce});
        const test::GameRig rig(scene);
        rig.game().watch(openPlayable(rig.levelPath), {.ticks = 100'000});
        rig.type({Qt::Key_Right});
        rig.wait(3);
        QCOMPARE(rig.screen(), "Replay");
        QVERIFY(rig.world().tick() < 300);
        rig.type({Qt::Key_Escape});
        QCOMPARE(rig.screen(), "Main menu");
    }

    void aReplayThatDoesNotSayHowLongItIsEndsWithItsRun()
    {
        const test::GameRig rig(test::underFire());
        rig.game().watch(openPlayable(rig.levelPath), {});
        catchUp(rig);
        QCOMPARE(rig.world().outcome(), Outcome::Lost);
    }
};

GLOAM_SUITE(ReplayScreenTest)

} // namespace gloam

#include "replay_screen_test.moc"
