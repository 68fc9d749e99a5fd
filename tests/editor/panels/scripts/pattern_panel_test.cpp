#include "core/authoring/qt/conversions.h"
#include "core/files/presets.h"
#include "core/pattern/step_summary.h"
#include "editor/canvas/canvas.h"
#include "editor/document/document.h"
#include "editor/panels/scripts/gallery.h"
#include "editor/panels/scripts/library_bar.h"
#include "editor/panels/scripts/pattern_panel.h"
#include "editor/panels/scripts/pattern_stage.h"
#include "editor/panels/scripts/stage_view.h"
#include "editor/panels/scripts/step_clipboard.h"
#include "editor/panels/scripts/step_starters.h"
#include "editor/panels/scripts/step_tree.h"
#include "editor/preview/preview.h"
#include "editor/tools/toolbox.h"
#include "tests/support/firing_range.h"
#include "tests/support/suite.h"
#include "tests/support/widgets.h"

#include <QAbstractItemView>
#include <QClipboard>
#include <QCompleter>
#include <QInputDialog>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QPlainTextEdit>
#include <QTemporaryDir>
#include <QToolButton>
#include <QUndoStack>

#include <set>

namespace gloam {
namespace {

Level levelWithSteps(const List<Step>& steps)
{
    return Level{{.patterns = {{"a", {.steps = steps}}}}};
}

struct PatternBench {
    explicit PatternBench(const Level& level) : document(level)
    {
        panel.resize(1200, 400);
        test::showActive(panel);
    }

    Pattern pattern() const { return document.level().patterns.value(library.current()); }
    void click(const QString& button) const { test::click(test::child<QToolButton>(panel, button)); }

    void addStep(const QString& text)
    {
        for (QAction* action : tree.findChildren<QAction*>()) {
            if (action->text() == text)
                action->trigger();
        }
    }

    void type(const QString& field, const QString& text) const
    {
        test::enter(test::child<QLineEdit>(panel, field), text);
    }

    /// The live bullets in each pane that shows, once they have all arrived.
    List<int> bulletCounts() const
    {
        QCoreApplication::processEvents();
        List<int> counts;
        for (StageView* view : panel.findChildren<StageView*>()) {
            if (view->isVisible() && view->seeker().wait(-1) && view->seeker().world())
                counts.append(view->seeker().world()->bulletCount());
        }
        return counts;
    }

    QString shownErrors() const
    {
        QString text;
        for (const QLabel* label : panel.findChildren<QLabel*>()) {
            if (label->isVisible() && label->property("role") == "error")
                text += label->text();
        }
        return text;
    }

    Document document;
    Preview preview{document};
    PatternPanel panel{document, preview};
    StepTree& tree = *panel.findChild<StepTree*>();
    LibraryBar& library = *panel.findChild<LibraryBar*>();
};

} // namespace

class PatternPanelTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aPresetAddedToItsOwnCopyDoesNotCallItself()
    {
        PatternBench bench(Level{{.patterns = {{"ring", presetPattern("ring")}}}});
        for (QMenu* menu : bench.tree.findChildren<QMenu*>())
            emit menu->aboutToShow();
        bench.addStep("Ring");
        QCOMPARE(bench.pattern().steps.first(), (Step{.kind = StepKind::Call, .pattern = "ring 2"}));
        QCOMPARE(bench.document.level().patterns.value("ring 2"), presetPattern("ring"));
        QCOMPARE(bench.document.undoStack().count(), 1);
    }

    void aCountIsNotDraggedBelowOneWhateverItNames_data()
    {
        QTest::addColumn<QString>("before");
        QTest::addColumn<QString>("after");
        QTest::newRow("a parameter") << "2 + n * difficulty" << "1 + n * difficulty";
        QTest::newRow("one that helps") << "2 + n" << "-3 + n";
        QTest::newRow("a product") << "2 * n" << "1 * n";
        QTest::newRow("a variable") << "9 - twice" << "9 - twice";
        QTest::newRow("a counter and the tick") << "5 + i + tick" << "1 + i + tick";
    }

