#include "app/desktop/settings/settings_dialog.h"
#include "app/desktop/settings/shared_settings.h"
#include "editor/ui/keyboard_layout.h"
#include "tests/support/files.h"
#include "tests/support/keys.h"
#include "tests/support/suite.h"

#include <QAbstractButton>
#include <QApplication>
#include <QLabel>
#include <QScopeGuard>
#include <QTabBar>
#include <QTabWidget>

namespace gloam {

class SettingsDialogTest : public QObject {
    Q_OBJECT

    struct Opened {
        test::Folder folder;
        SharedSettings store{folder / "settings.json"};
        SettingsDialog dialog{store};

        Opened()
        {
            dialog.show();
            QVERIFY(QTest::qWaitForWindowActive(&dialog, test::patience));
        }
        Settings saved() const { return SharedSettings(folder / "settings.json").current(); }
        QStringList keysOf(PlayAction action) const { return toQt(saved().controls[int(action)].keyLabels()); }

        QAbstractButton& click(const QString& name)
        {
            auto* tabs = dialog.findChild<QTabBar*>();
            QTest::mouseClick(tabs, Qt::LeftButton, {}, tabs->tabRect(1).center());
            auto* button = dialog.findChild<QAbstractButton*>(name);
            QTest::mouseClick(button, Qt::LeftButton);
            return *button;
        }
    };

    static void type(std::initializer_list<Qt::Key> keys)
    {
        for (const Qt::Key key : keys)
            QTest::keyClick(QApplication::focusWidget(), key);
    }

private Q_SLOTS:
    void theKeyboardAloneChangesEverything()
    {
        Opened opened;
        type({Qt::Key_Down, Qt::Key_Return}); // Easy
        QCOMPARE(opened.saved().difficulty, Difficulty::Easy);
        type({Qt::Key_Down, Qt::Key_Down, Qt::Key_Return}); // Lunatic
        QCOMPARE(opened.saved().difficulty, Difficulty::Lunatic);
        type({Qt::Key_Down, Qt::Key_Left, Qt::Key_Down, Qt::Key_Right, Qt::Key_Down, Qt::Key_Down, Qt::Key_Space});
        QCOMPARE(opened.saved().volume, 65);
        QCOMPARE(opened.saved().musicVolume, 75);
        QVERIFY(opened.saved().reducedFlashing && !opened.saved().fullScreen);

        for (int row = 0; row < 7; ++row)
            type({Qt::Key_Up});
        QCOMPARE(opened.saved().difficulty, Difficulty::Lunatic); // passing over a choice does not make it
        type({Qt::Key_Right, Qt::Key_Down, Qt::Key_Return, Qt::Key_I, Qt::Key_Down, Qt::Key_Space, Qt::Key_K});
        QCOMPARE(opened.keysOf(PlayAction::Up), (QStringList{"I", "W"}));
        QCOMPARE(opened.keysOf(PlayAction::Down), (QStringList{"K", "S"}));
        type({Qt::Key_Right, Qt::Key_Delete});
        QCOMPARE(opened.keysOf(PlayAction::Down), QStringList{"K"});
        QTest::keyPress(QApplication::focusWidget(), Qt::Key_Escape);
        QVERIFY(!opened.dialog.isVisible());
    }

    void theLabelsFollowTheKeyboardLayout()
    {
        const Opened opened;
        const QScopeGuard restore([] { Keyboard::instance().setLayout({}); });
        const auto* up = opened.dialog.findChild<QAbstractButton*>("binding.0.1");
        QCOMPARE(up->text(), "W");
        Keyboard::instance().setLayout(KeyboardLayout({{PhysicalKey::placedLike('W').scanCode, "Z"}}));
        QCOMPARE(up->text(), "Z");
    }

    void keysThatADialogWouldUseCanBeBound_data()
    {
        QTest::addColumn<Qt::Key>("key");
        for (const Qt::Key key :
             {Qt::Key_Tab, Qt::Key_Return, Qt::Key_Space, Qt::Key_Delete, Qt::Key_Left, Qt::Key_Alt})
            QTest::addRow("%x", key) << key;
    }

    void keysThatADialogWouldUseCanBeBound()
    {
        QFETCH(Qt::Key, key);
        Opened opened;
        const QAbstractButton& box = opened.click("binding.4.0");
        type({key});
        QCOMPARE(actionOf(opened.saved().controls, keyOf(QKeyEvent(QEvent::KeyPress, key, Qt::NoModifier))),
                 PlayAction::Focus);
        QVERIFY(opened.dialog.isVisible() && box.hasFocus() && !box.isChecked());
    }

    void escapeGivesUpWaitingWithoutClosing()
    {
        Opened opened;
        const QAbstractButton& box = opened.click("binding.0.0");
        type({Qt::Key_Escape});
        QCOMPARE(box.text(), "↑");
        QVERIFY(opened.dialog.isVisible());
    }

    void theHeldKeyThatOpenedABoxIsNotBoundToIt()
    {
        Opened opened;
        QAbstractButton& box = opened.click("binding.0.0");
        const test::NativeKey repeat{Qt::Key_Return, 36, 500};
        repeat.release(box);
        repeat.press(box);
        QVERIFY(box.isChecked());
    }

    void aConflictIsExplainedAndDefaultsComeBack()
    {
        Opened opened;
        opened.click("binding.4.1");
        type({Qt::Key_P});
        QCOMPARE(opened.dialog.findChild<QLabel*>("note")->text(), "P was taken from “Pause”, which now has no key.");
        QCOMPARE(opened.dialog.findChild<QAbstractButton*>("binding.7.0")->text(), "–");
        opened.click("restore");
        QCOMPARE(opened.saved().controls, defaultControls());
    }

    void theFullScreenKeyIsRefused()
    {
        Opened opened;
        opened.click("binding.4.0");
        type({Qt::Key_F11});
        QCOMPARE(opened.dialog.findChild<QLabel*>("note")->text(), "F11 is kept for switching to full screen.");
        QCOMPARE(opened.saved().controls, defaultControls());
    }

    void onASmallScreenEveryRowScrollsIntoSight()
    {
        Opened opened;
        const QSize small(614, 300);
        opened.dialog.resize(small);
        QCOMPARE(opened.dialog.size(), small);
        type({Qt::Key_Right});
        QCoreApplication::processEvents();
        for (int row = 0; row < defaultControls().size(); ++row) {
            type({Qt::Key_Down});
            const QWidget* focus = QApplication::focusWidget();
            QVERIFY2(focus->objectName().startsWith(QString("binding.%1.").arg(row)), qPrintable(focus->objectName()));
            QCOMPARE(focus->visibleRegion().boundingRect(), focus->rect());
        }
    }

    void theEditorsPageBecomesATab()
    {
        Opened opened;
        auto* page = new QWidget;
        page->setWindowTitle("Shortcuts");
        opened.dialog.addPage(page);
        QCOMPARE(opened.dialog.findChild<QTabWidget*>()->tabText(2), "Shortcuts");
    }
};

GLOAM_SUITE(SettingsDialogTest)

} // namespace gloam

#include "settings_dialog_test.moc"
