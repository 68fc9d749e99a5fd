#include "app/desktop/app_host.h"
#include "app/desktop/settings/settings_dialog.h"
#include "editor/document/document.h"
#include "tests/app/game/game_rig.h"
#include "tests/support/suite.h"

#include <QApplication>

#include <SDL.h>

namespace gloam {

using test::GameRig;

/// Plugged in for as long as it lives.
class VirtualPad {
public:
    explicit VirtualPad(Gamepads& gamepads)
        : m_gamepads(gamepads),
          m_index(SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX,
                                            SDL_CONTROLLER_BUTTON_MAX, 0)),
          m_joystick(SDL_JoystickOpen(m_index))
    {
        for (const int trigger : {SDL_CONTROLLER_AXIS_TRIGGERLEFT, SDL_CONTROLLER_AXIS_TRIGGERRIGHT})
            SDL_JoystickSetVirtualAxis(m_joystick, trigger, SDL_JOYSTICK_AXIS_MIN); // at rest
        m_gamepads.poll();
    }
    ~VirtualPad()
    {
        SDL_JoystickClose(m_joystick);
        SDL_JoystickDetachVirtual(m_index);
        m_gamepads.poll();
    }
    Q_DISABLE_COPY_MOVE(VirtualPad)

    void set(PadButton button, bool isDown)
    {
        SDL_JoystickSetVirtualButton(m_joystick, int(button), isDown);
        m_gamepads.poll();
    }
    void tap(std::initializer_list<PadButton> buttons)
    {
        for (const PadButton button : buttons) {
            set(button, true);
            set(button, false);
        }
    }
    void tilt(SDL_GameControllerAxis axis, double fraction)
    {
        SDL_JoystickSetVirtualAxis(m_joystick, axis, Sint16(fraction * SDL_JOYSTICK_AXIS_MAX));
        m_gamepads.poll();
    }

private:
    Gamepads& m_gamepads;
    int m_index;
    SDL_Joystick* m_joystick;
};

class GamepadsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aPadPluggedInLaterWinsALevelAlone()
    {
        const GameRig rig(test::walkToTheExit());
        VirtualPad pad(rig.devices->gamepads);
        pad.tap({PadButton::Down, PadButton::A});
        QCOMPARE(rig.screen(), "Walk");
        pad.tap({PadButton::B, PadButton::A, PadButton::Start});
        QCOMPARE(rig.screen(), "Paused");
        pad.tap({PadButton::Start});

        pad.tilt(SDL_CONTROLLER_AXIS_LEFTY, 0.2); // a worn stick
        pad.tilt(SDL_CONTROLLER_AXIS_LEFTX, 1);
        pad.set(PadButton::RightShoulder, true);
        rig.wait(10);
        QVERIFY(distance(rig.playerAt(), {132, 200}) < 0.01);
        pad.set(PadButton::RightShoulder, false);
        rig.wait(130);
        QCOMPARE(rig.screen(), "Victory");
    }

    void usingAPadKeepsTheScreenAwakeUntilTheGameCloses()
    {
        {
            const GameRig rig(test::emptyField());
            VirtualPad pad(rig.devices->gamepads);
            QVERIFY(SDL_IsScreenSaverEnabled());
            pad.tap({PadButton::A});
            QVERIFY(!SDL_IsScreenSaverEnabled());
        }
        QVERIFY(SDL_IsScreenSaverEnabled());
    }

    void unpluggingPausesAndLetsGo()
    {
        const GameRig rig(test::emptyField());
        rig.choose("Start");
        {
            VirtualPad pad(rig.devices->gamepads);
            pad.set(PadButton::Right, true);
            rig.wait(2);
        }
        QCOMPARE(rig.screen(), "Paused");
        rig.choose("Resume");
        rig.wait(5);
        QCOMPARE(rig.playerAt(), (Vec2{2016, 2000}));
    }

    void theRightStickAimsTheTorch()
    {
        test::Scene scene = test::emptyField();
        Light& torch = scene.addLight({}, 200);
        torch.follow = Follow::Player;
        torch.aim = TorchAim::Pointer;
        const GameRig rig(scene);
        VirtualPad pad(rig.devices->gamepads);
        pad.tap({PadButton::A});
        pad.tilt(SDL_CONTROLLER_AXIS_RIGHTX, -1);
        rig.wait(1);
        QCOMPARE(rig.world().player()->aim, 180);
    }

    void aPadAloneWorksTheGamesSettings()
    {
        using enum PadButton;
        const GameRig rig(test::emptyField());
        VirtualPad pad(rig.devices->gamepads);
        pad.tap({Down, Down, Down, A, Left, Down, Right, Down, Down, Down, A});
        QCOMPARE(rig.settings.current().difficulty, Difficulty::Easy);
        QCOMPARE(rig.settings.current().volume, 75);
        QVERIFY(rig.settings.current().reducedFlashing);

        pad.tap({Down, Down, A, Right, Right, Down, Down, Down, Down, A});
        pad.tilt(SDL_CONTROLLER_AXIS_TRIGGERRIGHT, 1);
        QCOMPARE(actionOf(rig.settings.current().controls, RightTrigger), PlayAction::Focus);
        pad.tap({B, B});
        QCOMPARE(rig.screen(), "Main menu");
    }

    void aPadAloneWorksTheSettingsDialog()
    {
        using enum PadButton;
        GameRig rig(test::emptyField());
        VirtualPad pad(rig.devices->gamepads);
        auto* dialog = new SettingsDialog(rig.settings, rig.window.get());
        dialog->open();
        QTRY_VERIFY_WITH_TIMEOUT(QApplication::activeWindow() == dialog, test::patience);
        pad.tap({Down, A, Down, Down, Down, Right, Down, Down, Down, A});
        QCOMPARE(rig.settings.current().difficulty, Difficulty::Easy);
        QCOMPARE(rig.settings.current().volume, 75);
        QVERIFY(rig.settings.current().reducedFlashing);

        pad.tap({RightShoulder, Down, Right, Right, Down, Down, Down, Down, A});
        pad.tilt(SDL_CONTROLLER_AXIS_TRIGGERRIGHT, 1);
        QCOMPARE(actionOf(rig.settings.current().controls, RightTrigger), PlayAction::Focus);
        pad.tap({B});
        QVERIFY(!dialog->isVisible());
    }

    void theEditorRunsSdlOnlyDuringAPlaytest()
    {
        const test::Folder folder;
        SharedSettings settings(folder / "settings.json");
        AppHost host(settings);
        const Document document(test::emptyField());
        QCOMPARE(SDL_WasInit(0), 0U);
        std::unique_ptr<PlaytestView> playtest(host.createPlaytest(document, {}, nullptr));
        QVERIFY(SDL_WasInit(SDL_INIT_GAMECONTROLLER) != 0);
        QCOMPARE(SDL_WasInit(SDL_INIT_AUDIO), 0U);
        playtest.reset();
        QCOMPARE(SDL_WasInit(0), 0U);
    }
};

GLOAM_SUITE(GamepadsTest)

} // namespace gloam

#include "gamepads_test.moc"