    void aCountIsNotDraggedBelowOneWhateverItNames()
    {
        QFETCH(QString, before);
        QFETCH(QString, after);
        const Step fire{.shape = ShotShape::Ring, .count = {fromQt(before)}};
        Level level;
        level.patterns["rings"] = {.params = {{"n", {"4"}}},
                                   .steps = {{.kind = StepKind::Set, .values = {{"twice", {"2 * n"}}}},
                                             {.kind = StepKind::Repeat, .times = {"2"}, .steps = {fire}}}};
        PatternBench bench(level);
        bench.tree.setCurrentPath({1, 0});
        test::dragAcross(test::child(bench.panel, "count:label"), {5, 5}, {-95, 5}, 2);
        QCOMPARE(bench.pattern().steps[1].steps[0].count.text, fromQt(after));
    }

    void aSetStepTakesNewNames()
    {
        Level level;
        level.patterns["count"].steps = {{.kind = StepKind::Set}};
        PatternBench bench(level);
        bench.tree.setCurrentPath({0});
        QCoreApplication::processEvents();
        QVERIFY(test::child<QLineEdit>(bench.panel, "values").isVisibleTo(&bench.panel));
        bench.type("values", "n");
        QCOMPARE(bench.pattern().steps[0].values.keys(), Strings{"n"});
    }

    void aPatternIsBuiltThroughThePanelAndUndone()
    {
        PatternBench bench({});
        bench.click("new");
        bench.tree.setCurrentPath({0, 0});
        bench.type("count", "4 + 2 * difficulty");
        bench.addStep("Turn");
        QTest::keyClick(&bench.tree, Qt::Key_Right, Qt::ControlModifier);
        bench.type("angle", "45");
        QTest::keyClick(&bench.tree, Qt::Key_D, Qt::ControlModifier);
        QTest::keyClick(&bench.tree, Qt::Key_M);

        const Step fire = bench.pattern().steps.value(0).steps.value(0);
        QCOMPARE(fire.count.text, "4 + 2 * difficulty");
        QCOMPARE(fire.steps.size(), 2);
        QCOMPARE(fire.steps[0].angle.text, "45");
        QVERIFY(!fire.steps[0].muted && fire.steps[1].muted);
        QTRY_COMPARE_WITH_TIMEOUT(bench.bulletCounts(), List{24}, test::patience);

        QCOMPARE(bench.document.undoStack().count(), 7);
        bench.document.undoStack().setIndex(0);
        QCOMPARE(bench.document.level(), Level{});
        bench.document.undoStack().setIndex(7);
        QCOMPARE(bench.pattern().steps.value(0).steps.value(0), fire);
    }

    void stepsAreReorderedAndDeletedFromTheKeyboard()
    {
        PatternBench bench(test::firingRange());
        bench.tree.setCurrentPath({0, 0});
        QTest::keyClick(&bench.tree, Qt::Key_Down, Qt::ControlModifier);
        QCOMPARE(bench.pattern().steps[0].steps[1].kind, StepKind::Fire);
        QTest::keyClick(&bench.tree, Qt::Key_Left, Qt::ControlModifier);
        QCOMPARE(bench.tree.currentPath(), StepPath{1});
        QTest::keyClick(&bench.tree, Qt::Key_Delete);
        QCOMPARE(bench.pattern().steps.size(), 1);
        QCOMPARE(bench.pattern().steps[0].steps.size(), 1);
    }

    void aStepCannotMoveInsideItself()
    {
        Pattern pattern = test::firingRange().patterns["fan"];
        QCOMPARE(moveSteps(pattern, {{0}}, {0, 1}).first(), StepPath{0});
        QCOMPARE(pattern, test::firingRange().patterns["fan"]);
    }

    void aBadExpressionIsExplainedAndNotCommitted()
    {
        PatternBench bench(test::firingRange());
        bench.tree.setCurrentPath({0, 0});
        bench.type("speed", "2 * cuont(1)");
        QTRY_VERIFY_WITH_TIMEOUT(bench.shownErrors().contains("cuont"), test::patience);
        QCOMPARE(bench.document.undoStack().count(), 0);
    }

    void aRunawayScriptGivesAMessage()
    {
        PatternBench bench(test::firingRange());
        bench.tree.setCurrentPath({0, 1});
        QTest::keyClick(&bench.tree, Qt::Key_M);
        QTRY_VERIFY_WITH_TIMEOUT(bench.shownErrors().contains("fan"), test::patience);
    }

    void renamingAPatternUpdatesItsUsers()
    {
        PatternBench bench(test::firingRange());
        bench.library.commands().actions().first()->trigger();
        auto* edit = bench.panel.findChild<QInputDialog*>()->findChild<QLineEdit*>();
        edit->insert("<b>花瓣🌸");
        QTest::keyClick(edit, Qt::Key_Return);
        QCOMPARE(bench.library.current(), "<b>花瓣🌸");
        QCOMPARE(bench.document.level().emitters[0].pattern, "<b>花瓣🌸");
    }

