#include "core/pattern/expression.h"
#include "editor/document/game_document.h"
#include "editor/panels/rating/game_chart.h"
#include "editor/panels/rating/game_rating_page.h"
#include "editor/panels/rating/rating_overlay.h"
#include "editor/panels/rating/rating_panel.h"
#include "editor/panels/rating/rating_table.h"
#include "editor/panels/rating/rating_text.h"
#include "editor/panels/rating/tune_dialog.h"
#include "editor/panels/timeline/timeline_view.h"
#include "tests/support/canvas_rig.h"
#include "tests/support/fights.h"

#include <QComboBox>
#include <QDockWidget>
#include <QLabel>
#include <QListWidget>
#include <QMainWindow>
#include <QUndoStack>

namespace gloam {
namespace {

Step hail(const std::string& count)
{
    Step ring = test::shot(0, 4);
    ring.shape = ShotShape::Ring;
    ring.angle = {"rand * 360"};
    ring.count = {count};
    return test::every(10, ring);
}

/// Three seconds under rings of as many bullets as the parameter `bullets` says.
Level hailLevel(const std::string& bullets = "[4, 16, 48]")
{
    test::Scene scene({200, 200});
    scene.survive(180);
    scene.rules.laser = BeamAim::Off;
    scene.addPlayer({100, 150});
    const std::string pattern = scene.addEmitter({100, 60}, hail("bullets")).pattern;
    scene.patterns[pattern].params["bullets"] = {bullets};
    return scene;
}

/// Bullets fall down a line at that x, and the player starts at 100.
Level dripLevel(double x)
{
    test::Scene scene({200, 200});
    scene.survive(180);
    scene.rules.laser = BeamAim::Off;
    scene.addPlayer({100, 150});
    scene.addEmitter({x, 10}, test::every(10, test::shot(90, 4)));
    return scene;
}

Level twoCards()
{
    return test::Fight({{.name = "Calm", .time = {"120"}, .steps = {hail("2")}},
                        {.name = "Storm", .time = {"180"}, .steps = {hail("160")}}});
}

Estimate ratingByHand(const Level& level, const Challenge& challenge)
{
    Progress progress;
    return Rater(level, indexWalls(level), challenge, progress).rate(Rater::usualRuns, progress).whole.rating;
}

/// The ratings that hailLevel() has with those numbers of bullets.
QStringList targetsOf(const Strings& counts)
{
    QStringList targets;
    for (const std::string& bullets : counts)
        targets.append(QString::number(ratingByHand(hailLevel(bullets), {}).value, 'f', 1));
    return targets;
}

} // namespace

struct RatingRig : test::CanvasRig {
    explicit RatingRig(const Level& level = hailLevel()) : CanvasRig(level)
    {
        timeline.resize(900, 200);
        timeline.show();
        panel.resize(340, 420);
    }

    static bool waitFor(const std::function<bool()>& isDone) { return QTest::qWaitFor(isDone, test::patience); }
    bool awaitFirst()
    {
        panel.show();
        return waitFor([this] { return ratings.isCurrent(ratings.previewed()); });
    }
    bool awaitAll()
    {
        panel.show();
        return waitFor([this] { return ratings.isComplete(); });
    }

    void clickCell(int row, int column)
    {
        QTest::mouseClick(table.viewport(), Qt::LeftButton, {}, table.visualItemRect(table.item(row, column)).center());
    }
    QStringList findings() const
    {
        QStringList texts;
        for (const RatingFinding& finding : findingsOf(ratings))
            texts.append(finding.text);
        return texts;
    }
    const RatingOverlay& overlay() const
    {
        const QList<QGraphicsItem*> items = canvas.scene()->items();
        const auto asOverlay = [](QGraphicsItem* item) {
            return qobject_cast<RatingOverlay*>(item->toGraphicsObject());
        };
        return *asOverlay(*std::ranges::find_if(items, asOverlay));
    }

