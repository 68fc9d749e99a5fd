#include "editor/canvas/canvas.h"
#include "editor/document/document.h"
#include "editor/panels/analysis/problem_list.h"
#include "editor/panels/analysis/problems_panel.h"
#include "editor/preview/preview.h"
#include "tests/support/floor_levels.h"
#include "tests/support/suite.h"

#include <QPushButton>
#include <QTreeView>
#include <QUndoStack>

namespace gloam {

using namespace test;

class ProblemsPanelTest : public QObject {
    Q_OBJECT

    struct Rig {
        explicit Rig(const Level& level) : document(level)
        {
            canvas.resize(500, 500);
            canvas.show();
            canvas.fit();
            panel.resize(800, 200);
            panel.show();
            panel.setInView(true);
        }

        /// How many problems there are, once the search has caught up.
        int count() const
        {
            return QTest::qWaitFor([&] { return panel.finder().isCurrent(); }, test::patience)
                       ? view->model()->rowCount()
                       : -1;
        }
        void click(int row, int column) const
        {
            QTest::mouseClick(view->viewport(), Qt::LeftButton, {},
                              view->visualRect(view->model()->index(row, column)).center());
        }
        void press(const char* button) const { QTest::keyClick(panel.findChild<QPushButton*>(button), Qt::Key_Space); }
        bool isShaded(Vec2 place) const
        {
            const QColor color = canvas.viewport()->grab().toImage().pixelColor(canvas.toViewport(place).toPoint());
            return color.green() > color.red() + 10;
        }

        Document document;
        Preview preview{document};
        Canvas canvas{document, preview};
        ProblemsPanel panel{canvas};
        QTreeView* view = panel.findChild<QTreeView*>();
    };

    static Level withCopies() { return crossingLevel(List<Wall>(4, wallAlong({{100, 50}, {200, 50}}))); }

private Q_SLOTS:
    void theListFollowsEditsAndUndo()
    {
        Rig rig(crossingLevel({}));
        QCOMPARE(rig.count(), 0);
        rig.document.edit("wall", [](Level& level) { level.walls.append(wallAlong({{200, 0}, {200, 400}})); });
        QCOMPARE(rig.count(), 1);
        rig.document.undoStack().undo();
        QCOMPARE(rig.count(), 0);
    }

    void theReachableSideIsShadedAndAClickZoomsToTheGap()
    {
        Rig rig(crossingLevel({wallAlong({{200, 0}, {200, 300}}), wallAlong({{200, 316}, {200, 400}})}));
        QCOMPARE(rig.count(), 1);
        QTRY_VERIFY_WITH_TIMEOUT(rig.isShaded({105, 75}), test::patience);
        QVERIFY(!rig.isShaded({305, 75}));
        rig.panel.setInView(false);
        QVERIFY(!rig.isShaded({105, 75}));
        const double zoom = rig.canvas.zoom();
        rig.click(0, ProblemList::MessageColumn);
        QVERIFY(distance(rig.canvas.visibleBox().centre(), {200, 308}) < 2);
        QVERIFY(rig.canvas.zoom() >= zoom);
        QCOMPARE(rig.document.selection(), List{rig.document.level().tokens[1].id});
    }

    void oneClickFixesOneAndAButtonFixesTheRestInOneStep()
    {
        Rig rig(withCopies());
        QCOMPARE(rig.count(), 3);
        rig.click(0, ProblemList::FixColumn);
        QCOMPARE(rig.count(), 2);
        rig.press("fixAll");
        QCOMPARE(rig.count(), 0);
        QCOMPARE(rig.document.level().walls.size(), 1);
        QCOMPARE(rig.document.undoStack().count(), 2);
    }

    void aFixForAnEarlierLevelIsNotApplied()
    {
        Rig rig(withCopies());
        QCOMPARE(rig.count(), 3);
        rig.document.edit("move", [](Level& level) { level.walls[1].points[0].y = 90; });
        rig.click(0, ProblemList::FixColumn);
        QCOMPARE(rig.document.level().walls.size(), 4);
    }

    void aFixCanAddAToken()
    {
        Rig rig(Level{.rules = {.goal = Goal::Endless}});
        QCOMPARE(rig.count(), 1);
        QTest::keyClick(rig.view, Qt::Key_Home);
        rig.press("fix");
        QCOMPARE(rig.count(), 0);
        QVERIFY(findToken(rig.document.level(), TokenKind::Player));
    }
};

GLOAM_SUITE(ProblemsPanelTest)

} // namespace gloam

#include "problems_panel_test.moc"