    void theStageComparesDifficultiesAndFollowsItsStandIn()
    {
        PatternBench bench(test::firingRange());
        test::child<PatternStage>(bench.panel).playhead().seek(30);
        QCOMPARE(bench.preview.tick(), Playhead::restingTick);
        bench.click("columns");
        bench.click("paths");
        bench.click("in-level");
        QTRY_COMPARE_WITH_TIMEOUT(bench.bulletCounts(), (List{6, 10, 14}), test::patience);

        auto* view = bench.panel.findChild<StageView*>();
        QCOMPARE(view->seeker().paths().size(), 3 * 30 + 3 * 10);
        QCOMPARE(view->seeker().world()->level().walls.size(), 1);
        QTest::mouseClick(view, Qt::LeftButton, {}, view->rect().center());
        QTRY_VERIFY_WITH_TIMEOUT(bench.bulletCounts().size() == 3 &&
                                     distance(view->seeker().world()->player()->at, {200, 200}) < 5,
                                 test::patience);
        QCOMPARE(bench.document.undoStack().count(), 0);
    }

    void aLoadedPatternNeverOverwritesADifferentOne()
    {
        const QTemporaryDir folder;
        PatternBench bench(test::firingRange());
        const Pattern saved = bench.pattern();
        bench.panel.save(fromQt(folder.filePath("fan.json")));
        bench.tree.setCurrentPath({0, 1});
        bench.type("ticks", "5");
        bench.panel.load(fromQt(folder.filePath("fan.json")));
        QCOMPARE(bench.library.current(), "fan 2");
        QCOMPARE(bench.pattern(), saved);
        QCOMPARE(bench.document.level().patterns.value("fan").steps[0].steps[1].ticks.text, "5");
        bench.panel.load(fromQt(folder.filePath("missing.json")));
        QVERIFY(bench.shownErrors().contains("missing.json"));
    }

    void theGalleryPlacesAnEmitterWithItsPattern()
    {
        Document document;
        Preview preview(document);
        Canvas canvas(document, preview);
        Toolbox toolbox(canvas);
        Gallery gallery(canvas, toolbox, bulletEntries);
        canvas.show();
        gallery.show();
        QTRY_VERIFY_WITH_TIMEOUT(!gallery.item(1)->icon().isNull(), test::patience);
        gallery.setCurrentRow(1);
        QTest::keyClick(&gallery, Qt::Key_Return);
        const Preset preset = presets().value(1);
        QCOMPARE(document.find<Emitter>(document.selection().value(0))->pattern, preset.name);
        QCOMPARE(document.level().patterns, (Patterns{{preset.name, preset.pattern}}));

        canvas.centreOn({-50'000, -50'000});
        QTest::keyClick(&gallery, Qt::Key_Return);
        QCOMPARE(document.level().emitters.size(), 2);
        QVERIFY(document.level().arena().contains(document.level().emitters.last().at));

        document.edit("Lock", [](Level& level) { level.layers.append(Layer{.locked = true}); });
        document.setCurrentLayer(document.level().layers.first().id);
        QTest::keyClick(&gallery, Qt::Key_Return);
        QCOMPARE(document.level().emitters.size(), 2);
    }

    void theGalleryShowsObstaclesMovingAndPlacesThem()
    {
        Document document;
        Preview preview(document);
        Canvas canvas(document, preview);
        Toolbox toolbox(canvas);
        Gallery gallery(canvas, toolbox, obstacleEntries);
        canvas.show();
        gallery.show();
        gallery.setCurrentRow(1);
        QTest::keyClick(&gallery, Qt::Key_Return);
        QVERIFY(document.level().walls.value(0).motion->spin != 0 && document.level().tokens.isEmpty());

        Renderer renderer;
        for (const GalleryEntry& entry : obstacleEntries()) {
            const QImage first = toQt(entry.nextFrame(renderer, {64, 64})).copy();
            for (int frame = 0; frame < 20; ++frame)
                entry.nextFrame(renderer, {64, 64});
            QVERIFY2(toQt(entry.nextFrame(renderer, {64, 64})) != first, entry.title.c_str());
        }
    }