    /// Of the run that has just begun to play: its first hit from the playhead on, within the lead-in.
    std::optional<TrialHit> comingHit()
    {
        if (!preview.isShowingRun() || !preview.playhead().isPlaying())
            return {};
        preview.playhead().setPlaying(false);
        const PreviewSource source = preview.source();
        Playback playback(source.level, source.walls, source.replay);
        playback.runTo(preview.tick());
        const int before = playback.world().player()->hits;
        while (!playback.isFinished() && playback.world().tick() < preview.tick() + 2 * ticksPerSecond) {
            const Vec2 place = playback.world().player()->at;
            playback.step();
            if (playback.world().player()->hits > before)
                return TrialHit{playback.world().tick(), place};
        }
        return {};
    }

    TimelineView timeline{document, preview};
    RatingPanel panel{canvas, preview, timeline};
    const LevelRatings& ratings = panel.ratings();
    RatingTable& table = test::child<RatingTable>(panel);
};

struct TuneRig : RatingRig {
    void start(const QStringList& targets)
    {
        dialog.show();
        for (const Difficulty difficulty : difficulties)
            test::child<QLineEdit>(dialog, choiceOf(difficulty).keyword).setText(targets[int(difficulty)]);
        press("start");
    }
    void press(const char* name) const { test::child<QAbstractButton>(dialog, name).click(); }
    bool awaitEnd() const
    {
        return waitFor([this] { return !dialog.isSearching(); });
    }
    QString outcome() const { return test::child<QLabel>(dialog, "outcome").text(); }

    TuneDialog dialog{document, ratings, {}, nullptr};
};

class RatingPanelTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void whatIsPreviewedComesFirstAndAllIsRefined()
    {
        RatingRig rig(twoCards());
        rig.preview.setDifficulty(Difficulty::Lunatic);
        rig.preview.focusPhase(PhaseStart{0, 1});
        List<int> runs;
        connect(&rig.ratings, &LevelRatings::changed, this, [&] {
            int all = 0;
            for (const RatedPart& part : rig.ratings.parts()) {
                for (const Appraisal& appraisal : part.appraisals)
                    all += appraisal.runs();
            }
            if (runs.isEmpty() && all > 0)
                runs = {all, rig.ratings.previewed().runs()};
        });
        QVERIFY(rig.awaitAll());
        QCOMPARE(runs, (List<int>{3, 3}));
        QCOMPARE(rig.table.item(2, 0)->text(), "Storm");
        QCOMPARE(rig.table.currentItem(), rig.table.item(2, 3));
        const Estimate expected =
            ratingByHand(rig.level(), {.difficulty = Difficulty::Lunatic, .from = PhaseStart{0, 1, true}});
        QCOMPARE(rig.table.currentItem()->text(), QLocale().toString(expected.value, 'f', 1));
        test::child<QComboBox>(rig.panel).setCurrentIndex(int(RatingTable::Figure::Chance));
        QVERIFY(rig.table.currentItem()->text().endsWith('%'));
    }

    void anEditDimsTheResultsUnlessItLeavesThePlayAlone()
    {
        RatingRig rig;
        QVERIFY(rig.awaitAll());
        const Rating before = rig.ratings.previewed().rating.value_or(Rating());
        rig.document.edit("Rename", [](Level& level) { level.name = "Hail"; });
        QVERIFY(rig.awaitFirst());
        QVERIFY(rig.ratings.previewed().rating.value_or(Rating()).trials.isSharedWith(before.trials));
        QCOMPARE(rig.ratings.fraction(), 1);

        rig.document.edit("Move", [](Level& level) { level.emitters[0].at.y = 120; });
        QVERIFY(!rig.ratings.isCurrent(rig.ratings.previewed()));
        QCOMPARE(rig.ratings.previewed().runs(), Rater::usualRuns);
        QVERIFY(!rig.timeline.danger().pieces.first().isCurrent);
        rig.clickCell(0, 2);
        QVERIFY(!rig.preview.isShowingRun());
        QVERIFY(rig.awaitAll());
        QCOMPARE(rig.ratings.previewed().rating.value_or(Rating()).whole.rating, ratingByHand(rig.level(), {}));

        rig.document.reset(dripLevel(100));
        QCOMPARE(rig.ratings.previewed().runs(), 0);
    }

