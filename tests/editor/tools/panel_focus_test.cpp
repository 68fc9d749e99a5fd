// The canvas's keys and the editing commands, while a panel has the focus.
#include "tests/editor/tools/tool_rig.h"
#include "tests/support/level_of.h"
#include "tests/support/suite.h"

#include <QLineEdit>
#include <QListWidget>
#include <QWindow>

namespace gloam {

class PanelFocusTest : public QObject {
    Q_OBJECT

    /// A window with the canvas, a list and a text field.
    struct Bench : test::ToolRig {
        Bench() : ToolRig(test::levelOf({.layers = {{.id = 9}}}, {.walls = test::fourWallRoom().walls}))
        {
            canvas.setParent(&window);
            list.move(700, 0);
            field.move(700, 300);
            test::showActive(window);
        }
        ~Bench() { canvas.setParent(nullptr); }
        Q_DISABLE_COPY_MOVE(Bench)

        void type(const QKeySequence& keys) const { QTest::keySequence(window.windowHandle(), keys); }

        void space(QEvent::Type type, quint64 time) const
        {
            QKeyEvent event(type, Qt::Key_Space, {}, " ");
            event.setTimestamp(time);
            QApplication::sendEvent(window.focusWidget(), &event);
        }

        QWidget window;
        QListWidget list{&window};
        QLineEdit field{"name", &window};
    };

private slots:
    void spaceAndADragPanAndTypeNothing()
    {
        Bench bench;
        for (QWidget* panel : std::initializer_list<QWidget*>{&bench.list, &bench.field, &bench.canvas}) {
            panel->setFocus();
            bench.field.selectAll();
            const Vec2 origin = bench.canvas.visibleBox().min;
            bench.space(QEvent::KeyPress, 1000);
            bench.space(QEvent::KeyRelease, 1600); // a repeat that is not flagged as one
            bench.space(QEvent::KeyPress, 1600);
            const QPoint wall = bench.canvas.toViewport({150, 96}).toPoint();
            test::dragAcross(*bench.canvas.viewport(), wall, wall + QPoint(40, 30));
            bench.space(QEvent::KeyRelease, 2000);
            QCOMPARE(bench.canvas.visibleBox().min, origin - (Vec2{40, 30}));
            QCOMPARE(bench.field.text(), "name");
            QCOMPARE(bench.steps(), 0);
        }
    }

    void spacesAreTypedInTheirPlaceHoweverLongTheyAreHeld()
    {
        Bench bench;
        bench.field.setFocus();
        QTest::keyClicks(&bench.field, " a");
        bench.space(QEvent::KeyPress, 1000);
        QTest::keyClick(&bench.field, 'b');
        bench.space(QEvent::KeyRelease, 1050);
        bench.space(QEvent::KeyPress, 2000);
        bench.space(QEvent::KeyRelease, 2400);
        QTRY_COMPARE_WITH_TIMEOUT(bench.field.text(), "name a b ", test::patience);
        bench.drag({150, 96}, {150, 64});
        QCOMPARE(bench.steps(), 1);
    }

    void pastesAndDuplicatesGoOnTheLayerThatWasClicked()
    {
        Bench bench;
        bench.list.setFocus();
        for (const char* keys : {"Ctrl+V", "Ctrl+D"}) {
            bench.document.select({1});
            bench.type({"Ctrl+C"});
            bench.document.setCurrentLayer(9);
            bench.type({keys});
            QCOMPARE(bench.document.selection(), List{bench.level().walls.last().id});
            QCOMPARE(bench.level().walls.last().layer, 9);
        }
        QCOMPARE(bench.steps(), 2);
    }

    void aTextFieldKeepsItsOwnKeys()
    {
        Bench bench;
        bench.document.select({1});
        bench.field.setFocus();
        for (const char* keys : {"Ctrl+A", "Ctrl+X", "Ctrl+V", "Backspace", "Home", "Del"})
            bench.type({keys});
        QCOMPARE(bench.field.text(), "am");
        QCOMPARE(bench.document.selection(), List{1});
        QCOMPARE(bench.steps(), 0);
    }

    void inAPanelUndoTakesBackAPointOfAChainAndBackspaceNothing()
    {
        Bench bench;
        bench.document.select({1});
        bench.run("tool.wall");
        for (const Vec2 point : {Vec2{400, 96}, Vec2{400, 192}, Vec2{480, 192}})
            bench.click(point);
        bench.list.setFocus();
        for (const char* keys : {"Backspace", "Backspace", "Backspace", "Backspace", "Ctrl+Z"})
            bench.type({keys});
        bench.toolbox.finishGesture();
        QCOMPARE(bench.walls().value(4), (Points{{400, 96}, {400, 192}}));
    }
};

GLOAM_SUITE(PanelFocusTest)

} // namespace gloam

#include "panel_focus_test.moc"
