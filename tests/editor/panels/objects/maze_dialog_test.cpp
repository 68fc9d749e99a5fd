#include "core/authoring/edit/joints.h"
#include "editor/canvas/canvas.h"
#include "editor/document/document.h"
#include "editor/panels/objects/maze_dialog.h"
#include "editor/preview/preview.h"
#include "editor/tools/toolbox.h"
#include "tests/support/level_of.h"
#include "tests/support/suite.h"
#include "tests/support/widgets.h"

#include <QAction>
#include <QLabel>
#include <QUndoStack>

namespace gloam {

using namespace test;

class MazeDialogTest : public QObject {
    Q_OBJECT

    struct Bench {
        Document document{
            test::levelOf({.size = {480, 320}}, {.tokens = {{{.id = 1}, TokenKind::Player, {300, 300}}}})};
        Level before = document.level();
        Preview preview{document};
        Canvas canvas{document, preview};
        Toolbox toolbox{canvas};
        MazeDialog dialog{document, toolbox};

        Bench()
        {
            canvas.resize(640, 480);
            showActive(canvas);
            canvas.fit();
            dialog.start();
        }
    };

private Q_SLOTS:
    void enterAddsTheMaze()
    {
        Bench bench;
        QTest::keyClick(&bench.dialog, Qt::Key_Return);
        QVERIFY(!bench.dialog.isVisible() && !bench.document.hasDraft());
        QVERIFY(!bench.document.level().walls.isEmpty());
    }

    void thePreviewFollowsTheOptionsAndIsAddedAsOneStep()
    {
        Bench bench;
        const Level first = bench.document.level();
        QVERIFY(!first.walls.isEmpty());
        click(child(bench.dialog, "another"));
        QVERIFY(bench.document.level().walls != first.walls);
        enter(child(bench.dialog, "keys"), "1");
        QCOMPARE(bench.document.level().tokens.size(), 3);
        QVERIFY(bench.dialog.isVisible());
        QCOMPARE(bench.document.undoStack().count(), 0);

        const Level shown = bench.document.level();
        click(child(bench.dialog, "add"));
        QCOMPARE(bench.document.level(), shown);
        QCOMPARE(bench.document.undoStack().count(), 1);
        bench.document.undoStack().undo();
        QCOMPARE(bench.document.level(), bench.before);
    }

    void aChainThatIsHalfDrawnIsKept()
    {
        Bench bench;
        bench.dialog.reject();
        bench.toolbox.action("tool.wall")->trigger();
        for (const QPoint point : {QPoint(200, 200), QPoint(300, 200)})
            QTest::mouseClick(bench.canvas.viewport(), Qt::LeftButton, {}, point);
        bench.dialog.start();
        bench.dialog.reject();
        QCOMPARE(bench.document.level().walls.size(), 1);
    }

    void noMazeGoesOnALockedLayer()
    {
        Bench bench;
        bench.document.edit("Lock", [](Level& level) { level.layers.append(Layer{.locked = true}); });
        bench.document.setCurrentLayer(bench.document.level().layers.first().id);
        bench.dialog.start();
        QVERIFY(bench.document.level().walls.isEmpty());
        QVERIFY(!child(bench.dialog, "add").isEnabled());
    }

    void aPlayerOnALockedLayerIsNotMoved()
    {
        Bench bench;
        bench.document.edit("Lock", [](Level& level) {
            level.tokens = {{.kind = TokenKind::Player, .at = {7, 7}}};
            level.isBaseLocked = true;
            level.layers.append({});
        });
        bench.document.setCurrentLayer(bench.document.level().layers.first().id);
        bench.dialog.start();
        QCOMPARE(bench.document.level().tokens[0].at, (Vec2{7, 7}));
        QVERIFY(!child(bench.dialog, "add").isEnabled());
    }

    void escapeLeavesTheLevelAsItWas()
    {
        Bench bench;
        QTest::keyClick(&bench.dialog, Qt::Key_Escape);
        QCOMPARE(bench.document.level(), bench.before);
    }

    void aDraggedRegionIsFilledAndThePlayerStays()
    {
        Bench bench;
        click(child(bench.dialog, "region"));
        QVERIFY(!bench.dialog.isVisible());
        dragAcross(*bench.canvas.viewport(), bench.canvas.toViewport({32, 32}).toPoint(),
                   bench.canvas.toViewport({256, 224}).toPoint());
        QTRY_VERIFY_WITH_TIMEOUT(bench.dialog.isVisible(), test::patience);
        click(child(bench.dialog, "add"));
        Box covered;
        for (const Wall& wall : bench.document.level().walls)
            covered = covered.united(Box::of(wall.points));
        QCOMPARE(covered, (Box{{32, 32}, {256, 224}}));
        QCOMPARE(bench.document.level().tokens, bench.before.tokens);
        QCOMPARE(bench.document.undoStack().count(), 1);
    }

    void corridorsThatDoNotFitAreExplainedAndCannotBeAdded()
    {
        Bench bench;
        enter(child(bench.dialog, "corridor"), "400");
        QVERIFY(child<QLabel>(bench.dialog, "status").text().contains("too little room"));
        QVERIFY(!child(bench.dialog, "add").isEnabled());
        QCOMPARE(bench.document.level(), bench.before);
    }

    void anotherEditClosesItAndTakesTheMazeAway()
    {
        Bench bench;
        bench.document.edit("Rename", [](Level& level) { level.name = "Other"; });
        QVERIFY(!bench.dialog.isVisible() && bench.document.level().walls.isEmpty());
    }

    void theMazeLiesOnTheCanvassGrid()
    {
        Bench bench;
        bench.canvas.setLook({.gridSize = 20});
        bench.dialog.start();
        const Points corners = verticesOf(bench.document.level());
        QCOMPARE(Box::of(corners), (Box{{20, 20}, {460, 300}}));
        for (const Vec2 corner : corners)
            QVERIFY(std::fmod(corner.x, 20) == 0 && std::fmod(corner.y, 20) == 0);
    }
};

GLOAM_SUITE(MazeDialogTest)

} // namespace gloam

#include "maze_dialog_test.moc"
