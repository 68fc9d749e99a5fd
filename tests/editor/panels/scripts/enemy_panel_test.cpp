#include "core/pattern/expression.h"
#include "editor/document/document.h"
#include "editor/panels/scripts/enemy_panel.h"
#include "editor/panels/scripts/stage_view.h"
#include "editor/panels/scripts/step_tree.h"
#include "editor/preview/preview.h"
#include "tests/support/suite.h"
#include "tests/support/widgets.h"

#include <QLabel>
#include <QMenu>

namespace gloam {
namespace {

/// It starts with a new enemy type.
struct EnemyBench {
    EnemyBench()
    {
        panel.resize(1200, 400);
        test::showActive(panel);
        test::click(test::child(panel, "new"));
    }

    EnemyType type() const { return document.level().enemies.value("enemy"); }
    void addCard() { test::child<QMenu>(phases).actions().first()->trigger(); }
    void addHealthPhase() { test::child<QMenu>(phases).actions().last()->trigger(); }
    void enter(const QString& field, const QString& text) const { test::enter(test::child(panel, field), text); }

    bool firesInPreview() const
    {
        for (StageView* view : panel.findChildren<StageView*>()) {
            if (const World* world = view->seeker().world())
                return world->options().from.value_or(PhaseStart()).phase == phases.currentRow() &&
                       world->bulletCount() > 0;
        }
        return false;
    }

    Document document;
    Preview preview{document};
    EnemyPanel panel{document, preview};
    PhaseList& phases = test::child<PhaseList>(panel);
    StepTree& tree = test::child<StepTree>(panel);
};

} // namespace

class EnemyPanelTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void anEnemyTypeIsMadeAndEdited()
    {
        const EnemyBench bench;
        bench.enter("health", "3 + difficulty");
        QCOMPARE(bench.type().health.text, "3 + difficulty");
        QCOMPARE(bench.document.level().patterns.size(), 1);
    }

    void eachNewCardMakesABossFireAtOnce()
    {
        EnemyBench bench;
        for (int card = 1; card <= 3; ++card) {
            bench.addCard();
            QCOMPARE(bench.phases.currentRow(), card);
            QTRY_VERIFY_WITH_TIMEOUT(bench.firesInPreview(), test::patience);
        }
        QVERIFY(bench.type().isBoss);
        QCOMPARE(bench.document.undoStack().count(), 4);
    }

    void phasesAreNamedDuplicatedMovedAndDeleted()
    {
        EnemyBench bench;
        bench.addCard();
        bench.enter("name", "Dusk");
        QTest::keyClick(&bench.phases, Qt::Key_D, Qt::ControlModifier);
        QTest::keyClick(&bench.phases, Qt::Key_Up, Qt::ControlModifier);
        QCOMPARE(bench.phases.item(1)->text(), "Dusk 2");
        QCOMPARE(bench.phases.currentRow(), 1);
        QTest::keyClick(&bench.phases, Qt::Key_Delete);
        QCOMPARE(bench.phases.currentItem()->text(), "Dusk");
        QCOMPARE(bench.type().phases.size(), 2);
    }

    void thePanelAndThePreviewAreOnTheSamePhase()
    {
        EnemyBench bench;
        bench.document.edit("Wave", [](Level& level) { level.waves = {{.at = {300, 100}, .enemy = "enemy"}}; });
        bench.addCard();
        bench.addCard();
        QCOMPARE(bench.preview.focusedPhase().value_or(PhaseStart()).phase, 2);
        QTest::keyClick(&bench.phases, Qt::Key_Up);
        QCOMPARE(bench.preview.focusedPhase().value_or(PhaseStart()).phase, 1);
        bench.preview.focusPhase(PhaseStart{0, 2});
        QCOMPARE(bench.phases.currentRow(), 2);
    }

    void anEnemysPhasesAreEditedInTheStepTree()
    {
        EnemyBench bench;
        bench.addHealthPhase();
        const Phase first = bench.type().phases.first();
        QCOMPARE(bench.phases.currentItem()->text(), "Phase 2, from 50%");
        bench.tree.setCurrentPath({0});
        bench.enter("direction", "45 + rand");
        QTest::keyClick(&bench.tree, Qt::Key_D, Qt::ControlModifier);
        QCOMPARE(bench.type().phases.last().steps.size(), 2);
        QCOMPARE(bench.type().phases.last().steps.last().direction.text, "45 + rand");
        QVERIFY(bench.type().phases.first() == first);

        bench.document.edit("Fire", [](Level& level) { level.enemies["enemy"].phases.last().steps.first() = {}; });
        QTest::keyClick(&bench.tree, Qt::Key_Right, Qt::ControlModifier);
        QVERIFY(test::child<QLabel>(bench.panel, "message").text().contains("only an enemy"));
        QCOMPARE(bench.type().phases.last().steps.size(), 2);

        QTest::keyClick(&bench.phases, Qt::Key_Up);
        bench.document.undoStack().undo();
        QCOMPARE(bench.phases.currentRow(), 1);

        bench.document.undoStack().setIndex(1);
        QCOMPARE(bench.tree.topLevelItemCount(), 1 + first.steps.size());
    }

    void eachAddedPhaseHasAHealthAtWhichItPlays()
    {
        for (const char* health : {"1", "3", "100", "1 + 20 * difficulty"}) {
            EnemyBench bench;
            bench.enter("health", health);
            for (int added = 0; added < 3; ++added)
                bench.addHealthPhase();

            const EnemyType type = bench.type();
            QCOMPARE(type.phases.size(), 4);
            QCOMPARE(type.phases.last().steps.first().pattern, "aimed");
            for (const Difficulty difficulty : difficulties) {
                Random random(1);
                const double full = evaluate(type.health, Tuning::of(difficulty), random);
                QSet<int> played;
                for (int left = 1; left <= full; ++left)
                    played.insert(type.phaseAt(left / full));
                QCOMPARE(played.size(), 4);
            }
        }
    }
};

GLOAM_SUITE(EnemyPanelTest)

} // namespace gloam

#include "enemy_panel_test.moc"
