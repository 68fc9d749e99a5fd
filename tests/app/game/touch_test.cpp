#include "app/game/loop/hud.h"
#include "core/barrage/barrage.h"
#include "core/files/replay_file.h"
#include "tests/app/game/game_rig.h"
#include "tests/support/fights.h"

namespace gloam {

using test::GameRig;

class TouchTest : public QObject {
    Q_OBJECT

    static QPoint thumbButton(const GameRig& rig, Control control)
    {
        const List<TouchControls::Button> buttons = TouchControls::buttonsFor(rig.world(), rig.game().stage());
        return test::positionOnPage(*rig.window,
                                    std::ranges::find(buttons, control, &TouchControls::Button::control)->centre);
    }

    static void push(const GameRig& rig, int finger, QPoint from, QPoint by)
    {
        rig.game().followTouch(finger, TouchPhase::Begin, fromQt(QPointF(from)));
        rig.game().followTouch(finger, TouchPhase::Move, fromQt(QPointF(from + by)));
    }

private Q_SLOTS:
    void fingersAloneWinALevelOnAPhoneAndTheReplayHolds()
    {
        for (const QSize size : {QSize(390, 844), QSize(844, 390)}) {
            const GameRig rig(test::walkToTheExit());
            rig.window->resize(size);
            QTRY_COMPARE(rig.window->windowHandle()->size(), size);
            rig.tap("Start");
            rig.tap("Pause");
            rig.tap("Resume");
            rig.touch().press(0, {100, 300}).commit(false);
            rig.touch().move(0, {150, 305}).commit(false);
            rig.wait(130);
            QCOMPARE(rig.screen(), "Victory");
            rig.touch().release(0, {150, 305}).commit(false);
            QCOMPARE(rig.screen(), "Victory");

            Warnings warnings;
            const PlayableLevel level = openPlayable(rig.levelPath);
            Playback playback(level.level, level.walls,
                              openReplay(rig.game().replayPath(level.hashes, KeptRun::Last), warnings));
            playback.runTo(1000);
            QCOMPARE(playback.world().outcome(), Outcome::Won);
            QCOMPARE(playback.world().player()->at, rig.playerAt());
        }
    }

    void aSmallPushIsSlowAndTheStickFollowsALongOne()
    {
        const GameRig rig(test::emptyField());
        rig.tap("Start");
        push(rig, 1, {100, 300}, {0, 14});
        rig.wait(1);
        QVERIFY(rig.world().player()->isFocused && rig.playerAt().y > 2000);
        rig.game().followTouch(1, TouchPhase::Move, {400, 314});
        rig.game().followTouch(1, TouchPhase::Move, {320, 314});
        const Vec2 before = rig.playerAt();
        rig.wait(1);
        QCOMPARE(rig.playerAt() - before, (Vec2{-8, 0}));
        rig.game().followTouch(1, TouchPhase::Cancel, {});
        rig.wait(1);
        QCOMPARE(rig.playerAt() - before, (Vec2{-8, 0}));
    }

    void otherFingersShootBombAndAimWhileOneSteers()
    {
        test::Scene scene = test::emptyField();
        QCOMPARE(
            TouchControls::buttonsFor(World(scene, indexWalls(scene)), {{390, 844}, Framing::Hud, {{0, 0}, {9, 9}}})
                .size(),
            1);
        scene.tokens[0].shot = scene.addPattern(test::every(5, test::shot(-90, 1)));
        scene.rules.bombs = 3;
        Light& torch = scene.addLight({}, 200);
        torch.follow = Follow::Player;
        torch.aim = TorchAim::Pointer;
        const GameRig rig(scene);
        rig.tap("Start");
        push(rig, 101, {100, 300}, {50, 0});
        push(rig, 102, thumbButton(rig, Control::Fire), {});
        push(rig, 103, {500, 200}, {-30, 0});
        rig.tapAt(thumbButton(rig, Control::Bomb));
        rig.wait(10);
        QCOMPARE(rig.playerAt(), (Vec2{2080, 2000}));
        QCOMPARE(rig.world().shots()->bullets().size(), 2);
        QCOMPARE(rig.world().player()->bombs, 2);
        QCOMPARE(rig.world().player()->aim, 180);
    }

    void anUnarmedPlayerHasAButtonForAsLongAsThereIsDialogue()
    {
        const Step line{.kind = StepKind::Say, .ticks = {"9999"}, .text = "Halt!"};
        const GameRig rig{Level(test::Fight({{.steps = {line, line}}}))};
        const auto buttonCount = [&] { return TouchControls::buttonsFor(rig.world(), rig.game().stage()).size(); };
        rig.tap("Start");
        rig.wait(5);
        for (int spoken = 0; spoken < 2; ++spoken) {
            QVERIFY(lineSpoken(rig.world()));
            QCOMPARE(buttonCount(), 2);
            rig.tapAt(thumbButton(rig, Control::Fire));
            rig.wait(5);
        }
        QVERIFY(!lineSpoken(rig.world()));
        QCOMPARE(buttonCount(), 1);
    }

    void aDragScrollsAMenuAndChoosesNothing()
    {
        const GameRig rig(test::gameOf(List<Level>(40, test::emptyField())));
        rig.tap("Levels");
        const QPoint card = rig.scrollTo("Level 1");
        push(rig, 1, card, {0, -100});
        rig.game().followTouch(1, TouchPhase::End, {});
        QCOMPARE(rig.screen(), "Levels");
        QCOMPARE(rig.scrollTo("Level 1"), card);
        push(rig, 1, card, {0, -100});
        QVERIFY(std::abs(rig.game().screen()->scroll() * rig.game().stage().scale - 100) < 0.01);
    }
};

GLOAM_SUITE(TouchTest)

} // namespace gloam

#include "touch_test.moc"
