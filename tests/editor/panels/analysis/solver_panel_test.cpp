#include "editor/canvas/canvas.h"
#include "editor/document/document.h"
#include "editor/panels/analysis/solver_overlay.h"
#include "editor/panels/analysis/solver_panel.h"
#include "editor/panels/analysis/verdict_table.h"
#include "editor/preview/preview.h"
#include "tests/support/fights.h"
#include "tests/support/suite.h"

#include <QComboBox>
#include <QPushButton>
#include <QSpinBox>
#include <QUndoStack>

namespace gloam {
namespace {

/// One bullet falls down a narrow shaft. On Lunatic it fills the shaft.
Level shaftLevel()
{
    test::Scene scene({100, 200});
    scene.survive(120);
    scene.addPlayer({50, 150});
    Step fire = test::shot(90, 3);
    fire.radius = Expression{"if(difficulty > 1, 50, 5)"};
    scene.addEmitter({50, 0}, fire);
    return scene;
}

struct SolverBench {
    explicit SolverBench(const Level& level = shaftLevel()) : document(level)
    {
        auto& budget = *panel.findChild<QSpinBox*>("budget");
        budget.setValue(budget.maximum());
        panel.resize(900, 240);
        panel.show();
        QCoreApplication::processEvents();
    }

    void press(const char* name) const { QTest::keyClick(panel.findChild<QWidget*>(name), Qt::Key_Space); }
    bool awaitEnd() const
    {
        return QTest::qWaitFor([this] { return !panel.isSolving(); }, test::patience);
    }
    QString cell(Difficulty difficulty, int column = VerdictTable::VerdictColumn) const
    {
        return table.topLevelItem(int(difficulty))->text(column);
    }
    const SolverOverlay& overlay() const
    {
        const QList<QGraphicsItem*> items = canvas.scene()->items();
        const auto asOverlay = [](QGraphicsItem* item) {
            return qobject_cast<SolverOverlay*>(item->toGraphicsObject());
        };
        return *asOverlay(*std::ranges::find_if(items, asOverlay));
    }

    Document document;
    Preview preview{document};
    Canvas canvas{document, preview};
    SolverPanel panel{canvas, preview};
    VerdictTable& table = *panel.findChild<VerdictTable*>();
};

} // namespace

class SolverPanelTest : public QObject {
    Q_OBJECT

    /// It cannot be finished within the time allowed.
    static Level interminable()
    {
        Level level = shaftLevel();
        level.rules.duration = 1'000'000'000;
        return level;
    }

private Q_SLOTS:
    void itComparesTheDifficultiesAndShowsTheChosenRouteOrTrap()
    {
        SolverBench bench;
        bench.press("solve");
        QVERIFY(bench.awaitEnd());
        QCOMPARE(bench.cell(Difficulty::Easy), "Clear");
        QCOMPARE(bench.cell(Difficulty::Lunatic), "Impossible");
        QCOMPARE(bench.preview.marks()->kind, RunKind::Solver);
        QCOMPARE(bench.preview.marks()->clearance.size(), 121);
        QVERIFY(!bench.overlay().trap());

        const QRect row = bench.table.visualItemRect(bench.table.topLevelItem(int(Difficulty::Lunatic)));
        QTest::mouseClick(bench.table.viewport(), Qt::LeftButton, {}, row.center());
        QCOMPARE(bench.preview.difficulty(), Difficulty::Lunatic);
        QVERIFY(bench.overlay().trap());

        bench.document.edit("Widen", [](Level& level) { level.size.x = 300; });
        QVERIFY(!bench.overlay().trap());
        QVERIFY(bench.cell(Difficulty::Easy, VerdictTable::ReasonColumn).contains("has changed"));
        QVERIFY(!bench.table.solution(Difficulty::Easy));
        bench.document.undoStack().undo();
        QVERIFY(!bench.cell(Difficulty::Easy, VerdictTable::ReasonColumn).contains("has changed"));
        QVERIFY(bench.table.solution(Difficulty::Easy));
    }

    void oneCardCanBeSolvedAlone()
    {
        QVERIFY(SolverBench().panel.findChild<QComboBox*>()->isHidden());
        SolverBench bench(test::Fight({{.hits = {"5"}}, {.name = "Frost", .time = {"90"}}}));
        auto& phases = *bench.panel.findChild<QComboBox*>();
        QTest::keyClick(&phases, Qt::Key_End);
        bench.document.edit("Widen", [](Level& level) { level.size.x = 500; });
        VERIFY_CONTAINS(phases.currentText(), ": Frost");
        bench.press("solve");
        QVERIFY(bench.awaitEnd());
        QCOMPARE(bench.table.solution(Difficulty::Normal)->replay.ticks, 91);

        QTest::keyClick(&phases, Qt::Key_Home);
        QCOMPARE(bench.cell(Difficulty::Normal), "");
        bench.press("solve");
        QVERIFY(bench.awaitEnd());
        QCOMPARE(bench.cell(Difficulty::Normal), "Impossible");
    }

    void theChosenCardIsFollowedWhenItMoves()
    {
        SolverBench bench(test::Fight({{.name = "Ember", .time = {"60"}}, {.name = "Frost", .time = {"90"}}}));
        auto& phases = *bench.panel.findChild<QComboBox*>();
        QTest::keyClick(&phases, Qt::Key_End);
        bench.document.edit("Move",
                            [](Level& level) { std::ranges::reverse(level.enemies[level.waves[0].enemy].phases); });
        QCOMPARE(phases.currentIndex(), 1);
        VERIFY_CONTAINS(phases.currentText(), "Frost");
        bench.preview.focusPhase(PhaseStart{0, 1});
        VERIFY_CONTAINS(phases.currentText(), "Ember");
    }

    void cancellingKeepsTheFurthestAttempt()
    {
        SolverBench bench(interminable());
        bench.press("solve");
        QCOMPARE(bench.panel.findChild<QPushButton*>("solve")->text(), "Cancel");
        bench.press("solve");
        QVERIFY(bench.awaitEnd());
        QCOMPARE(bench.cell(Difficulty::Normal), "Unknown");
        QCOMPARE(bench.cell(Difficulty::Lunatic), "Cancelled");
    }

    void anEditStopsIt()
    {
        SolverBench bench(interminable());
        bench.press("solve");
        bench.document.edit("Widen", [](Level& level) { level.size.x = 300; });
        QVERIFY(!bench.panel.isSolving());
        QCOMPARE(bench.cell(Difficulty::Normal), "Cancelled");
    }

    void aRunawayPatternIsNamed()
    {
        Level level = shaftLevel();
        level.patterns["0"].steps[0].speed = {"1 / (tick - tick)"};
        SolverBench bench(level);
        bench.press("solve");
        QVERIFY(bench.awaitEnd());
        QCOMPARE(bench.cell(Difficulty::Normal), "Failed");
        QVERIFY(bench.cell(Difficulty::Normal, VerdictTable::ReasonColumn).contains("pattern"));
    }

    void theDangerMapFollowsItsSwitchAndEdits()
    {
        SolverBench bench;
        bench.press("danger");
        QTRY_VERIFY_WITH_TIMEOUT(bench.overlay().showsDanger(), test::patience);
        bench.document.edit("Widen", [](Level& level) { level.size.x = 300; });
        QVERIFY(!bench.overlay().showsDanger());
        QTRY_VERIFY_WITH_TIMEOUT(bench.overlay().showsDanger(), test::patience);
        bench.press("danger");
        QVERIFY(!bench.overlay().showsDanger());
    }
};

GLOAM_SUITE(SolverPanelTest)

} // namespace gloam

#include "solver_panel_test.moc"