    void anIfHasASecondListOfSteps()
    {
        PatternBench bench(levelWithSteps({{.kind = StepKind::If, .test = {"1"}}}));
        bench.tree.setCurrentPath({0, elseBranch});
        bench.addStep("Wait");
        bench.type("ticks", "7");
        QCOMPARE(bench.pattern().steps[0].otherwise.value(0).ticks.text, "7");
        QTest::keyClick(&bench.tree, Qt::Key_Up, Qt::ControlModifier);
        QCOMPARE(bench.tree.currentPath(), (StepPath{0, 0}));
        QTest::keyClick(&bench.tree, Qt::Key_Down, Qt::ControlModifier);
        QCOMPARE(bench.tree.currentPath(), (StepPath{0, elseBranch, 0}));
        QTest::keyClick(&bench.tree, Qt::Key_Left, Qt::ControlModifier);
        QCOMPARE(bench.pattern().steps.size(), 2);
        QVERIFY(bench.pattern().steps[0].otherwise.isEmpty());
    }

    void everyKindOfStepHasAStarterThatIsValid()
    {
        std::set<StepKind> kinds;
        for (const StarterGroup& group : stepStarters(Reference::Enemy)) {
            for (const StepStarter& starter : group.starters) {
                Phase{.steps = {starter.step}}.check(2);
                kinds.insert(starter.step.kind);
            }
        }
        QCOMPARE(kinds.size(), Step::schema().find("do")->choices.size());
    }

    void selectedStepsAreEditedTogetherInOneUndoStep()
    {
        const Step a{.angle = {"1"}};
        const Step b{.angle = {"2"}};
        const Step group{.kind = StepKind::Group};
        PatternBench bench(levelWithSteps({group, a, {.kind = StepKind::Wait}, b}));
        bench.tree.select({{1}, {3}});
        QTest::keyClick(&bench.tree, Qt::Key_Right, Qt::ControlModifier);
        QCOMPARE(bench.pattern().steps[0].steps, (List{a, b}));
        bench.type("speed", "5");
        QTest::keyClick(&bench.tree, Qt::Key_M);
        for (const Pattern pattern = bench.pattern(); const Step& step : pattern.steps[0].steps)
            QVERIFY(step.muted && step.speed.text == "5");

        const List<Step> cut = bench.pattern().steps[0].steps;
        QTest::keyClick(&bench.tree, Qt::Key_X, Qt::ControlModifier);
        QVERIFY(bench.pattern().steps[0].steps.isEmpty());
        bench.tree.setCurrentPath({1});
        QTest::keyClick(&bench.tree, Qt::Key_V, Qt::ControlModifier);
        QCOMPARE(bench.pattern().steps.mid(2), cut);
        QCOMPARE(bench.document.undoStack().count(), 5);
    }

    void aPatternRefusesWhatCannotBePasted()
    {
        PatternBench bench(levelWithSteps({}));
        putOnClipboard({Step(), {.kind = StepKind::Leave}}, {});
        QTest::keyClick(&bench.tree, Qt::Key_V, Qt::ControlModifier);
        QVERIFY(bench.shownErrors().contains("only an enemy"));
        QGuiApplication::clipboard()->setText("Dear Sir");
        QTest::keyClick(&bench.tree, Qt::Key_V, Qt::ControlModifier);
        QVERIFY(bench.shownErrors().contains("no script"));
        QCOMPARE(bench.document.undoStack().count(), 0);
    }

    void aLookStepChangesOnlyWhatItIsGiven()
    {
        const Step look{.kind = StepKind::Look};
        PatternBench bench(levelWithSteps({look}));
        bench.tree.setCurrentPath({0});
        QCOMPARE(test::child<QLineEdit>(bench.panel, "radius").placeholderText(), "No change");
        bench.type("radius", "9");
        bench.click("style.star");
        QVERIFY(bench.pattern().steps[0].style == BulletStyle::Star && bench.pattern().steps[0].radius);
        bench.type("radius", "");
        bench.click("style.clear");
        QCOMPARE(bench.pattern().steps[0], look);
    }

    void aNumberIsGivenForEachDifficulty()
    {
        PatternBench bench(levelWithSteps({Step()}));
        bench.tree.setCurrentPath({0});
        bench.click("speed:difficulties");
        bench.type("speed:lunatic", "4");
        QCOMPARE(bench.pattern().steps[0].speed.text, "[2, 2, 4]");
        bench.type("speed:lunatic", "");
        QCOMPARE(bench.pattern().steps[0].speed.text, "2");
    }

