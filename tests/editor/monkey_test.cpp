// A seeded monkey works the whole window. Whatever it does, the level stays valid and the history stays whole.
#include "core/base/random.h"
#include "core/formats/level_file.h"
#include "editor/commands.h"
#include "tests/editor/editor_rig.h"
#include "tests/support/suite.h"

#include <array>

namespace gloam {
namespace {

class EditorMonkey {
public:
    EditorMonkey(test::EditorRig& rig, int seed) : m_rig(rig), m_random(seed)
    {
        m_commands = test::child<Commands>(rig.window).all();
        // These would put another level in this one's place.
        m_commands.removeIf([](const QAction* action) {
            return action->objectName().startsWith("file.") || action->objectName().startsWith("import.");
        });
    }

    void act()
    {
        const int choice = m_random.below(100);
        if (QWidget* popup = QApplication::activePopupWidget())
            popup->close();
        else if (m_rig.host.view && m_rig.host.view->isVisible())
            m_rig.press(Qt::Key_Escape);
        else if (choice < 25)
            oneOf(m_commands)->trigger();
        else if (choice < 65)
            useMouse(*m_rig.window.canvas().viewport());
        else if (choice < 80)
            useMouse(m_rig.window);
        else if (choice < 90)
            typeSomewhere();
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

    void typeSomewhere()
    {
        QList<QLineEdit*> edits = m_rig.window.findChildren<QLineEdit*>();
        edits.removeIf([](const QLineEdit* edit) { return edit->visibleRegion().isEmpty() || !edit->isEnabled(); });
        if (!edits.isEmpty())
            test::enter(*oneOf(edits),
                        oneOf(std::array{"", "0", "-1", "2,5", "300", "1e99", "<b>&x", "1/0", "i +", "red"}));
    }

    test::EditorRig& m_rig;
    Random m_random;
    QList<QAction*> m_commands;
    QPoint m_pointer;
    bool m_isPressing = false;
};

} // namespace

class MonkeyTest : public QObject {
    Q_OBJECT

private slots:
    /// GLOAM_MONKEY_SEEDS asks for a longer run.
    void theLevelStaysValidAndUndoesToTheStart_data()
    {
        QTest::addColumn<int>("seed");
        for (int seed = 1; seed <= std::max(2, qEnvironmentVariableIntValue("GLOAM_MONKEY_SEEDS")); ++seed)
            QTest::addRow("seed %d", seed) << seed;
    }

    void theLevelStaysValidAndUndoesToTheStart()
    {
        QFETCH(int, seed);
        test::forgetUserData();
        test::EditorRig rig;
        const test::Dialogs cancelled;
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
