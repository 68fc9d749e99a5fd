#include "core/level/indexing.h"
#include "editor/document/document.h"
#include "editor/preview/preview.h"
#include "tests/support/short_stage.h"
#include "tests/support/suite.h"

#include <QSignalSpy>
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

    void theTimelineGrowsPastAMidBossToTheLastCard()
    {
        Document document(test::shortStage());
        Preview preview(document);
        QTRY_VERIFY_WITH_TIMEOUT(preview.waves().spanOf(test::stageBoss), test::patience);
        const WaveSpan flyers = *preview.waves().spanOf(test::stageFlyers);
        const WaveSpan boss = *preview.waves().spanOf(test::stageBoss);
        QVERIFY(std::abs(flyers.last - 150) <= 2);
        QVERIFY(std::abs(boss.first - (300 + RunOptions::standInPatience)) <= 2);
        QCOMPARE(boss.phases.size(), 3);
        QVERIFY(boss.last > boss.first + 3600);
        QVERIFY(preview.playhead().length() > boss.last);
        preview.playhead().seek(boss.phases[2].first);
        QCOMPARE(settled(preview).boss()->currentPhase()->name, "Last");
    }

    void aFocusedPhaseOutlastsEditsUntilItsWaveGoes()
    {
        Document document(test::shortStage());
        Preview preview(document);
        const QSignalSpy refocused(&preview, &Preview::focusedPhaseChanged);
        preview.focusPhase(PhaseStart{2, 2});
        QTRY_VERIFY_WITH_TIMEOUT(std::abs(preview.playhead().length() - 900) <= 2, test::patience);
        document.edit("edit", [](Level& level) {
            List<Phase>& phases = level.enemies["boss"].phases;
            phases.last().time = {"3000"};
            phases.prepend({.time = {"50"}});
            level.waves.removeAt(0);
        });
        QCOMPARE(preview.focusedPhase(), (PhaseStart{1, 3}));
        QCOMPARE(settled(preview).boss()->currentPhase()->name, "Last");
        QTRY_VERIFY_WITH_TIMEOUT(std::abs(preview.playhead().length() - 3000) <= 2, test::patience);

        document.edit("remove", [](Level& level) { level.waves.removeAt(1); });
        QVERIFY(!preview.focusedPhase());
        QCOMPARE(refocused.count(), 2);
        QCOMPARE(settled(preview).tick(), Playhead::restingTick);
    }

    void aBossThatNeverComesCanBeFocused()
    {
        Level level = test::shortStage();
        level.waves[2].when = {"never_set"};
        Document document(level);
        Preview preview(document);
        preview.focusPhase(PhaseStart{2, 1});
        QCOMPARE(settled(preview).boss()->currentPhase()->name, "Second");
        preview.focusPhase(PhaseStart{2, 7});
        QVERIFY(!preview.focusedPhase());
    }

    void mutingAWaveLeavesTheOthersTheirChance()
    {
        Level level = test::shortStage();
        level.waves[1].entry = {{50, 50}, {350, 150}};
        Document document(level);
        Preview preview(document);
        preview.playhead().seek(310);
        const Vec2 drawn = settled(preview).boss()->at;
        for (const WaveMix& mix : {WaveMix{.muted = {test::stageFlyers}}, WaveMix{.soloed = {test::stageMidBoss}}}) {
            preview.setMix(mix);
            preview.playhead().seek(60);
            QVERIFY(settled(preview).enemies().empty());
            preview.playhead().seek(310);
            QCOMPARE(settled(preview).boss()->at, drawn);
        }
        QCOMPARE(document.level().waves, level.waves);
    }

    void aNewWaveIsNotMutedOrSoloedInPlaceOfADeletedOne()
    {
        Document document(test::shortStage());
        Preview preview(document);
        const Wave boss = document.level().waves.last();
        preview.setMix({.muted = {test::stageFlyers, boss.id}, .soloed = {boss.id}});
        document.edit("delete", [](Level& level) { level.waves.removeAt(2); });
        document.edit("add", [&](Level& level) { level.waves.append(boss); });
        QVERIFY(preview.mix() == WaveMix{.muted = {test::stageFlyers}});
    }

    void deletingTheFocusedPhaseFocusesNoOther()
    {
        Document document(test::shortStage());
        Preview preview(document);
        preview.focusPhase(PhaseStart{2, 1});
        document.edit("delete", [](Level& level) { level.enemies["boss"].phases.removeAt(1); });
        QVERIFY(!preview.focusedPhase());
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
