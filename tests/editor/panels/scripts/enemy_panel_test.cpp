#include "core/files/presets.h"
#include "core/level/references.h"
#include "core/pattern/expression.h"
#include "editor/document/document.h"
#include "editor/document/level_mime.h"
#include "editor/panels/scripts/code_edit.h"
#include "editor/panels/scripts/enemy_panel.h"
#include "editor/panels/scripts/stage_view.h"
#include "editor/panels/scripts/step_tree.h"
#include "editor/preview/preview.h"
#include "tests/support/drops.h"
#include "tests/support/suite.h"
#include "tests/support/widgets.h"

#include <QLabel>
#include <QMenu>
#include <QMimeData>
#include <QToolButton>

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

    /// Puts two cards of the same steps in place of the phases, and previews the first.
    void previewTwoCards()
    {
        document.edit("Cards", [](Level& level) {
            const Phase card{.hits = {"10"}, .steps = {{.kind = StepKind::Wait, .ticks = {"2"}}}};
            level.enemies["enemy"] = {.isBoss = true, .phases = {card, card}};
            level.enemies["enemy"].phases.first().name = "Dawn";
            level.enemies["enemy"].phases.last().name = "Dusk";
            level.waves = {{.at = {300, 100}, .enemy = "enemy"}};
        });
        preview.focusPhase(PhaseStart{0, 1});
        preview.focusPhase(PhaseStart{0, 0});
    }

    void halfType(const QString& field, const QString& keys) const
    {
        auto& edit = test::child<QLineEdit>(panel, field);
        edit.setFocus();
        edit.selectAll();
        QTest::keyClicks(&edit, keys);
    }

    void typeAtEndOfText(const QString& keys)
    {
        test::child<QToolButton>(panel, "script-text").setChecked(true);
        text.setFocus();
        text.setCurrentLine(1);
        QTest::keyClicks(&text, keys);
    }

    void click(const QString& command) const
    {
        const QList<QToolButton*> buttons = panel.findChildren<QToolButton*>();
        test::click(**std::ranges::find(buttons, command, &QToolButton::text));
    }

    bool areBothOn(int phase) const
    {
        return phases.currentRow() == phase && preview.focusedPhase() == PhaseStart{0, phase};
    }

    std::string waitOf(int phase) const { return type().phases.value(phase).steps.value(0).ticks.text; }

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
    CodeEdit& text = test::child<CodeEdit>(panel);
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

    void aDroppedPresetIsStartedBeforeTheEndlessRepeatInOneUndoStep()
    {
        EnemyBench bench;
        bench.addCard();
        const Level before = bench.document.level();
        const std::unique_ptr<QMimeData> data(
            toMimeData({{.emitters = {{.pattern = "spiral"}}, .patterns = {{"spiral", presetPattern("spiral")}}}}));
        const QPoint below = bench.tree.viewport()->rect().bottomLeft();
        test::dropOn(*bench.tree.viewport(), below, *data);

        const List<Step> steps = bench.type().phases.last().steps;
        QCOMPARE(steps.value(steps.size() - 2), (Step{.kind = StepKind::Start, .pattern = "spiral"}));
        QVERIFY(bench.document.level().patterns.contains("spiral"));
        bench.document.undoStack().undo();
        QVERIFY(bench.document.level() == before);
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

    void aHalfTypedFieldStaysWithItsPhase()
    {
        EnemyBench bench;
        bench.previewTwoCards();
        bench.halfType("hits", "300");
        bench.preview.focusPhase(PhaseStart{0, 1});
        bench.tree.setFocus();
        QCOMPARE(bench.type().phases[0].hits.text, "300");
        QCOMPARE(bench.type().phases[1].hits.text, "10");

        bench.halfType("hits", "40");
        bench.click("Duplicate the phase");
        QCOMPARE(bench.type().phases[1].hits.text, "40");
        QCOMPARE(bench.type().phases.value(2).hits.text, "40");

        bench.tree.setCurrentPath({0});
        bench.halfType("ticks", "7");
        bench.click("Duplicate the steps");
        QCOMPARE(bench.waitOf(2), "7");
        QCOMPARE(bench.type().phases[2].steps.value(1).ticks.text, "7");
    }

    void anUndoThatTakesAPhaseAwayTakesItsHalfTypedField()
    {
        EnemyBench bench;
        bench.previewTwoCards();
        const EnemyType before = bench.type();
        bench.click("Duplicate the phase");
        bench.halfType("hits", "300");
        bench.document.undoStack().undo();
        bench.tree.setFocus();
        QVERIFY(bench.type() == before);
        QVERIFY(bench.document.undoStack().canRedo());
    }

    void textIsReadBeforeThePanelTurnsAndEachVisitIsOneUndoStep()
    {
        EnemyBench bench;
        bench.previewTwoCards();
        const int steps = bench.document.undoStack().count();
        bench.typeAtEndOfText("0");
        bench.preview.focusPhase(PhaseStart{0, 1});
        QCOMPARE(bench.waitOf(0), "20");
        for (const char* digit : {"5", "6"}) {
            bench.typeAtEndOfText(digit);
            bench.tree.setFocus();
        }
        QCOMPARE(bench.waitOf(1), "256");
        QCOMPARE(bench.document.undoStack().count(), steps + 3);
    }

    void textWithAnErrorStaysWithItsScript()
    {
        EnemyBench bench;
        bench.previewTwoCards();
        bench.typeAtEndOfText(" +");
        bench.preview.focusPhase(PhaseStart{0, 1});
        QCOMPARE(bench.text.code().trimmed(), "wait 2");
        bench.click("Move the phase up");
        bench.document.edit("Rename", [](Level& level) { rename(level, Reference::Enemy, "enemy", "witch"); });
        QCOMPARE(bench.text.code().trimmed(), "wait 2");
        bench.preview.focusPhase(PhaseStart{0, 1});
        QCOMPARE(bench.text.code().trimmed(), "wait 2 +");

        bench.document.reset(bench.document.level());
        QCOMPARE(bench.text.code().trimmed(), "wait 2");
    }

    void thePanelAndThePreviewFollowAPhaseTogether()
    {
        EnemyBench bench;
        bench.previewTwoCards();
        bench.click("Move the phase down");
        QVERIFY(bench.areBothOn(1));
        bench.document.undoStack().undo();
        QVERIFY(bench.areBothOn(0));
        bench.document.undoStack().redo();
        QVERIFY(bench.areBothOn(1));
        bench.enter("name", "Dusk");
        QVERIFY(bench.areBothOn(1));
        bench.enter("name", "Noon");
        QVERIFY(bench.areBothOn(1));
        bench.document.edit("Other", [](Level& level) { level.enemies["enemy"].phases.first().hits = {"5"}; });
        QVERIFY(bench.areBothOn(1));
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