    void itRestsWhileOutOfView()
    {
        Level endless = hailLevel();
        endless.rules.duration = 60 * 60 * ticksPerSecond;
        QMainWindow window;
        RatingRig rig(endless);
        const auto becomes = [&](bool isWorking) {
            return RatingRig::waitFor([&] { return rig.ratings.isWorking() == isWorking; });
        };
        QCoreApplication::processEvents();
        QVERIFY(!rig.ratings.isWorking());
        auto* own = new QDockWidget("Own");
        auto* other = new QDockWidget("Other");
        own->setWidget(&rig.panel);
        window.addDockWidget(Qt::LeftDockWidgetArea, other);
        window.tabifyDockWidget(other, own);
        window.show();
        for (const bool isInView : {true, false, true}) {
            (isInView ? own : other)->raise();
            QVERIFY(becomes(isInView));
        }
        window.setEnabled(false);
        QVERIFY(becomes(false));
        rig.document.edit("Move", [](Level& level) { level.emitters[0].at.y = 120; });
        QVERIFY(!rig.ratings.isWorking());
        QCOMPARE(test::child<QListWidget>(rig.panel).item(0)->text(), "Nothing so far.");
        window.setEnabled(true);
        QVERIFY(becomes(true));
        window.hide();
        QVERIFY(becomes(false));
    }

    void aFigureAHitAndTheCurvePlayAFailingRun()
    {
        RatingRig rig;
        QVERIFY(rig.awaitAll());
        rig.clickCell(0, 3);
        QCOMPARE(rig.preview.difficulty(), Difficulty::Lunatic);
        QVERIFY(rig.comingHit());
        QCOMPARE(rig.preview.marks().value_or(RunMarks()).kind, RunKind::Simulated);

        rig.preview.dismissRun();
        QTest::mouseClick(rig.timeline.viewport(), Qt::LeftButton, {}, rig.timeline.dangerPoint(150));
        QVERIFY(std::abs(rig.preview.tick() + 2 * ticksPerSecond - 150) < 30);
        QVERIFY(rig.comingHit());

        rig.preview.dismissRun();
        const Vec2 spot = rig.overlay().marks().hitSpots.first().at;
        rig.drag(spot + Vec2{40, 0}, spot);
        QCoreApplication::processEvents();
        QVERIFY(!rig.preview.isShowingRun());
        rig.click(spot);
        QCoreApplication::processEvents();
        QVERIFY(rig.comingHit());

        rig.preview.dismissRun();
        rig.clickCell(0, 0);
        QCOMPARE(rig.table.currentItem(), rig.table.item(0, 3));
        QVERIFY(rig.comingHit());

        QTest::keyClick(&rig.table, Qt::Key_Left);
        QCOMPARE(rig.preview.difficulty(), Difficulty::Normal);
        QVERIFY(!rig.preview.isShowingRun());
        QTest::keyClick(&rig.table, Qt::Key_Return);
        QVERIFY(rig.comingHit());
    }

    void aClickThatAToolUsesPlaysNoRun()
    {
        test::Scene scene({200, 200});
        scene.survive(180);
        scene.rules.laser = BeamAim::Off;
        scene.addPlayer({100, 150});
        scene.addEmitter({100, 60}, hail("48"));
        const Id zone = scene.addZone({{0, 0}, {200, 200}}).id;
        RatingRig rig(scene);
        QVERIFY(rig.awaitAll());
        const auto plays = [&](Id picked, Qt::CursorShape cursor) {
            rig.click(rig.overlay().marks().hitSpots.first().at);
            rig.document.select({picked});
            rig.canvas.viewport()->setCursor(cursor);
            QCoreApplication::processEvents();
            return rig.preview.isShowingRun();
        };
        QVERIFY(!plays(rig.level().tokens[0].id, Qt::SizeAllCursor));
        QCOMPARE(rig.document.selection().size(), 1);
        QVERIFY(!plays(zone, Qt::CrossCursor));
        QVERIFY(plays(zone, Qt::SizeAllCursor));
        QVERIFY(rig.document.selection().isEmpty());
    }

    void roundingHidesNoHitAndNoDoubt()
    {
        QCOMPARE(RatingText::withMargin({3.4, 3.37, 3.43}), "3.4 ±0.1");
        QCOMPARE(RatingText::withMargin({}), "0.0 ±0.0");
        QCOMPARE(RatingText::value({1.0 / Rater::usualRuns}), "0.01");
    }

