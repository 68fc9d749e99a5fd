#include "app/game/controls_screen.h"
#include "tests/app/game/game_rig.h"

namespace gloam {

using test::GameRig;

class SettingsScreenTest : public QObject {
    Q_OBJECT

    static std::string note(const GameRig& rig) { return dynamic_cast<ControlsScreen&>(*rig.game().screen()).note(); }

    static void openControls(const GameRig& rig)
    {
        rig.choose("Settings");
        rig.choose("Controls");
    }

private Q_SLOTS:
    void eachSettingIsSavedAndThePausedRunWaits()
    {
        const GameRig rig(test::emptyField());
        rig.choose("Start");
        rig.wait(10);
        rig.type({Qt::Key_Escape});
        rig.choose("Settings");
        rig.type({Qt::Key_Right, Qt::Key_Down, Qt::Key_Left, Qt::Key_Down, Qt::Key_Right, Qt::Key_Right});
        rig.choose("Reduced flashing: Off");
        rig.choose("Language: As the system");
        rig.wait(10);
        const Settings saved = SharedSettings(rig.folder / "settings.json").current();
        QCOMPARE(saved.difficulty, Difficulty::Lunatic);
        QCOMPARE(saved.volume, 65);
        QCOMPARE(saved.musicVolume, 80);
        QVERIFY(saved.reducedFlashing);
        QCOMPARE(saved.language, Language::English);
        rig.type({Qt::Key_Escape});
        QCOMPARE(rig.screen(), "Paused");
        QCOMPARE(rig.world().tick(), 10);
    }

    void aKeyThatIsBoundSteersAndIsTakenFromItsFormerAction()
    {
        const GameRig rig(test::emptyField());
        openControls(rig);
        rig.type({Qt::Key_Return, Qt::Key_R});
        QCOMPARE(rig.litButton(), "Move up: R");
        QCOMPARE(note(rig), "R was taken from “Restart”, which now has no key.");
        rig.type({Qt::Key_Escape, Qt::Key_Escape});
        rig.choose("Start");
        rig.hold(Qt::Key_R, 2);
        QCOMPARE(rig.playerAt(), (Vec2{2000, 1984}));
    }

    void bindingCanBeGivenUpRefusedClearedAndUndone()
    {
        const GameRig rig(test::emptyField());
        openControls(rig);
        rig.type({Qt::Key_Return, Qt::Key_Escape, Qt::Key_Return, Qt::Key_F11});
        VERIFY_CONTAINS(note(rig), "full screen");
        QVERIFY(!rig.window->isFullScreen());
        rig.type({Qt::Key_Return});
        rig.wait(8 * ticksPerSecond);
        rig.type({Qt::Key_J});
        QCOMPARE(rig.litButton(), "Move up: ↑");
        rig.type({Qt::Key_Delete});
        QVERIFY(!rig.settings.current().controls.first().key);
        rig.click("Restore default controls");
        QCOMPARE(rig.settings.current().controls, defaultControls());
    }
};

GLOAM_SUITE(SettingsScreenTest)

} // namespace gloam

#include "settings_screen_test.moc"
