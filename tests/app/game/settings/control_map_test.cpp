#include "app/desktop/settings/input_events.h"
#include "app/game/settings/control_map.h"
#include "app/game/settings/navigation.h"
#include "editor/ui/keyboard_layout.h"
#include "tests/support/suite.h"

#include <QScopeGuard>

namespace gloam {

class ControlMapTest : public QObject {
    Q_OBJECT

    static PhysicalKey typed(int key, int scanCode)
    {
        return keyOf(QKeyEvent(QEvent::KeyPress, key, Qt::NoModifier, scanCode, 0, 0));
    }
    static int placeOf(char letter) { return PhysicalKey::placedLike(letter).scanCode; }

private Q_SLOTS:
    void aBoundKeyWorksUnderAnotherLayout()
    {
        ControlMap controls = defaultControls();
        bindKey(controls, PlayAction::Left, KeySlot::First, typed(Qt::Key_Q, placeOf('Q')));
        QCOMPARE(actionOf(controls, typed(Qt::Key_A, placeOf('Q'))), PlayAction::Left); // AZERTY
        QCOMPARE(actionOf(controls, typed(U'Й', placeOf('Q'))), PlayAction::Left);
        QVERIFY(!actionOf(controls, typed(Qt::Key_Q, placeOf('C'))));
    }

    void theDefaultLettersWorkInEveryLayout()
    {
        const ControlMap controls = defaultControls();
        QCOMPARE(actionOf(controls, typed(U'З', placeOf('P'))), PlayAction::Pause);
        QCOMPARE(actionOf(controls, typed(Qt::Key_P, placeOf('R'))), PlayAction::Pause); // Dvorak
        QCOMPARE(actionOf(controls, typed(Qt::Key_Z, placeOf('W'))), PlayAction::Up);    // AZERTY
        QCOMPARE(actionOf(controls, typed(Qt::Key_R, placeOf('S'))), PlayAction::Down);  // Colemak
    }

    void takingAnotherActionsKeySwapsTheTwo()
    {
        ControlMap controls = defaultControls();
        QCOMPARE(bindKey(controls, PlayAction::Up, KeySlot::First, typed(Qt::Key_P, placeOf('P'))), PlayAction::Pause);
        QCOMPARE(actionOf(controls, PhysicalKey{"P"}), PlayAction::Up);
        QCOMPARE(actionOf(controls, PhysicalKey{"Up"}), PlayAction::Pause);

        QCOMPARE(bindButton(controls, PlayAction::Focus, PadButton::Y), PlayAction::Invulnerable);
        QCOMPARE(actionOf(controls, PadButton::RightShoulder), PlayAction::Invulnerable);
    }

    void bindingAKeyToItsOwnActionIsNoConflict()
    {
        ControlMap controls = defaultControls();
        QVERIFY(!bindKey(controls, PlayAction::Up, KeySlot::First, PhysicalKey::placedLike('W')));
        QCOMPARE(controls[0].keyLabels(), (Strings{"W", "↑"}));
    }

    void entriesThatAFileLeavesOutKeepTheirDefaultsWithoutClashing()
    {
        const ControlMap controls = completeControls({{PlayAction::Focus, PhysicalKey{"R"}}});
        QCOMPARE(controls[int(PlayAction::Focus)].keyLabels(), Strings{"R"});
        QVERIFY(controls[int(PlayAction::Restart)].keyLabels().isEmpty());
        QCOMPARE(controls[0], defaultControls()[0]);
        QCOMPARE(completeControls(defaultControls()), defaultControls());
    }

    void everyKeyHasALabelOfItsOwn()
    {
        QStringList labels;
        for (const int key : {Qt::Key_Shift, Qt::Key_Control, Qt::Key_Alt, Qt::Key_Space, Qt::Key_Comma, Qt::Key_Plus,
                              Qt::Key_Ccedilla, Qt::Key_Return, Qt::Key_Dead_Acute, Qt::Key_unknown})
            labels << toQt(typed(key, 100 + int(labels.size())).label());
        QCOMPARE(labels.join(' '), "Shift Control Alt Space , + Ç Enter Key 108 Key 109");
    }