    void eachPhasesCurveLiesAtItsBar()
    {
        Level level = twoCards();
        level.waves[0].start = 90;
        RatingRig rig(level);
        QVERIFY(rig.awaitAll());
        QVERIFY(RatingRig::waitFor([&] { return rig.preview.waves().spanOf(level.waves[0].id) != nullptr; }));
        const PhaseSegment storm = timelineBars(level, rig.preview).first().segments.last();
        const List<DangerCurve::Piece> pieces = rig.timeline.danger().pieces;
        const DangerCurve::Piece worst = std::ranges::max(
            pieces, {}, [](const DangerCurve::Piece& piece) { return std::ranges::max(piece.hitsPerSecond); });
        QCOMPARE(worst.ticks.first, storm.ticks.first);
        QVERIFY(worst.ticks.last <= storm.ticks.last);
        QCOMPARE(pieces.first().ticks.first, 0);

        QTest::mouseClick(rig.timeline.viewport(), Qt::LeftButton, {}, rig.timeline.dangerPoint(storm.ticks.last - 30));
        QCOMPARE(rig.preview.focusedPhase(), storm.phase);
        QVERIFY(rig.comingHit());
    }

    void itTellsOfSafePlaces()
    {
        RatingRig rig(dripLevel(100));
        QVERIFY(rig.awaitAll());
        QCOMPARE(rig.findings().filter("safe spots").size(), 1);
        QVERIFY(!rig.overlay().marks().safeSpots.isEmpty());

        rig.document.reset(dripLevel(125));
        QVERIFY(rig.awaitAll());
        QCOMPARE(rig.findings().filter("never moves from the start").size(), 1);
        QCOMPARE(rig.overlay().marks().safeSpots, (Points{{100, 150}}));

        rig.document.edit("Empty", [](Level& level) { level.emitters.clear(); });
        QVERIFY(rig.awaitAll());
        QCOMPARE(rig.findings(), QStringList());
        QCOMPARE(test::child<QListWidget>(rig.panel).item(0)->text(), "No run met any danger.");
    }

    void itDoesNotDenySafeSpotsThatItDidNotSeek()
    {
        test::Scene scene({200, 200});
        scene.rules.laser = BeamAim::Off;
        scene.addPlayer({20, 150});
        scene.addToken(TokenKind::Exit, {180, 150});
        scene.addEmitter({100, 60}, hail("8"));
        RatingRig rig(scene);
        QVERIFY(rig.awaitAll());
        QVERIFY(noFindingsText(rig.ratings, rig.level()).endsWith("Safe spots are not sought on the way to an exit."));
    }

    void itTellsOfADifficultyOutOfOrder()
    {
        RatingRig rig(hailLevel("[4, 48, 16]"));
        QVERIFY(rig.awaitAll());
        const QStringList inversions = rig.findings().filter("easier than");
        QCOMPARE(inversions.size(), 1);
        QVERIFY(inversions.first().startsWith("Lunatic is easier than Normal"));
    }

    void aHardSeedCanBePlayed()
    {
        RatingRig rig(hailLevel("if(rand > 0.9, 100, 2)"));
        QVERIFY(rig.awaitAll());
        const List<RatingFinding> findings = findingsOf(rig.ratings);
        const RatingFinding* hard = std::ranges::find(findings, RatingFinding::Kind::HardSeed, &RatingFinding::kind);
        QVERIFY(hard != findings.end());
        auto& list = test::child<QListWidget>(rig.panel);
        list.setCurrentRow(int(hard - findings.begin()));
        QTest::keyClick(&list, Qt::Key_Return);
        QVERIFY(rig.preview.isShowingRun());
        QCOMPARE(rig.preview.source().replay.options.seed, hard->seed);
    }

