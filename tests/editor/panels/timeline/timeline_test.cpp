#include "core/base/limits.h"
#include "editor/canvas/canvas.h"
#include "editor/document/document.h"
#include "editor/panels/timeline/run_overlay.h"
#include "editor/panels/timeline/timeline_panel.h"
#include "editor/panels/timeline/timeline_view.h"
#include "editor/preview/preview.h"
#include "tests/support/scenes.h"
#include "tests/support/short_stage.h"
#include "tests/support/suite.h"
#include "tests/support/widgets.h"

#include <QAction>
#include <QInputDialog>
#include <QPainter>
#include <QUndoStack>

namespace gloam {
namespace {

struct TimelineBench {
    TimelineBench()
    {
        preview.playhead().setLength(600); // fewer ticks than pixels, so that the mouse can reach each
        panel.resize(1000, 240);
        panel.show();
        QCoreApplication::processEvents();
    }

    void dragWithoutReleasing(QPoint from, QPoint to, Qt::KeyboardModifiers held = {})
    {
        QTest::mousePress(view.viewport(), Qt::LeftButton, held, from);
        for (int move = 1; move <= 50; ++move)
            QTest::mouseMove(view.viewport(), from + (to - from) * move / 50);
    }

    void drag(QPoint from, QPoint to, Qt::KeyboardModifiers held = {})
    {
        dragWithoutReleasing(from, to, held);
        QTest::mouseRelease(view.viewport(), Qt::LeftButton, held, to);
    }

    bool openStage()
    {
        document.reset(test::shortStage());
        return QTest::qWaitFor([this] { return preview.waves().spanOf(test::stageBoss) != nullptr; }, test::patience);
    }

    void click(QPoint at) { QTest::mouseClick(view.viewport(), Qt::LeftButton, {}, at); }

    const Emitter& emitter() const { return document.level().emitters[0]; }

    Document document{test::firingRange()};
    Preview preview{document};
    Canvas canvas{document, preview};
    TimelinePanel panel{document, preview, canvas};
    TimelineView& view = *panel.findChild<TimelineView*>();
};

} // namespace

class TimelineTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theRulerScrubsAndTheKeysStep()
    {
        TimelineBench bench;
        bench.drag(bench.view.rulerPoint(500), bench.view.rulerPoint(200));
        QCOMPARE(bench.preview.tick(), 200);
        QTest::keyClick(&bench.view, Qt::Key_Right, Qt::ShiftModifier);
        bench.panel.findChild<QAction*>("timeline.back")->trigger();
        QTRY_COMPARE_WITH_TIMEOUT(bench.preview.prepareFrame().tick(), 259, test::patience);
    }

    void playingMovesThePlayheadUntilPaused()
    {
        TimelineBench bench;
        auto* play = bench.panel.findChild<QAction*>("timeline.play");
        play->trigger();
        QTRY_VERIFY_WITH_TIMEOUT(bench.preview.prepareFrame().tick() > Playhead::restingTick + 2, test::patience);
        play->trigger();
        QVERIFY(!bench.preview.playhead().isPlaying());
    }

    void aShiftDragMarksALoop()
    {
        TimelineBench bench;
        bench.drag(bench.view.rulerPoint(300), bench.view.rulerPoint(100), Qt::ShiftModifier);
        QCOMPARE(bench.preview.playhead().loop(), (TickRange{100, 300}));
        bench.panel.findChild<QAction*>("timeline.loop")->trigger();
        QVERIFY(!bench.preview.playhead().loop());
    }

    void eachDragOfABarIsOneUndoStep()
    {
        TimelineBench bench;
        bench.drag(bench.view.barPoint(0, 0), bench.view.barPoint(0, 100));
        bench.drag(bench.view.barPoint(0, 600), bench.view.barPoint(0, 400));
        bench.drag(bench.view.barPoint(0, 250), bench.view.barPoint(0, 200));
        QCOMPARE(bench.emitter().start, 50);
        QCOMPARE(bench.emitter().end, 350);
        QCOMPARE(bench.document.undoStack().count(), 3);

        bench.drag(bench.view.barPoint(0, 350), bench.view.barPoint(0, 600));
        QVERIFY(!bench.emitter().end);
    }

