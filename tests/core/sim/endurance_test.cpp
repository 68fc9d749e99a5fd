#include "core/base/random.h"
#include "core/files/replay_file.h"
#include "core/sim/replays/history.h"
#include "tests/support/scenes.h"
#include "tests/support/suite.h"

namespace gloam {

using namespace test;

/// Memory follows what is alive, and not how long the run has lasted.
class EnduranceTest : public QObject {
    Q_OBJECT

    static constexpr int ticksPerMinute = 3600;
    static constexpr int ticksPerHour = 60 * ticksPerMinute;

    Scene m_scene;
    Replay m_replay;
    List<std::size_t> m_bytesByMinute; // the most that the World took

private Q_SLOTS:
    /// Records an hour of aimed fire and short-lived enemies, with the keys changing three times a second.
    void initTestCase()
    {
        m_scene.addPlayer({200, 300});
        m_scene.addEmitter({200, 20}, every(5, shot(0, 4, Aim::Player)));
        const EnemyType visitor{
            .phases = {{.steps = {{.kind = StepKind::Wait, .ticks = {"60"}}, {.kind = StepKind::Leave}}}}};
        Wave& wave = m_scene.addWave({50, 50}, visitor);
        wave.recurrence = Recurrence::Timer;
        wave.every = {"30"};
        Recorder recorder(m_scene, indexWalls(m_scene));
        Random random;
        Controls held;
        m_bytesByMinute.resize(60);
        for (int tick = 0; tick < ticksPerHour; ++tick) {
            if (tick % 20 == 0)
                held = Control(random.below(32)) | Control::Invulnerable;
            recorder.step({held});
            std::size_t& most = m_bytesByMinute[tick / ticksPerMinute];
            most = std::max(most, recorder.world().bytes());
        }
        m_replay = recorder.replay();
        QCOMPARE(m_replay.ticks, ticksPerHour);
        QVERIFY(recorder.world().bulletCount() > 0 && !recorder.world().enemies().empty());
    }

    void aWorldStaysTheSizeOfItsFirstMinute()
    {
        QCOMPARE_LE(std::ranges::max(m_bytesByMinute), 2 * m_bytesByMinute.first());
    }

    void theReplayOfAnHourTakesUnderAMegabyte() { QCOMPARE_LT(std::ssize(replayToJson(m_replay)), 1'000'000); }

    void theSnapshotsOfAnHourKeepToTheirBudget()
    {
        const std::size_t budget = 50 * m_bytesByMinute.first();
        History history(Playback(m_scene, indexWalls(m_scene), m_replay), budget);
        for (const int minute : {10, 60, 31}) {
            QVERIFY(history.seek(minute * ticksPerMinute)); // which compares the recorded hashes on its way
            QCOMPARE(history.world().tick(), minute * ticksPerMinute);
            QCOMPARE_LE(history.bytes(), budget);
        }
    }
};

GLOAM_SUITE(EnduranceTest)

} // namespace gloam

#include "endurance_test.moc"