    void itTellsOfRunsThatFindNoWayOn()
    {
        test::Fight fight({Phase{.name = "Wall", .hits = {"1000"}}});
        fight.arm(test::every(6, test::shot(90, 12))); // away from the boss
        RatingRig rig(fight);
        QVERIFY(rig.awaitFirst());
        QVERIFY(!rig.findings().filter("runs found no way on").isEmpty());
        QVERIFY(!rig.overlay().marks().deadEnds.isEmpty());
        auto& list = test::child<QListWidget>(rig.panel);
        list.setCurrentRow(0);
        QTest::keyClick(&list, Qt::Key_Return);
        QCOMPARE(rig.preview.source().replay.ticks, rig.preview.tick() + 2 * ticksPerSecond);
    }

    void itSaysOnceWhyALevelCannotBeRated()
    {
        Level level = hailLevel();
        level.tokens.clear();
        RatingRig rig(level);
        QVERIFY(rig.awaitAll());
        QCOMPARE(rig.findings().size(), 1);
        QVERIFY(rig.findings().first().endsWith("The level has no player."));
        QCOMPARE(rig.table.item(0, 1)->text(), "—");
    }

    void aFailureGoesOnceItsCauseIsMended()
    {
        Level level = hailLevel("1");
        const auto setHue = [](Level& each, const char* hue) {
            forEachStep(each.patterns[each.emitters[0].pattern].steps, [&](Step& step) { step.hue = {hue}; });
        };
        setHue(level, "1 / (i - i)");
        RatingRig rig(level);
        QVERIFY(rig.awaitAll());
        QVERIFY(!rig.ratings.previewed().failure.isEmpty());
        rig.document.edit("Mend", [&](Level& each) { setHue(each, "10"); });
        QVERIFY(rig.awaitFirst());
        QVERIFY(rig.ratings.previewed().runs() > 0);
    }

    void aPhaseThatIsNotRatedBorrowsNoFigures()
    {
        RatingRig rig(hailLevel("1"));
        QVERIFY(rig.awaitFirst());
        QCOMPARE(rig.ratings.appraisalOf(PhaseStart{0, 0}, Difficulty::Normal).runs(), 0);
    }

    void tuningSetsThreeValuesAsOneUndoStep()
    {
        TuneRig rig;
        const Level before = rig.level();
        const QStringList targets = targetsOf({"20", "40", "90"});
        rig.start(targets);
        QVERIFY(rig.awaitEnd());
        QVERIFY2(rig.document.undoStack().count() == 1, qPrintable(rig.outcome()));
        for (const Difficulty difficulty : difficulties) {
            const double rating = ratingByHand(rig.level(), {.difficulty = difficulty}).value;
            QVERIFY(std::abs(rating - targets[int(difficulty)].toDouble()) < 0.5);
        }
        rig.document.undoStack().undo();
        QCOMPARE(rig.level(), before);
    }

    void tuningThatFailsOrIsCancelledChangesNothing()
    {
        TuneRig rig;
        rig.start({"1", "two", "3"});
        QCOMPARE(rig.outcome(), "The target for Normal must be a number.");
        rig.start({"1", "2", "3"});
        QVERIFY(rig.dialog.isSearching());
        rig.press("close");
        QVERIFY(!rig.dialog.isSearching() && rig.dialog.isVisible());

        test::child<QLineEdit>(rig.dialog, "low").setText("4");
        test::child<QLineEdit>(rig.dialog, "high").setText("6");
        rig.start(targetsOf({"4", "6"}) << "40");
        QVERIFY(rig.awaitEnd());
        QVERIFY2(rig.outcome().contains("No value reaches 40 on Lunatic. The nearest is"), qPrintable(rig.outcome()));
        QCOMPARE(rig.document.undoStack().count(), 0);
        rig.press("useNearest");
        QCOMPARE(rig.document.undoStack().count(), 1);
        QVERIFY(perDifficulty(parametersOf(rig.level()).first().value));
    }

    void aPhaseIsTunedOnlyByWhatItRuns()
    {
        Level level = test::Fight(
            {{.name = "Bare"}, {.name = "Nested", .steps = {{.kind = StepKind::Start, .pattern = "outer"}}}});
        level.patterns["outer"].steps = {{.kind = StepKind::Call, .pattern = "inner"}};
        level.patterns["inner"].params["near"] = {"1"};
        level.patterns["other"].params["far"] = {"1"};
        RatingRig rig(level);
        const auto choicesFor = [&](const std::optional<PhaseStart>& phase) {
            const TuneDialog dialog(rig.document, rig.ratings, phase, nullptr);
            return test::child<QComboBox>(dialog, "parameter").count();
        };
        QCOMPARE(choicesFor({}), 2);
        QCOMPARE(choicesFor(PhaseStart{0, 0}), 0);
        QCOMPARE(choicesFor(PhaseStart{0, 1}), 1);
    }

