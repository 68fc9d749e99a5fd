#include "core/barrage/barrage.h"
#include "core/base/limits.h"
#include "core/sim/replays/history.h"
#include "tests/support/errors.h"
#include "tests/support/patterns.h"
#include "tests/support/scenes.h"
#include "tests/support/suite.h"

namespace gloam {

using namespace test;

/// Levels that take too long or too much memory, and how they are stopped.
class BudgetTest : public QObject {
    Q_OBJECT

    static constexpr Work allowed = 2'000'000;

    static Scene rattlingBox()
    {
        Scene scene;
        scene.addPlayer({20, 20});
        scene.addWall({}, {}).points = {{190, 190}, {210, 190}, {210, 210}, {190, 210}, {190, 190}};
        scene
            .addEmitter(
                {200, 200},
                {.shape = ShotShape::Ring, .count = {"20000"}, .speed = {"1000"}, .walls = WallResponse::Bounce})
            .start = 5;
        return scene;
    }

    static Scene busyScript()
    {
        Scene scene;
        const Step set{.kind = StepKind::Set, .values = {{"a", {"sin(i)"}}}};
        scene.addEmitter({}, {.kind = StepKind::Repeat, .times = {"9000000"}, .steps = {set}});
        return scene;
    }

    static Scene flood()
    {
        Scene scene;
        Wave& wave = scene.addWave({});
        wave.count = {"1e9"};
        wave.spacing = {"0"};
        return scene;
    }

private Q_SLOTS:
    void aTickStopsInTheMiddleOnceItsBudgetIsSpent()
    {
        for (const Scene& scene : {rattlingBox(), busyScript(), flood()}) {
            const int heavyTick = scene.emitters.value(0).start;
            World world = played(scene, heavyTick);
            Progress cancelled;
            cancelled.cancel();
            QVERIFY_THROWS_EXCEPTION(BudgetSpent, World(world).step({}, Budget(cancelled)));
            const Budget budget({.work = allowed});
            QVERIFY_THROWS_EXCEPTION(BudgetSpent, world.step({}, budget));
            QCOMPARE(world.tick(), heavyTick);
            QCOMPARE_LT(budget.workDone(), 30 * allowed);
        }
    }

    void aSeekThatWasStoppedInATickLeavesAWholeWorld()
    {
        const Scene scene = rattlingBox();
        History history(Playback(scene, indexWalls(scene), {}));
        QVERIFY(!history.seek(6, Budget({.work = allowed})));
        QCOMPARE(history.world().hash(), played(scene, history.world().tick()).hash());
        QVERIFY(history.seek(6));
        QCOMPARE(history.world().hash(), played(scene, 6).hash());
    }

    void aRecordingThatWasStoppedInATickPlaysBack()
    {
        const Scene scene = rattlingBox();
        Recorder recorder(scene, indexWalls(scene));
        const Budget budget({.work = allowed});
        for (int tick = 0; tick < 5; ++tick)
            recorder.step({Control::Down}, budget);
        QVERIFY_THROWS_EXCEPTION(BudgetSpent, recorder.step({Control::Down}, budget));
        Playback playback(scene, indexWalls(scene), recorder.replay());
        playback.runTo(RunOptions::never);
        QCOMPARE(playback.world().tick(), 5);
    }

    void scriptsThatMultiplyMeetALimitInBoundedMemory()
    {
        const std::string call = "{'do': 'call', 'pattern': 'main'}";
        const QList<std::string> bombs{
            "{'do': 'wait'}, {'do': 'parallel', 'steps': [" + call + ", " + call + "]}",
            "{'do': 'fire', 'shape': 'ring', 'count': 4, 'speed': 0, 'steps': [{'do': 'repeat', 'steps': [" + call +
                ", {'do': 'wait'}]}]}"};
        for (const std::string& steps : bombs) {
            Volley volley(steps);
            const std::string failure = errorFrom([&] { volley.after(60); });
            VERIFY_CONTAINS(failure, "“main”");
            VERIFY_CONTAINS(failure, "past the limit of");
            QCOMPARE_LT(volley.barrage.bytes(), std::size_t{128} << 20);
        }
    }

    void halfAMillionBulletsCanEachRunAScript()
    {
        Volley volley("{'do': 'fire', 'shape': 'ring', 'count': 500000, 'steps': [{'do': 'repeat', 'steps': ["
                      "{'do': 'turn', 'aim': 'player', 'ticks': 9}, {'do': 'wait', 'ticks': 9}]}]}");
        QCOMPARE(volley.after(2).size(), 500'000);
    }
};

GLOAM_SUITE(BudgetTest)

} // namespace gloam

#include "budget_test.moc"
