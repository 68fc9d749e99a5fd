// The whole program as a designer meets it, through mouse and key events alone.
#include "app/desktop/app_host.h"
#include "app/desktop/settings/shared_settings.h"
#include "editor/canvas/canvas.h"
#include "editor/document/document.h"
#include "editor/window/editor_window.h"
#include "tests/support/playing.h"
#include "tests/support/suite.h"
#include "tests/support/widgets.h"

#include <QPointer>
#include <QTabBar>
#include <QTemporaryDir>
#include <QUndoStack>

namespace gloam {

class MainJobTest : public QObject {
    Q_OBJECT

    /// One start of the editor, on a new level: its player stands at (128, 320).
    struct Session {
        SharedSettings settings;
        AppHost host{settings};
        EditorWindow window{host};
        Document& document = window.document();
        Canvas& canvas = window.canvas();

        explicit Session(const QTemporaryDir& home) : settings(fromQt(home.filePath("settings.json")))
        {
            window.resize(1366, 768);
            test::showActive(window);
            canvas.setFocus();
        }

        /// Dialogs that the key opens are answered before this returns.
        void type(Qt::Key key, Qt::KeyboardModifiers modifiers = {})
        {
            QTest::keyClick(window.focusWidget(), key, modifiers);
            if (!window.isActiveWindow())
                test::showActive(window);
        }
        QPoint at(Vec2 place) const { return canvas.toViewport(place).toPoint(); }
        void drag(Vec2 from, Vec2 to) const { test::dragAcross(*canvas.viewport(), at(from), at(to)); }
        void click(const Points& places) const
        {
            for (const Vec2 place : places)
                QTest::mouseClick(canvas.viewport(), Qt::LeftButton, {}, at(place));
        }

        GameView& playtest()
        {
            type(Qt::Key_F5);
            auto* view = qobject_cast<GameView*>(window.focusWidget());
            if (!view)
                qFatal("F5 did not give the keyboard to a playtest");
            return *view;
        }
    };

    /// Two walls make a zigzag corridor from the player to an exit at the bottom right.
    static void drawMaze(Session& session)
    {
        session.type(Qt::Key_W);
        session.drag({320, 0}, {320, 480});
        session.click({{640, 640}, {640, 160}, {768, 160}});
        session.type(Qt::Key_Return);
        session.type(Qt::Key_P);
        session.click({{64, 64}, {192, 64}, {128, 160}, {64, 64}});
        session.type(Qt::Key_L);
        session.drag({768, 320}, {768, 576});
        session.type(Qt::Key_B);
        session.click({{128, 16}});
        session.type(Qt::Key_T);
        session.click({{944, 576}});
    }

    static void bindIjkl(QDialog& dialog)
    {
        auto& tabs = test::child<QTabBar>(dialog);
        QTest::mouseClick(&tabs, Qt::LeftButton, {}, tabs.tabRect(1).center());
        int row = 0;
        for (const Qt::Key key : {Qt::Key_I, Qt::Key_K, Qt::Key_J, Qt::Key_L}) {
            test::click(test::child(dialog, QString("binding.%1.0").arg(row++)));
            QTest::keyClick(dialog.focusWidget(), key);
        }
    }

private Q_SLOTS:
    void aMazeIsDrawnSavedReopenedAndWonWithRemappedKeys()
    {
        const QTemporaryDir home;
        const QString path = home.filePath("my maze.json");
        test::Dialogs dialogs;
        Level drawn;
        {
            Session first(home);
            drawMaze(first);
            drawn = first.document.level();
            QCOMPARE(drawn.walls.size(), 2);
            QCOMPARE(drawn.walls[1].points, (Points{{640, 640}, {640, 160}, {768, 160}}));
            QCOMPARE(drawn.polygons.size(), 1);
            QCOMPARE(drawn.lights.last().radius, 256);
            QVERIFY(drawn.patterns.contains(drawn.emitters.value(0).pattern));
            dialogs.chooseFile(path).then(bindIjkl);
            first.type(Qt::Key_S, Qt::ControlModifier);
            QTRY_VERIFY_WITH_TIMEOUT(!first.window.isWindowModified(), test::patience);
            first.type(Qt::Key_Comma, Qt::ControlModifier);
        }

        Session second(home);
        dialogs.chooseFile(path);
        second.type(Qt::Key_O, Qt::ControlModifier);
        QVERIFY(dialogs.wentAsPlanned());
        QCOMPARE(second.document.level(), drawn);

        GameView& view = second.playtest();
        const auto playerAt = [&] { return view.loop().screen()->world().player()->at; };
        test::holdKey(view, Qt::Key_Right, 10);
        QCOMPARE(playerAt(), (Vec2{128, 320}));
        test::holdKey(view, Qt::Key_L, 40);
        QVERIFY2(std::abs(playerAt().x - 310) < 0.1, "the first wall stops the player");
        for (const auto& [key, ticks] :
             {std::pair(Qt::Key_K, 30), {Qt::Key_L, 20}, {Qt::Key_I, 60}, {Qt::Key_L, 70}, {Qt::Key_K, 70}})
            test::holdKey(view, key, ticks);
        QCOMPARE(view.accessibleName(), "Victory");
        QVERIFY(view.loop().screen()->world().bulletCount() > 0);
    }