    void onlyAValueThatTakesEffectIsTuned()
    {
        const Step start{.kind = StepKind::Start, .pattern = "ring"};
        Step overriding = start;
        overriding.params["count"] = {"9"};
        Level level = test::Fight({{.name = "Plain", .steps = {start}},
                                   {.name = "One", .steps = {overriding}},
                                   {.name = "Two", .steps = {overriding}}});
        level.patterns["ring"].params["count"] = {"1"};
        RatingRig rig(level);
        const auto choicesFor = [&](const std::optional<PhaseStart>& phase) {
            const TuneDialog dialog(rig.document, rig.ratings, phase, nullptr);
            const auto& box = test::child<QComboBox>(dialog, "parameter");
            QStringList choices;
            for (int index = 0; index < box.count(); ++index)
                choices.append(box.itemText(index));
            return choices;
        };
        QCOMPARE(choicesFor({}).size(), 3);
        QCOMPARE(choicesFor(PhaseStart{0, 0}), QStringList{"ring: count"});
        QCOMPARE(choicesFor(PhaseStart{0, 2}), QStringList{"ring: count, as set by Two"});

        level = hailLevel();
        level.emitters[0].name = "Cloud";
        level.emitters[0].params["bullets"] = {"9"};
        rig.document.reset(level);
        QCOMPARE(choicesFor({}).size(), 1);
        QVERIFY(choicesFor({}).first().endsWith("bullets, as set by Cloud"));
    }

    void aGamesLevelsMakeOneCurve()
    {
        Dictionary<Level> open;
        open["/calm.json"] = hailLevel("4");
        open["/storm.json"] = hailLevel("48");
        GameDocument game([&](const std::string& path) { return open.find(path); });
        game.take({.game = {.levels = {"/calm.json", "/nowhere/missing.json", "/storm.json"}}});
        GameRatingPage page(game, [](const GameDocument&, const std::string& path) { return toQt(path); });
        const GameRatings& ratings = page.ratings();
        const auto figureOf = [&](const char* path) { return ratings.figureOf(path, Difficulty::Normal); };
        const auto awaitAll = [&] {
            return RatingRig::waitFor([&] { return figureOf("/storm.json").runs > 0 && !ratings.isWorking(); });
        };
        page.resize(300, 300);
        page.show();
        QVERIFY(awaitAll());
        QCOMPARE(figureOf("/calm.json").rating, ratingByHand(hailLevel("4"), {}));
        QCOMPARE(figureOf("/storm.json").rating, ratingByHand(hailLevel("48"), {}));

        auto& chart = test::child<GameChart>(page);
        QTest::keyClick(&chart, Qt::Key_Right);
        QVERIFY(test::child<QLabel>(page, "ratingFailure").text().contains("missing.json"));
        std::string opened;
        connect(&page, &GameRatingPage::openRequested, this, [&](const std::string& path) { opened = path; });
        QTest::mouseClick(&chart, Qt::LeftButton, {}, chart.pointOf(2, 1).toPoint());
        QTest::keyClick(&chart, Qt::Key_Return);
        QCOMPARE(opened, "/storm.json");

        chart.setFixedSize(10, 10);
        QCOMPARE(chart.grab().size(), QSize(10, 10) * chart.devicePixelRatio());
        QVERIFY(chart.pointOf(0, 1).y() < chart.pointOf(0, 0).y());

        page.ratings().interrupt();
        open["/storm.json"] = hailLevel("16");
        QVERIFY(awaitAll());
        QCOMPARE(figureOf("/storm.json").rating, ratingByHand(hailLevel("16"), {}));
    }
};

GLOAM_SUITE(RatingPanelTest)

} // namespace gloam

#include "rating_panel_test.moc"
