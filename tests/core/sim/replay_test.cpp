#include "core/authoring/exchange/open_level.h"
#include "core/base/parallel.h"
#include "core/base/random.h"
#include "core/files/replay_file.h"
#include "core/sim/replays/history.h"
#include "tests/support/errors.h"
#include "tests/support/scenes.h"
#include "tests/support/suite.h"

#include <QScopeGuard>

#include <hwy/targets.h>

namespace gloam {

using namespace test;

class ReplayTest : public QObject {
    Q_OBJECT

    static constexpr int twoMinutes = 7200;

    Playback classicPlayback() const { return {m_classic, indexWalls(m_classic), m_replay}; }

    static Scene corridor()
    {
        Scene scene;
        scene.addPlayer({50, 200});
        scene.addEmitter({390, 200}, every(40, shot(180, 4, Aim::Player)));
        return scene;
    }

    Level m_classic;
    Replay m_replay;
    std::vector<std::uint64_t> m_hashes; // of the recorded run, by tick

private Q_SLOTS:
    /// Records two minutes of the classic level, keeping under the boss and otherwise wandering.
    void initTestCase()
    {
        m_classic = openLevel(":/levels/classic.json").level;
        Recorder recorder(m_classic, indexWalls(m_classic), {.seed = 7});
        const World& world = recorder.world();
        Random random;
        Controls held;
        bool sawSecondPhase = false;
        for (m_hashes = {world.hash()}; world.tick() < twoMinutes; m_hashes.push_back(world.hash())) {
            if (const Enemy* boss = world.boss()) {
                held = Control::Down | (boss->at.x < world.player()->at.x ? Control::Left : Control::Right);
                sawSecondPhase |= boss->phase == 1;
            } else if (world.tick() % 20 == 0) {
                held = Control(random.below(32));
            }
            recorder.step({world.player()->health > 10 ? held : held | Control::Invulnerable});
        }
        QVERIFY(sawSecondPhase);
        Warnings warnings;
        m_replay = replayFromJson(replayToJson(recorder.replay()), warnings);
        QCOMPARE(m_replay, recorder.replay());
    }

    void aClassicRunPlaysTheSameOnEachInstructionSetAndThreadCount()
    {
        const auto restore = qScopeGuard([threads = threadCount()] {
            hwy::SetSupportedTargetsForTest(0);
            setThreadCount(threads);
        });
        for (const std::int64_t target : hwy::SupportedAndGeneratedTargets()) {
            for (const int threads : {1, 2, 5}) {
                hwy::SetSupportedTargetsForTest(target);
                setThreadCount(threads);
                Playback playback = classicPlayback();
                playback.runTo(RunOptions::never);
                QCOMPARE(playback.world().hash(), m_hashes.back());
            }
        }
    }

    void theTicksInAFrameMakeNoDifference()
    {
        for (const int ticksPerFrame : {1, 2, 7}) {
            Playback playback = classicPlayback();
            for (int tick = 0; tick < 2400; tick += ticksPerFrame) {
                playback.runTo(tick);
                QCOMPARE(playback.world().hash(), m_hashes[tick]);
            }
        }
    }

    void aSnapshotRestoredOverAUsedWorldKeepsNothingOfIt()
    {
        Playback playback = classicPlayback();
        playback.runTo(1000);
        const Playback snapshot = playback;
        playback.runTo(6000);
        playback = snapshot;
        playback.runTo(3000);
        QCOMPARE(playback.world().hash(), m_hashes[3000]);
    }

    void anEditedReplaySaysWhereItWentWrong()
    {
        Replay replay = m_replay;
        std::ranges::lower_bound(replay.input, 500, {}, &InputChange::tick)->input.held.bits ^=
            (Control::Up | Control::Left).bits;
        Playback playback(m_classic, indexWalls(m_classic), replay);
        VERIFY_CONTAINS(errorFrom([&] { playback.runTo(twoMinutes); }), "between ticks 480 and 600");
    }

    void aChangedLevelIsRefusedButARenamedOneIsNot()
    {
        Level level = m_classic;
        level.name = "Mine";
        level.floorStyle = FloorStyle::Tiles;
        level.waves[0].name = "Big one";
        level.tokens[0].color = Color{255, 0, 0};
        level.properties = {"{\"note\":1}"};
        QCOMPARE(hashOf(level), hashOf(m_classic));
        level.enemies["boss"].phases[1].steps[0].steps[0].ticks = {"10"};
        VERIFY_CONTAINS(errorFrom([&] { Playback(level, indexWalls(level), m_replay); }), "different level");
    }

    void aPlaytestsStartAimAndDrawnWallsAreReplayed()
    {
        const Scene scene = corridor();
        Recorder recorder(scene, indexWalls(scene), {.startTick = 300, .startAt = Vec2{60, 100}});
        while (recorder.world().isStandIn())
            recorder.step({});
        QCOMPARE(recorder.world().tick(), 300);
        QCOMPARE(recorder.world().player()->health, 50);
        for (int k = 0; k < 200; ++k) {
            if (k == 5)
                recorder.addWall(Scene(scene).addWall({150, 0}, {150, 400}));
            recorder.step({.held = Control::Right, .aim = k / 50});
        }
        QCOMPARE(recorder.replay().input.size(), 4);

        Playback playback(scene, indexWalls(scene), recorder.replay());
        playback.runTo(RunOptions::never);
        QCOMPARE(playback.world().hash(), recorder.world().hash());
        QVERIFY(playback.world().player()->at.x < 140.1);
    }

    void seekingGivesTheSameHashAsRunningWhateverTheBudget()
    {
        for (const std::size_t budget : {History::usualMemory, std::size_t{200'000}}) {
            History history(classicPlayback(), budget);
            for (const int tick : {5000, 31, 32, 33, 7200, 0, 4999, 5001}) {
                QVERIFY(history.seek(tick));
                QCOMPARE(history.world().hash(), m_hashes[tick]);
                QVERIFY(history.bytes() <= budget);
            }
        }
    }

    void historyKnowsTheEndThePathAndTheHits()
    {
        History history(classicPlayback());
        QVERIFY(!history.end());
        history.seek(100'000);
        QCOMPARE(history.end(), twoMinutes);
        QCOMPARE(history.moments().size(), twoMinutes + 1);
        QVERIFY(std::ranges::any_of(history.moments(), &Moment::isHit));
        history.seek(2500);
        QCOMPARE(history.moments()[2500].bullets, history.world().bulletCount());
        QCOMPARE(history.moments()[2500].player, history.world().player()->at);
    }

    void aCancelledSeekCanBeTakenUpAgain()
    {
        History history(classicPlayback());
        Progress cancelled;
        cancelled.cancel();
        QVERIFY(!history.seek(900, Budget(cancelled)));
        QVERIFY(history.seek(900));
        QCOMPARE(history.world().hash(), m_hashes[900]);
    }

    void aFailedSeekRestsAtTheLastGoodTick()
    {
        Scene scene;
        Wave& wave = scene.addWave({});
        wave.start = 50;
        wave.count = {"1 / (difficulty - 1)"};
        History history(Playback(scene, indexWalls(scene), {}));
        VERIFY_CONTAINS(errorFrom([&] { history.seek(100); }), "waves[0]");
        QCOMPARE(history.world().tick(), 50);
        QVERIFY(history.seek(10));
    }
};

GLOAM_SUITE(ReplayTest)

} // namespace gloam

#include "replay_test.moc"
