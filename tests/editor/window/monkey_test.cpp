// A seeded monkey works the whole window. Whatever it does, the level stays valid and the history stays whole.
#include "core/base/random.h"
#include "core/files/level_file.h"
#include "core/level/objects.h"
#include "editor/document/document_file.h"
#include "editor/panels/objects/inspector.h"
#include "editor/window/commands/commands.h"
#include "tests/editor/window/editor_rig.h"
#include "tests/support/suite.h"

#include <QDockWidget>
#include <QThread>

#include <array>

namespace gloam {
namespace {

/// One object of each kind. A form follows the kind with the lowest id, so the seed chooses the order.
Level levelOfEveryKind(int seed)
{
    Level level = starterLevel();
    level.patterns["ring"] = {.params = {{"bullets", {"6"}}},
                              .steps = {{.shape = ShotShape::Ring, .count = {"bullets"}}}};
    level.enemies["scout"] = starterEnemy("ring");
    level.walls = {Wall{.points = {{300, 100}, {300, 500}}}};
    level.polygons = {Polygon{.points = {{600, 100}, {700, 100}, {650, 200}}}};
    level.emitters = {Emitter{.at = {700, 400}, .pattern = "ring"}};
    level.waves = {Wave{.at = {800, 50}, .enemy = "scout"}};
    level.launchers = {Launcher{.at = {200, 80}}};
    Random random(seed);
    List<Id> ids{1, 2, 3, 4, 5, 6, 7};
    forEachObject(level, [&](Object& object) { object.id = ids.takeAt(random.below(int(ids.size()))); });
    return level;
}

class EditorMonkey {
public:
    EditorMonkey(test::EditorRig& rig, int seed) : m_rig(rig), m_random(seed)
    {
        m_commands = test::child<Commands>(rig.window).all();
        // These would put another level in this one's place.
        m_commands.removeIf([](const QAction* action) {
            return action->objectName().startsWith("file.") || action->objectName().startsWith("import.");
        });
        // A button's menu waits in an event loop of its own, during which the monkey cannot act.
        m_menuCloser.callOnTimeout([] {
            QWidget* popup = QApplication::activePopupWidget();
            if (popup && QThread::currentThread()->loopLevel() > 0)
                popup->close();
        });
        m_menuCloser.start(1);
    }

    void act()
    {
        const int choice = m_random.below(100);
        if (QWidget* popup = QApplication::activePopupWidget())
            popup->close();
        else if (m_rig.host.view && m_rig.host.view->isVisible())
            m_rig.press(Qt::Key_Escape);
        else if (choice < 22)
            oneOf(m_commands)->trigger();
        else if (choice < 58)
            useMouse(*m_rig.window.canvas().viewport());
        else if (choice < 66)
            useMouse(m_rig.window);
        else if (choice < 76)
            clickInPanel();
        else if (choice < 84)
            typeSomewhere();
        else if (choice < 92)
            fillAndClearOnMixedSelection();
        else
            m_rig.press(
                oneOf(std::array{Qt::Key_Escape, Qt::Key_Delete, Qt::Key_Backspace, Qt::Key_Left, Qt::Key_Down}));
        QApplication::processEvents();
        QApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }

    void letGo()
    {
        if (std::exchange(m_isPressing, false))
            QTest::mouseRelease(m_rig.window.windowHandle(), Qt::LeftButton, {}, m_pointer);
    }

private:
    template <class List> List::value_type oneOf(const List& list) { return list[m_random.below(int(list.size()))]; }

    /// Pressing and releasing are separate acts, so that anything can come in the middle of a drag.
    void useMouse(QWidget& area)
    {
        constexpr int barsHeight = 70; // the menus and the file buttons are not for the monkey
        m_pointer = area.mapTo(&m_rig.window, QPoint(m_random.below(area.width()), m_random.below(area.height())));
        m_pointer.setY(std::max(m_pointer.y(), barsHeight));
        QTest::mouseMove(m_rig.window.windowHandle(), m_pointer);
        if (m_isPressing) {
            letGo();
        } else {
            m_isPressing = true;
            QTest::mousePress(m_rig.window.windowHandle(), Qt::LeftButton, {}, m_pointer);
        }
    }

