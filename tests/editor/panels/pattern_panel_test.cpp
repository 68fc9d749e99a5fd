#include "editor/canvas/canvas.h"
#include "editor/document/document.h"
#include "editor/panels/enemy_panel.h"
#include "editor/panels/library_bar.h"
#include "editor/panels/pattern_gallery.h"
#include "editor/panels/pattern_panel.h"
#include "editor/panels/stage_view.h"
#include "editor/panels/step_tree.h"
#include "editor/preview/preview.h"
#include "editor/tools/toolbox.h"
#include "tests/support/firing_range.h"
#include "tests/support/suite.h"
#include "tests/support/widgets.h"

#include <QInputDialog>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QTemporaryDir>
#include <QToolButton>
#include <QUndoStack>

namespace gloam {
namespace {

struct PatternBench {
    explicit PatternBench(const Level& level) : document(level)
    {
        panel.resize(1200, 400);
        test::showActive(panel);
    }

    Pattern pattern() const { return document.level().patterns.value(library.current()); }
    void click(const QString& button) const { test::click(test::child<QToolButton>(panel, button)); }

    void addStep(StepKind kind)
    {
        QTest::keyClick(&tree, Qt::Key_Insert);
        auto* menu = tree.findChild<QMenu*>();
        QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(menu->actions().at(int(kind))).center());
    }

    void type(const QString& field, const QString& text) const
    {
        test::enter(test::child<QLineEdit>(panel, field), text);
    }

    /// The live bullets in each pane that shows, once they have all arrived.
    QList<int> bulletCounts() const
    {
        QCoreApplication::processEvents();
        QList<int> counts;
        for (StageView* view : panel.findChildren<StageView*>()) {
            if (view->isVisible() && view->seeker().wait(-1) && view->seeker().world())
                counts << view->seeker().world()->bulletCount();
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

private slots:
    void aPatternIsBuiltThroughThePanelAndUndone()
    {
        PatternBench bench({});
        bench.click("new");
        bench.tree.setCurrentPath({0, 0});
        bench.type("count", "4 + 2 * difficulty");
        bench.addStep(StepKind::Turn);
        QTest::keyClick(&bench.tree, Qt::Key_Right, Qt::ControlModifier);
        bench.type("angle", "45");
        QTest::keyClick(&bench.tree, Qt::Key_D, Qt::ControlModifier);
        QTest::keyClick(&bench.tree, Qt::Key_M);

        const Step fire = bench.pattern().steps.at(0).steps.at(0);
        QCOMPARE(fire.count.text, "4 + 2 * difficulty");
        QCOMPARE(fire.steps.size(), 2);
        QCOMPARE(fire.steps[0].angle.text, "45");
        QVERIFY(!fire.steps[0].muted && fire.steps[1].muted);
        QTRY_COMPARE(bench.bulletCounts(), QList{24});

        QCOMPARE(bench.document.undoStack().count(), 7);
        bench.document.undoStack().setIndex(0);
        QCOMPARE(bench.document.level(), Level{});
        bench.document.undoStack().setIndex(7);
        QCOMPARE(bench.pattern().steps.at(0).steps.at(0), fire);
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
        QCOMPARE(moveStep(pattern, {0}, {0, 1}), StepPath{0});
        QCOMPARE(pattern, test::firingRange().patterns["fan"]);
    }

    void aBadExpressionIsExplainedAndNotCommitted()
    {
        PatternBench bench(test::firingRange());
        bench.tree.setCurrentPath({0, 0});
        bench.type("speed", "2 * cuont");
        QTRY_VERIFY(bench.shownErrors().contains("cuont"));
        QCOMPARE(bench.document.undoStack().count(), 0);
    }

    void aRunawayScriptGivesAMessage()
    {
        PatternBench bench(test::firingRange());
        bench.tree.setCurrentPath({0, 1});
        QTest::keyClick(&bench.tree, Qt::Key_M);
        QTRY_VERIFY_WITH_TIMEOUT(bench.shownErrors().contains("fan"), 120'000);
    }

    void renamingAPatternUpdatesItsUsers()
    {
        PatternBench bench(test::firingRange());
        bench.library.menu().actions().constFirst()->trigger();
        auto* edit = bench.panel.findChild<QInputDialog*>()->findChild<QLineEdit*>();
        QTest::keyClicks(edit, "<b>petals");
        QTest::keyClick(edit, Qt::Key_Return);
        QCOMPARE(bench.library.current(), "<b>petals");
        QCOMPARE(bench.document.level().emitters[0].pattern, "<b>petals");
    }

    void theStageComparesDifficultiesAndFollowsItsStandIn()
    {
        PatternBench bench(test::firingRange());
        bench.preview.playhead().seek(30);
        bench.click("columns");
        bench.click("paths");
        bench.click("in-level");
        QTRY_COMPARE(bench.bulletCounts(), (QList{6, 10, 14}));

        auto* view = bench.panel.findChild<StageView*>();
        QCOMPARE(view->seeker().paths().size(), 3 * 30 + 3 * 10);
        QCOMPARE(view->seeker().world()->level().walls.size(), 1);
        QTest::mouseClick(view, Qt::LeftButton, {}, view->rect().center());
        QTRY_VERIFY(bench.bulletCounts().size() == 3 && distance(view->seeker().world()->player()->at, {200, 200}) < 5);
        QCOMPARE(bench.document.undoStack().count(), 0);
    }

    void aLoadedPatternNeverOverwritesADifferentOne()
    {
        const QTemporaryDir folder;
        PatternBench bench(test::firingRange());
        const Pattern saved = bench.pattern();
        bench.panel.save(folder.filePath("fan.json"));
        bench.tree.setCurrentPath({0, 1});
        bench.type("ticks", "5");
        bench.panel.load(folder.filePath("fan.json"));
        QCOMPARE(bench.library.current(), "fan 2");
        QCOMPARE(bench.pattern(), saved);
        QCOMPARE(bench.document.level().patterns["fan"].steps[0].steps[1].ticks.text, "5");
        bench.panel.load(folder.filePath("missing.json"));
        QVERIFY(bench.shownErrors().contains("missing.json"));
    }

    void theGalleryPlacesAnEmitterWithItsPattern()
    {
        Document document;
        Preview preview(document);
        Canvas canvas(document, preview);
        Toolbox toolbox(canvas);
        PatternGallery gallery(canvas, toolbox);
        canvas.show();
        gallery.show();
        QTRY_VERIFY(!gallery.item(1)->icon().isNull());
        gallery.setCurrentRow(1);
        QTest::keyClick(&gallery, Qt::Key_Return);
        const Preset preset = presets().at(1);
        QCOMPARE(document.find<Emitter>(document.selection().at(0))->pattern, preset.name);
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

    void anEnemyTypeIsMadeAndEdited()
    {
        Document document;
        EnemyPanel panel(document);
        panel.show();
        QTest::mouseClick(panel.findChild<QToolButton*>("new"), Qt::LeftButton);
        test::enter(test::child(panel, "health"), "3 + difficulty");
        QCOMPARE(document.level().enemies["enemy"].health.text, "3 + difficulty");
        QCOMPARE(document.level().patterns.size(), 1);
    }
};

GLOAM_SUITE(PatternPanelTest)

} // namespace gloam

#include "pattern_panel_test.moc"