    void undoingTwiceAfterAPlaytestTakesBackTheTwoEdits()
    {
        const QTemporaryDir home;
        Session session(home);
        const Level blank = session.document.level();
        session.type(Qt::Key_W);
        session.drag({320, 64}, {320, 480});
        const Level withOneWall = session.document.level();
        const List<Id> selection = session.document.selection();
        const Box shown = session.canvas.visibleBox();

        const QPointer<GameView> view = &session.playtest();
        test::holdKey(*view, Qt::Key_Right, 30);
        session.type(Qt::Key_Z, Qt::ControlModifier); // the editor's keys are off meanwhile
        session.type(Qt::Key_R);
        session.type(Qt::Key_Escape);
        QTRY_VERIFY_WITH_TIMEOUT(!view, test::patience);
        QCOMPARE(session.document.level(), withOneWall);
        QCOMPARE(session.document.selection(), selection);
        QCOMPARE(session.canvas.visibleBox(), shown);

        session.type(Qt::Key_W);
        session.drag({480, 64}, {480, 192});
        QCOMPARE(session.document.level().walls.size(), 2);
        session.type(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(session.document.level(), withOneWall);
        session.type(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(session.document.level(), blank);
    }

    void aWallDrawnInAPlaytestOutlastsARestartAndCanBeUndone()
    {
        const QTemporaryDir home;
        Session session(home);
        GameView& view = session.playtest();
        test::dragAcross(view, test::positionOf(view, Vec2{200, 100}), test::positionOf(view, Vec2{200, 500}));
        session.type(Qt::Key_R);
        test::holdKey(view, Qt::Key_Right, 40);
        QVERIFY(view.loop().screen()->world().player()->at.x < 200);
        session.type(Qt::Key_Escape);
        QCOMPARE(session.document.level().walls.size(), 1);
        session.type(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(session.document.level().walls.isEmpty() && session.document.undoStack().isClean());
    }

    void theEditorOpensTheGameInAWindowOfItsOwn()
    {
        const QTemporaryDir home;
        Session session(home);
        QTest::keyClick(&session.canvas, Qt::Key_F5, Qt::ControlModifier);
        QTRY_VERIFY_WITH_TIMEOUT(qobject_cast<GameView*>(QApplication::activeWindow()), test::patience);
        const QPointer<QWidget> game = QApplication::activeWindow();
        QCOMPARE(game->accessibleName(), "Main menu");
        QTest::keyClick(game, Qt::Key_Escape);
        QTest::keyClick(game, Qt::Key_Return);
        QTRY_VERIFY_WITH_TIMEOUT(!game, test::patience);
        QVERIFY(session.window.isVisible());
    }
};

GLOAM_SUITE(MainJobTest)

} // namespace gloam

#include "main_job_test.moc"