    void aBarThatEndsOnTheLatestTickCanStillBeMoved()
    {
        TimelineBench bench;
        bench.document.edit("End", [](Level& level) { level.emitters.first().end = limits::ticks; });
        bench.preview.playhead().setLength(600);
        bench.drag(bench.view.barPoint(0, 200), bench.view.barPoint(0, 300));
        QCOMPARE(bench.emitter().start, 100);
        QCOMPARE(bench.emitter().end, limits::ticks);
    }

    void escapeInTheMiddleOfADragLeavesTheBar()
    {
        TimelineBench bench;
        bench.dragWithoutReleasing(bench.view.barPoint(0, 0), bench.view.barPoint(0, 100));
        QCOMPARE(bench.emitter().start, 100);
        QTest::keyClick(&bench.view, Qt::Key_Escape);
        QTest::mouseMove(bench.view.viewport(), bench.view.barPoint(0, 200));
        QTest::mouseRelease(bench.view.viewport(), Qt::LeftButton, {}, bench.view.barPoint(0, 200));
        QCOMPARE(bench.emitter().start, 0);
        QCOMPARE(bench.document.undoStack().count(), 0);
    }

    void aBarIsRetimedFromTheKeyboard()
    {
        TimelineBench bench;
        QTest::keyClick(&bench.view, Qt::Key_Down);
        QTest::keyClick(&bench.view, Qt::Key_S);
        bench.preview.playhead().seek(333);
        QTest::keyClick(&bench.view, Qt::Key_E);
        QCOMPARE(bench.emitter().start, Playhead::restingTick);
        QCOMPARE(bench.emitter().end, 333);
    }

    void aSignalIsForcedAndRenamedOnItsLane()
    {
        TimelineBench bench;
        const Points outline{{0, 0}, {64, 0}, {64, 64}};
        bench.document.reset(Level{
            {.walls = {Wall{{.id = 1, .when = {"gate == 0"}}, outline}}, .zones = {Zone{{.id = 2}, outline, "gate"}}}});
        test::child<LazyRefresh>(bench.view).flush();
        const auto isGateShut = [&preview = bench.preview] {
            preview.catchUp();
            return preview.world()->isPresent(preview.world()->level().walls[0]);
        };
        QVERIFY(isGateShut());
        QTest::mouseClick(bench.view.viewport(), Qt::LeftButton, {}, bench.view.barPoint(0, 0) - QPoint(24, 0));
        QVERIFY(!isGateShut());
        QTRY_COMPARE_WITH_TIMEOUT(bench.preview.moments().value(50).signals.value("gate"), 1.0, test::patience);
        QWidget& release = test::child(bench.panel, "releaseSignals");
        QVERIFY(release.isVisible());
        test::click(release);
        QVERIFY(isGateShut());
        QTest::keyClick(&bench.view, Qt::Key_1);
        QVERIFY(!isGateShut());
        QCOMPARE(bench.document.undoStack().count(), 0);

        test::Dialogs dialogs;
        dialogs.then([](QDialog& dialog) {
            static_cast<QInputDialog&>(dialog).setTextValue(" first  door");
            dialog.accept();
        });
        QTest::keyClick(&bench.view, Qt::Key_F2);
        QCOMPARE(bench.document.level().walls[0].when.text, "first_door == 0");
        QVERIFY(bench.preview.forcedSignals().isEmpty());
    }

    void thePlotGivesItsRoomToTheLanesWhereNothingFires()
    {
        TimelineBench bench;
        const int underPlot = bench.view.barPoint(0, 0).y();
        bench.document.reset(Level{{.zones = {Zone{{.id = 2}, {{0, 0}, {64, 0}, {64, 64}}, "gate"}}}});
        QVERIFY(bench.view.barPoint(1, 0).y() <= underPlot);
    }

    void thePlotOfDangerSaysHowHighItReaches()
    {
        TimelineBench bench;
        const auto plotUpTo = [&view = bench.view](double peak) {
            view.setDanger({.isShown = true, .pieces = {{{0, 600}, {0, peak, 0}}}});
            return view.viewport()->grab(QRect(0, view.dangerPoint(0).y() - 10, 1000, 20)).toImage();
        };
        QCOMPARE(plotUpTo(0.5), plotUpTo(0.5));
        QVERIFY(plotUpTo(0.5) != plotUpTo(2)); // though the curve fills its band in both
    }

