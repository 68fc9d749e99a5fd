#include "editor/canvas/canvas.h"
#include "editor/ui/keyboard_layout.h"
#include "tests/editor/window/editor_rig.h"
#include "tests/support/suite.h"

#include <QKeySequenceEdit>
#include <QLabel>
#include <QLineEdit>
#include <QMenuBar>
#include <QMetaEnum>
#include <QScopeGuard>
#include <QTranslator>

namespace gloam {

class ShortcutsTest : public QObject {
    Q_OBJECT

    /// Binds `keys` to the command that opens the game, and returns what the page says.
    static QString bindToGame(test::EditorRig& rig, const QKeySequence& keys)
    {
        rig.press({"Ctrl+,"});
        QWidget& page = *rig.host.shortcutPage;
        test::showActive(page);
        test::enter(test::child<QLineEdit>(page), "play the game");
        QTest::keyClick(&test::child<QKeySequenceEdit>(page), keys[0].key(), keys[0].keyboardModifiers());
        return test::child<QLabel>(page).text();
    }

    /// Presses the key that a US keyboard has `letter` on, as a Russian layout sends it.
    static void pressRussian(test::EditorRig& rig, const QString& letter, Qt::KeyboardModifiers modifiers = {})
    {
        const int scanCode = KeyboardLayout::american().scanCodeOf(letter);
        const QString label = QMap<QString, QString>{{"W", "Ц"}, {"F", "А"}, {"P", "З"}, {",", "Б"}}.value(letter);
        QKeyEvent press(QEvent::KeyPress, label[0].unicode(), modifiers, scanCode, 0, 0, label.toLower());
        QCoreApplication::sendEvent(rig.window.windowHandle(), &press);
    }

private Q_SLOTS:
    void init() { test::forgetUserData(); }
    void cleanup() { test::forgetUserData(); }

    void aKeyOfTheCanvasIsRefusedWithTheReason()
    {
        test::EditorRig rig;
        QVERIFY(bindToGame(rig, Qt::Key_Left).contains("nudging"));
        QVERIFY(bindToGame(rig, Qt::Key_Space).contains("panning"));
        QCOMPARE(rig.action("play.game").shortcut(), QKeySequence("Ctrl+F5"));
    }

    void everyKeyThatTheCanvasTakesIsRefused()
    {
        test::EditorRig rig;
        rig.action("tool.wall").trigger();
        rig.press(Qt::Key_Right);
        rig.press(Qt::Key_Space); // a chain has begun
        const QMetaEnum keys = QMetaEnum::fromType<Qt::Key>();
        int taken = 0;
        for (int index = 0; index < keys.keyCount(); ++index) {
            for (const auto modifier : {Qt::NoModifier, Qt::ShiftModifier, Qt::ControlModifier, Qt::AltModifier}) {
                QKeyEvent offer(QEvent::ShortcutOverride, keys.value(index), modifier);
                offer.ignore();
                QCoreApplication::sendEvent(&rig.window.canvas(), &offer);
                const QString refusal =
                    test::child<Commands>(rig.window).refusalOf(&rig.action("play.game"), offer.keyCombination());
                QVERIFY2(!offer.isAccepted() || !refusal.isEmpty(), keys.key(index));
                taken += offer.isAccepted();
            }
        }
        QVERIFY(taken >= 4 * 9);
    }

    void aMenuGivesUpItsKeyUntilTheShortcutsAreRestored()
    {
        test::EditorRig rig;
        QCOMPARE(bindToGame(rig, {"Alt+F"}), "Alt+F was taken from “File”.");
        rig.press({"Alt+F"});
        QCOMPARE(rig.host.gamesOpened, 1);
        test::child<Commands>(rig.window).restoreDefaultShortcuts();
        QCOMPARE(rig.window.menuBar()->actions()[0]->text(), "&File");
    }

    void aStoredShortcutWinsOverTheMenusOfEveryLanguage()
    {
        for (const QString language : {"pt_BR", "zh_CN"}) {
            QTranslator translator;
            QVERIFY(translator.load(":/translations/gloam_" + language));
            QCoreApplication::installTranslator(&translator);
            const QScopeGuard restore([&] { QCoreApplication::removeTranslator(&translator); });
            test::EditorRig first;
            const QKeySequence keys = QKeySequence::mnemonic(first.window.menuBar()->actions().back()->text());
            QSettings().setValue("editor/shortcuts/play.game", keys.toString());
            test::EditorRig later;
            later.press(keys);
            QCOMPARE(later.host.gamesOpened, 1);
        }
    }

    void shortcutsWorkWithNoLatinLayoutAndTextIsTypedAsItIs()
    {
        test::EditorRig rig;
        pressRussian(rig, "W");
        QVERIFY(rig.action("tool.wall").isChecked());
        pressRussian(rig, "F", Qt::ControlModifier);
        const auto* search = qobject_cast<QLineEdit*>(QApplication::focusWidget());
        QVERIFY(search);
        pressRussian(rig, "P");
        QCOMPARE(search->text(), "з");
        QVERIFY(rig.action("tool.wall").isChecked());
        pressRussian(rig, ",", Qt::ControlModifier);
        QVERIFY(rig.host.shortcutPage);
    }
};

GLOAM_SUITE(ShortcutsTest)

} // namespace gloam

#include "shortcuts_test.moc"
