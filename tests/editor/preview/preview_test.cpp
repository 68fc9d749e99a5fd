#include "core/level/indexing.h"
#include "editor/document/document.h"
#include "editor/preview/preview.h"
#include "tests/support/firing_range.h"
#include "tests/support/suite.h"

#include <QUndoStack>

namespace gloam {

class PreviewTest : public QObject {
    Q_OBJECT

    static std::uint64_t hashOfRunningTo(const Level& level, int tick)
    {
        World world(level, indexWalls(level), {.startTick = RunOptions::never});
        while (world.tick() < tick)
            world.step();
        return world.hash();
    }

    static const World& settled(Preview& preview)
    {
        preview.catchUp();
        return preview.prepareFrame();
    }

    static void dragWallTo(Document& document, double x)
    {
        document.draft({}, [x](Level& level) { level.walls.append(Wall{.points = {{0, 0}, {x, 0}}}); });
    }

    static Replay standingStill(const Document& document, int ticks)
    {
        Recorder recorder(document.level(), document.wallIndex());
        for (int tick = 0; tick < ticks; ++tick)
            recorder.step({});
        return recorder.replay();
    }

private Q_SLOTS:
    void scrubbingGivesTheSameHashAsRunning()
    {
        Document document(test::firingRange());
        Preview preview(document);
        for (const int tick : {900, 17, 0, 2500, 2499, 901}) {
            preview.playhead().seek(3000); // overtaken before it arrives
            preview.playhead().seek(tick);
            QCOMPARE(settled(preview).hash(), hashOfRunningTo(document.level(), tick));
        }
    }

    void anEditRestartsItAtTheSameTick()
    {
        Document document(test::firingRange());
        Preview preview(document);
        preview.playhead().seek(100);
        QCOMPARE(settled(preview).bulletCount(), 25);
        document.edit("more", [](Level& level) { level.patterns["fan"].params["count"] = {"8"}; });
        QCOMPARE(preview.prepareFrame().level(), document.level());
        QCOMPARE(settled(preview).bulletCount(), 40);
        document.undoStack().undo();
        preview.setDifficulty(Difficulty::Lunatic);
        QCOMPARE(settled(preview).bulletCount(), 35);
    }

    void lookingStartsNothing()
    {
        Document document(test::firingRange());
        Preview preview(document);
        preview.catchUp();
        QCOMPARE(preview.state(), Preview::State::Ready);
        preview.playhead().seek(200);
        QCOMPARE(preview.world()->tick(), Playhead::restingTick);
        QCOMPARE(preview.state(), Preview::State::Seeking);
        dragWallTo(document, 10);
        QVERIFY(!preview.world());
        QCOMPARE(preview.state(), Preview::State::Outdated);
    }

    void eachFrameOfADragIsAtThePlayheadIfThatIsInTime()
    {
        Document document(test::firingRange());
        Preview preview(document);
        for (const double x : {10, 20, 30}) {
            dragWallTo(document, x);
            const World& frame = preview.prepareFrame(test::patience);
            QCOMPARE(frame.tick(), Playhead::restingTick);
            QCOMPARE(frame.level(), document.level());
        }
    }

    void aDragThatIsTooSlowIsPlayedOnlyOnceItRests()
    {
        Document document(test::firingRange());
        Preview preview(document);
        dragWallTo(document, 10);
        QCOMPARE(preview.prepareFrame(0).tick(), 0);
        QCOMPARE(preview.state(), Preview::State::Seeking);
        dragWallTo(document, 20);
        QCOMPARE(preview.prepareFrame().level(), document.level());
        QCOMPARE(preview.state(), Preview::State::Deferred);
        QTRY_COMPARE_WITH_TIMEOUT(preview.state(), Preview::State::Ready, test::patience);
        QCOMPARE(preview.world()->tick(), Playhead::restingTick);
    }

    void theWholeTimelineIsPlottedUnasked()
    {
        Document document(test::firingRange());
        Preview preview(document);
        QTRY_COMPARE_WITH_TIMEOUT(preview.moments().size(), preview.playhead().length() + 1, test::patience);
        QCOMPARE(preview.moments()[100].bullets, 25);
        QCOMPARE(preview.world()->tick(), Playhead::restingTick);
    }

    void aRunawayScriptIsNamedAndMendingItClearsTheMessage()
    {
        Document document(test::firingRange());
        Preview preview(document);
        document.edit("break", [](Level& level) { level.patterns["fan"].steps[0].steps.clear(); });
        QCOMPARE(settled(preview).level(), document.level());
        QVERIFY2(preview.failure().contains("fan"), qPrintable(preview.failure()));
        preview.playhead().seek(500);
        preview.catchUp();
        document.undoStack().undo();
        QCOMPARE(settled(preview).tick(), 500);
        QCOMPARE(preview.failure(), "");
    }

    void aRunIsScrubbedUntilTheNextEditAndItsMarksStay()
    {
        Document document(test::firingRange());
        Preview preview(document);
        const Replay replay = standingStill(document, 200);
        preview.showRun(document.level(), replay);
        QCOMPARE(preview.tick(), 0);
        preview.playhead().seek(200);
        QCOMPARE(settled(preview).hash(), replay.checkpoints.last().hash);
        const int hits = preview.world()->player()->hits;
        QVERIFY(hits > 0);

        document.edit("rename", [](Level& level) { level.name = "Edited"; });
        QVERIFY(settled(preview).isStandIn());
        QTRY_COMPARE_WITH_TIMEOUT(std::ranges::count_if(preview.marks()->moments, &Moment::isHit), hits,
                                  test::patience);
        preview.dismissRun();
        QVERIFY(!preview.marks());
    }

    void aRunsHitsAreMarkedThoughThePlayheadNeverPassesThem()
    {
        Document document(test::firingRange());
        Preview preview(document);
        preview.showRun(document.level(), standingStill(document, 200));
        preview.playhead().seek(1);
        document.edit("rename", [](Level& level) { level.name = "Edited"; });
        QTRY_COMPARE_WITH_TIMEOUT(preview.marks()->moments.size(), 201, test::patience);
        QVERIFY(std::ranges::any_of(preview.marks()->moments, &Moment::isHit));
    }
};

GLOAM_SUITE(PreviewTest)

} // namespace gloam

#include "preview_test.moc"