    void aClickOnASegmentPreviewsItAndADragRetimesItsWave()
    {
        TimelineBench bench;
        QVERIFY(bench.openStage());
        bench.click(bench.view.barPoint(2, 2800));
        QCOMPARE(bench.preview.focusedPhase(), (PhaseStart{2, 1}));
        QVERIFY(!bench.document.isSelected(bench.document.level().waves[2].id));
        QCOMPARE(bench.document.undoStack().count(), 0);
        bench.panel.findChild<QAction*>("timeline.next-phase")->trigger();
        QCOMPARE(bench.preview.focusedPhase(), (PhaseStart{2, 2}));
        QTest::keyClick(&bench.view, Qt::Key_Escape);
        QVERIFY(!bench.preview.focusedPhase());

        QVERIFY(bench.openStage());
        bench.drag(bench.view.barPoint(2, 2800), bench.view.barPoint(2, 3300));
        QVERIFY(std::abs(bench.document.level().waves[2].start - 900) < 10);
        QVERIFY(!bench.preview.focusedPhase());
        bench.preview.playhead().seek(4500);
        QTest::keyClick(&bench.view, Qt::Key_Return);
        QCOMPARE(bench.preview.focusedPhase(), (PhaseStart{2, 2}));
    }

    void wavesAreMutedAndSoloedOnTheirRows()
    {
        TimelineBench bench;
        QVERIFY(bench.openStage());
        bench.click(bench.view.barPoint(0, 0) - QPoint(38, 0));
        QCOMPARE(bench.preview.silentWaves(), List<Id>{test::stageFlyers});
        QTest::keyClick(&bench.view, Qt::Key_M);
        QVERIFY(bench.preview.silentWaves().isEmpty());
        bench.click(bench.view.barPoint(2, 0) - QPoint(14, 0));
        QCOMPARE(bench.preview.silentWaves(), (List<Id>{test::stageFlyers, test::stageMidBoss}));
        QTest::keyClick(&bench.view, Qt::Key_Up);
        QTest::keyClick(&bench.view, Qt::Key_M, Qt::ShiftModifier);
        QCOMPARE(bench.preview.silentWaves(), List<Id>{test::stageFlyers});
        test::click(test::child(bench.panel, "playAllWaves"));
        QVERIFY(bench.preview.silentWaves().isEmpty());
        QCOMPARE(bench.document.undoStack().count(), 0);
    }

    void aWaveOnAHiddenLayerCanBeMuted()
    {
        TimelineBench bench;
        QVERIFY(bench.openStage());
        bench.document.edit("Hide", [](Level& level) {
            level.layers = {{.id = 99, .name = "Flyers", .hidden = true}};
            level.waves[0].layer = 99;
        });
        QCoreApplication::processEvents();
        bench.click(bench.view.barPoint(0, 0) - QPoint(38, 0));
        QCOMPARE(bench.preview.silentWaves(), List<Id>{test::stageFlyers});
    }

    void aRunsWayIsDrawnOnlyNearThePlayhead()
    {
        test::Scene scene({2000, 100});
        scene.addPlayer({20, 50}).speed = 2;
        Document document(scene);
        Preview preview(document);
        RunOverlay overlay(preview);
        preview.showRun(scene, {.input = {{0, {Control::Right}}}, .ticks = 900}, RunKind::Solver);
        QTRY_VERIFY_WITH_TIMEOUT(preview.marks().value_or(RunMarks()).moments.size() > 900, test::patience);
        preview.playhead().seek(450);
        QImage image(2000, 100, QImage::Format_ARGB32_Premultiplied);
        image.fill(Qt::transparent);
        QPainter painter(&image);
        overlay.paint(&painter, nullptr, nullptr);
        const auto isDrawnAt = [&](int tick) { return image.pixelColor(20 + 2 * tick, 50).alpha() > 0; };
        QVERIFY(isDrawnAt(390) && isDrawnAt(510));
        QVERIFY(!isDrawnAt(300) && !isDrawnAt(600));
    }

    void theLengthCoversTheSlowestMover()
    {
        TimelineBench bench;
        Level level{{.lights = {Light()}}};
        level.lights[0].motion.write() = {.path = {{100, 100}}, .period = 9000};
        bench.document.reset(level);
        QVERIFY(bench.preview.playhead().length() >= 9000);
    }
};

GLOAM_SUITE(TimelineTest)

} // namespace gloam

#include "timeline_test.moc"