    void clickInPanel()
    {
        letGo();
        const QDockWidget* dock = oneOf(m_rig.window.findChildren<QDockWidget*>());
        m_rig.action("panel." + dock->objectName()).trigger();
        useMouse(*dock->widget());
        letGo();
    }

    const char* anyText()
    {
        return oneOf(std::array{"", "0", "-1", "2,5", "7", "300", "1e99", "<b>&x", "1/0", "i +", "red", "transparent",
                                "#80112233", "#123456789"});
    }

    /// Objects of several kinds share a row, though their fields may differ in range and in being optional.
    void fillAndClearOnMixedSelection()
    {
        letGo();
        List<Id> ids;
        forEachObject(m_rig.level(), [&](const Object& object) { ids.append(object.id); });
        if (ids.isEmpty())
            return;
        m_rig.document().select({oneOf(ids), oneOf(ids)});
        m_rig.action("panel.inspector").trigger();
        auto& inspector = test::child<Inspector>(m_rig.window);
        test::child<LazyRefresh>(inspector).flush();
        QApplication::processEvents(); // which shows the new rows
        for (const QPointer<QLineEdit>& edit : editsIn(inspector)) {
            for (const char* text : {anyText(), ""}) {
                if (edit && edit->isVisible())
                    test::enter(*edit, text);
            }
        }
        m_rig.window.canvas().setFocus();
    }

    static QList<QPointer<QLineEdit>> editsIn(const QWidget& area)
    {
        QList<QPointer<QLineEdit>> edits;
        for (QLineEdit* edit : area.findChildren<QLineEdit*>()) {
            if (edit->isVisible() && edit->isEnabled())
                edits.append(edit);
        }
        return edits;
    }

    void typeSomewhere()
    {
        QList<QPointer<QLineEdit>> edits = editsIn(m_rig.window);
        edits.removeIf([](const QLineEdit* edit) { return edit->visibleRegion().isEmpty(); });
        if (!edits.isEmpty())
            test::enter(*oneOf(edits), anyText());
    }

    test::EditorRig& m_rig;
    Random m_random;
    QList<QAction*> m_commands;
    QTimer m_menuCloser;
    QPoint m_pointer;
    bool m_isPressing = false;
};

} // namespace

class MonkeyTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    /// GLOAM_MONKEY_SEEDS asks for a longer run.
    void theLevelStaysValidAndUndoesToTheStart_data()
    {
        QTest::addColumn<int>("seed");
        for (int seed = 1; seed <= std::max(8, qEnvironmentVariableIntValue("GLOAM_MONKEY_SEEDS")); ++seed)
            QTest::addRow("seed %d", seed) << seed;
    }

    void theLevelStaysValidAndUndoesToTheStart()
    {
        QFETCH(int, seed);
        test::forgetUserData();
        test::EditorRig rig;
        const test::Dialogs cancelled;
        rig.document().reset(levelOfEveryKind(seed));
        const Level first = rig.level();
        EditorMonkey monkey(rig, seed);
        for (int act = 0; act < 250; ++act) {
            monkey.act();
            Warnings warnings;
            QVERIFY(levelFromJson(levelToJson(rig.level()), warnings) == rig.level());
        }
        monkey.letGo();
        rig.document().dropDraft();

        QUndoStack& history = rig.document().undoStack();
        const Level last = rig.level();
        const int steps = history.index();
        QVERIFY(history.count() > 0);
        history.setIndex(0);
        QVERIFY(rig.level() == first);
        history.setIndex(steps);
        QVERIFY(rig.level() == last);
    }
};

GLOAM_SUITE(MonkeyTest)

} // namespace gloam

#include "monkey_test.moc"