    void keysAreLabelledAsTheLayoutHasThem_data()
    {
        QTest::addColumn<QByteArray>("layout");
        QTest::addColumn<QString>("labels");
        QTest::newRow("French") << QByteArray("fr") << "Z Q S D P ^ Space";
        QTest::newRow("Russian") << QByteArray("ru") << "Ц Ф Ы В З Х Space";
        QTest::newRow("German") << QByteArray("de") << "W A S D P Ü Space";
    }

    void keysAreLabelledAsTheLayoutHasThem()
    {
        QFETCH(QByteArray, layout);
        const QScopeGuard restore([] { Keyboard::instance().setLayout({}); });
#ifdef Q_OS_WIN
        QSKIP("Windows has no XKB to give a layout by its name.");
#endif
        Keyboard::instance().setLayout(KeyboardLayout(layout.constData()));
        const auto placedLike = PhysicalKey::placedLike;
        QStringList shown;
        for (const PhysicalKey& key : {placedLike('W'), placedLike('A'), placedLike('S'), placedLike('D'),
                                       PhysicalKey{"P"}, PhysicalKey{{}, 34}, typed(Qt::Key_Space, 65)})
            shown << toQt(key.label());
        QTEST(shown.join(' '), "labels");
    }

    void theBuiltInAmericanLayoutIsXkbs()
    {
#ifdef Q_OS_WIN
        QSKIP("Windows has no XKB to give a layout by its name.");
#endif
        const KeyboardLayout xkb("us");
        for (int scanCode = 0; scanCode <= xkb.scanCodeOf("/"); ++scanCode)
            QCOMPARE(KeyboardLayout::american().labelAt(scanCode), xkb.labelAt(scanCode));
        QCOMPARE(placeOf('W'), 25);
    }

    void punctuationStandsForALetterOnlyWhereTheLayoutLacksIt()
    {
#ifdef Q_OS_WIN
        QSKIP("Windows has no XKB to give a layout by its name.");
#endif
        QCOMPARE(KeyboardLayout("gr").latinKey(Qt::Key_Semicolon, placeOf('Q')), Qt::Key_Q);
        QCOMPARE(KeyboardLayout("fr").latinKey(Qt::Key_Comma, placeOf('M')), Qt::Key_Comma);
    }

    void restartNeverGetsWhatWorksTheMenus()
    {
        VERIFY_CONTAINS(refusalOf(PlayAction::Restart, PadButton::B), "menus");
        VERIFY_CONTAINS(refusalOf(PlayAction::Restart, PhysicalKey{"Return"}), "menus");
        ControlMap controls = defaultControls();
        bindKey(controls, PlayAction::Up, KeySlot::First, PhysicalKey{"R"});
        bindButton(controls, PlayAction::Confirm, PadButton::Back);
        QCOMPARE(controls[int(PlayAction::Restart)], ActionControls{PlayAction::Restart});
    }

    void menusTakeBoundKeysBeforeTheOnesThatAlwaysWork()
    {
        ControlMap controls = defaultControls();
        bindKey(controls, PlayAction::Up, KeySlot::First, PhysicalKey{"Down"});
        bindButton(controls, PlayAction::Focus, PadButton::A);
        QCOMPARE(menuCommandOf(controls, PhysicalKey{"Down"}), MenuCommand::Up);
        QCOMPARE(menuCommandOf(controls, PhysicalKey{"Enter"}), MenuCommand::Confirm);
        QCOMPARE(menuCommandOf(controls, PadButton::A), MenuCommand::Confirm);
        QCOMPARE(menuCommandOf(controls, PadButton::StickLeft), MenuCommand::Left);
    }
};

GLOAM_SUITE(ControlMapTest)

} // namespace gloam

#include "control_map_test.moc"