    void namesInScopeAreCompleted()
    {
        PatternBench bench(levelWithSteps({{.kind = StepKind::Set, .values = {{"zeal", {"1"}}}},
                                           Step(),
                                           {.kind = StepKind::Set, .values = {{"zebra", {"1"}}}}}));
        bench.tree.setCurrentPath({1});
        auto& speed = test::child<QLineEdit>(bench.panel, "speed");
        QTest::keyClicks(&speed, "*ze");
        QAbstractItemView* offers = test::child<QCompleter>(speed).popup();
        QCOMPARE(offers->model()->rowCount(), 1);
        QTest::keyClick(offers, Qt::Key_Tab);
        VERIFY_CONTAINS(fromQt(speed.text()), "*zeal");
    }

    void typingTheScriptIsOneUndoStep()
    {
        PatternBench bench(levelWithSteps({}));
        bench.click("script-text");
        auto& text = test::child<QPlainTextEdit>(bench.panel);
        text.setFocus();
        QTest::keyClicks(&text, "wait 1");
        QTRY_COMPARE_WITH_TIMEOUT(bench.tree.topLevelItemCount(), 2, test::patience);
        QTest::keyClicks(&text, "5");
        QTRY_COMPARE_WITH_TIMEOUT(bench.pattern().steps[0].ticks.text, "15", test::patience);
        QCOMPARE(bench.document.undoStack().count(), 1);
    }

    void aPatternIsFiredAsItsUserFiresIt()
    {
        Level level = test::firingRange();
        level.emitters[0].direction = 33;
        level.tokens = {{.at = {50, 60}, .shot = "shot"}};
        const Step move{.kind = StepKind::Move, .x = {"120"}, .y = {"80"}};
        const Step start{.kind = StepKind::Start, .pattern = "gun", .params = {{"n", {"3"}}}};
        level.enemies["boss"].phases = {{}, {.steps = {move, start}}};
        const auto scene = [&](const std::string& name) { return sceneOf({.name = name}, level, {}, false); };

        QCOMPARE(scene("fan").level.emitters[0].at, level.emitters[0].at);
        QCOMPARE(scene("fan").level.emitters[0].direction, 33);
        const Emitter gun = scene("gun").level.emitters.value(0);
        QVERIFY(gun.at == (Vec2{120, 80}) && gun.direction == 90 && gun.params == start.params);
        QVERIFY(scene("shot").held == Control::Fire && scene("shot").level.emitters.isEmpty());
    }

    void aTurnsLabelHasItsAngleWhateverItIsMeasuredFrom()
    {
        std::set<std::string> labels;
        for (const Aim aim : {Aim::World, Aim::Player, Aim::Self, Aim::Last}) {
            const std::string label = summaryOf({.kind = StepKind::Turn, .angle = {"35"}, .aim = aim});
            VERIFY_CONTAINS(label, "35");
            labels.insert(label);
        }
        QCOMPARE(labels.size(), 4U);
    }

    void aShortFormKeepsItsRowsTogether()
    {
        PatternBench bench(
            Level{{.patterns = {{"a", {.steps = {{.kind = StepKind::Fire}, {.kind = StepKind::Wait}}}}}}});
        for (const int step : {0, 1}) {
            bench.tree.setCurrentPath({step});
            for (int round = 0; round < 8; ++round) // each nested layout asks the next to follow
                QApplication::processEvents();
        }
        const QWidget& row = *test::child(bench.panel, "muted").parentWidget();
        QVERIFY(row.height() <= test::child(bench.panel, "ticks").parentWidget()->height());
    }

    void anEmptyLifetimeShowsTheOneThatBulletsGet()
    {
        const Step shot{.speed = {"0"}, .walls = WallResponse::Bounce};
        PatternBench bench(
            Level{{.emitters = {{.at = {50, 50}, .pattern = "a"}}, .patterns = {{"a", {.steps = {shot}}}}}});
        bench.tree.setCurrentPath({0});
        const int shown = test::child<QLineEdit>(bench.panel, "lifetime").placeholderText().toInt();
        for (const auto& [tick, bullets] : {std::pair(shown - 2, 1), {shown + 2, 0}}) {
            bench.preview.playhead().seek(tick);
            bench.preview.catchUp();
            QCOMPARE(bench.preview.world()->bulletCount(), bullets);
        }
        QCOMPARE(test::child<QLineEdit>(bench.panel, "bounces").placeholderText(), "No limit");
    }
};

GLOAM_SUITE(PatternPanelTest)

} // namespace gloam

#include "pattern_panel_test.moc"
