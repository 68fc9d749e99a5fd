#include "core/barrage/barrage.h"
#include "core/sim/lights.h"
#include "tests/app/game/game_rig.h"
#include "tests/support/keys.h"
#include "tests/support/suite.h"

namespace gloam {

using test::GameRig;
using test::NativeKey;

class GameInputTest : public QObject {
    Q_OBJECT

    static void bindInSettings(GameRig& rig, PlayAction action, const PhysicalKey& key)
    {
        rig.settings.change([=](Settings& settings) { bindKey(settings.controls, action, KeySlot::First, key); });
    }

    /// How far the player goes in the next tick.
    static Vec2 nextMove(const GameRig& rig)
    {
        const Vec2 before = rig.playerAt();
        rig.wait(1);
        return rig.playerAt() - before;
    }

private Q_SLOTS:
    void aKeyReleasedInAnotherWindowDoesNotStick()
    {
        const GameRig rig(test::emptyField());
        rig.choose("Start");
        QTest::keyPress(rig.window.get(), Qt::Key_Right);
        QCOMPARE(nextMove(rig), (Vec2{8, 0}));
        QWidget other;
        other.show();
        QVERIFY(QTest::qWaitForWindowActive(&other, test::patience));
        QCOMPARE(rig.screen(), "Paused");
        QTest::keyRelease(&other, Qt::Key_Right);
        rig.window->open();
        QVERIFY(QTest::qWaitForWindowActive(rig.window.get(), test::patience));
        rig.choose("Resume");
        QCOMPARE(nextMove(rig), Vec2());
    }

    void aKeyReleasedOrTappedWhilePausedDoesNotMoveThePlayer()
    {
        const GameRig rig(test::emptyField());
        rig.choose("Start");
        QTest::keyPress(rig.window.get(), Qt::Key_Right);
        rig.type({Qt::Key_P, Qt::Key_Down});
        QTest::keyRelease(rig.window.get(), Qt::Key_Right);
        rig.type({Qt::Key_P});
        QCOMPARE(nextMove(rig), Vec2());
    }

    void tapsBetweenTwoTicksShootAndBombOnce()
    {
        test::Scene scene = test::emptyField();
        scene.tokens[0].shot = scene.addPattern(test::every(5, test::shot(-90, 1)));
        scene.rules.bombs = 3;
        const GameRig rig(scene);
        rig.choose("Start");
        rig.type({Qt::Key_Z, Qt::Key_X});
        rig.wait(20);
        QCOMPARE(rig.world().shots()->bullets().size(), 1);
        QCOMPARE(rig.world().player()->bombs, 2);
    }

    void aTapBetweenTwoTicksMovesOnce()
    {
        const GameRig rig(test::emptyField());
        rig.choose("Start");
        rig.type({Qt::Key_A});
        QCOMPARE(nextMove(rig), (Vec2{-8, 0}));
        QCOMPARE(nextMove(rig), Vec2());
    }

    void aKeyThatComesUpUnderAnotherNameIsReleased()
    {
        GameRig rig(test::emptyField());
        bindInSettings(rig, PlayAction::Left, {"1", 10});
        rig.choose("Start");
        NativeKey{Qt::Key_1, 10}.press(*rig.window);
        QCOMPARE(nextMove(rig), (Vec2{-8, 0}));
        NativeKey{Qt::Key_Exclam, 10}.release(*rig.window);
        QCOMPARE(nextMove(rig), Vec2());
    }

    void eitherShiftFocusesUntilBothAreUp()
    {
        const GameRig rig(test::emptyField());
        rig.choose("Start");
        const auto isFocusedAfter = [&](int scanCode, QEvent::Type type) {
            NativeKey{Qt::Key_Shift, scanCode}.send(*rig.window, type);
            rig.wait(1);
            return rig.world().player()->isFocused;
        };
        QVERIFY(isFocusedAfter(62, QEvent::KeyPress));
        QVERIFY(isFocusedAfter(50, QEvent::KeyPress));
        QVERIFY(isFocusedAfter(62, QEvent::KeyRelease));
        QVERIFY(!isFocusedAfter(50, QEvent::KeyRelease));
    }

    void reboundKeysAndTheArrowsBothWorkTheMenusAfterARestart()
    {
        GameRig rig(test::emptyField());
        bindInSettings(rig, PlayAction::Up, PhysicalKey::placedLike('I'));
        bindInSettings(rig, PlayAction::Down, PhysicalKey::placedLike('K'));
        SharedSettings restarted(rig.folder / "settings.json");
        GameWindow game(restarted, rig.devices, {}, rig.dataFolder);
        for (const Qt::Key key : {Qt::Key_K, Qt::Key_K, Qt::Key_Down, Qt::Key_Down, Qt::Key_I})
            QTest::keyClick(&game, key);
        QCOMPARE(game.accessibleDescription(), "Settings");
    }

    void heldKeysDoNothingInTheGameOverMenu_data()
    {
        QTest::addColumn<int>("key");
        QTest::addColumn<bool>("isFlagged");
        QTest::newRow("Enter") << int(Qt::Key_Return) << true;
        QTest::newRow("Enter, not flagged") << int(Qt::Key_Return) << false;
        QTest::newRow("Down, not flagged") << int(Qt::Key_Down) << false;
    }

    void heldKeysDoNothingInTheGameOverMenu()
    {
        QFETCH(int, key);
        QFETCH(bool, isFlagged);
        const GameRig rig(test::underFire());
        rig.choose("Start");
        NativeKey{key, 200, 1}.press(*rig.window);
        for (quint64 time = 2; time < 200; ++time) {
            const NativeKey repeat{key, 200, time, isFlagged};
            repeat.release(*rig.window);
            repeat.press(*rig.window);
            rig.wait(2);
        }
        QCOMPARE(rig.screen(), "Game over");
        QCOMPARE(rig.litButton(), "Play again");
        QCOMPARE(rig.savedScores().scores.size(), 1);
        NativeKey{key, 200, 300}.release(*rig.window);
        NativeKey{Qt::Key_Return, 36, 301}.press(*rig.window);
        QCOMPARE(rig.screen(), "Playing");
    }

    void aDoubleClickDoesNotFallThroughToTheNextScreen()
    {
        const GameRig rig(test::gameOf({test::emptyField(), test::walkToTheExit()}));
        rig.click("Levels");
        const QPoint card = test::positionOnPage(*rig.window, rig.game().screen()->buttons()[0].box.centre());
        QTest::mouseDClick(rig.window.get(), Qt::LeftButton, {}, card);
        QCOMPARE(rig.screen(), "Levels");
    }

    void theMouseAimsTheTorchOnceItMoves()
    {
        test::Scene scene = test::walkToTheExit();
        Light& torch = scene.addLight({}, 200);
        torch.follow = Follow::Player;
        torch.aim = TorchAim::Pointer;
        const GameRig rig(scene);
        rig.choose("Start");
        rig.hold(Qt::Key_Up, 12);
        QCOMPARE(torchDirection(scene, *rig.world().player()), 270);
        test::movePointerTo(*rig.window, test::positionOf(*rig.window, rig.playerAt() + Vec2{150, 150}));
        rig.wait(1);
        QCOMPARE(torchDirection(scene, *rig.world().player()), 45);
    }

    void theCameraGlidesBetweenTicks()
    {
        const GameRig rig(test::emptyField());
        rig.choose("Start");
        QTest::keyPress(rig.window.get(), Qt::Key_Right);
        rig.wait(3);
        for (int frame = 0; frame < 20; ++frame) {
            const double before = rig.game().stage().camera.origin.x;
            rig.game().advance(std::chrono::nanoseconds(std::nano::den / 144));
            QVERIFY(std::abs(rig.game().stage().camera.origin.x - before - 8.0 * 60 / 144) < 1e-3);
        }
    }

    void anyFrameRateGivesSixtyTicksASecond()
    {
        for (const int rate : {10, 30, 59, 60, 75, 144, 360}) {
            TickClock clock;
            int ticks = 0;
            for (int frame = 0; frame < 100 * rate; ++frame)
                ticks += clock.advance(std::chrono::nanoseconds(std::nano::den / rate + 1));
            QCOMPARE(ticks, 6000);
        }
        QCOMPARE(TickClock().advance(std::chrono::hours(8)), 15); // a computer that slept
    }
};

GLOAM_SUITE(GameInputTest)

} // namespace gloam

#include "game_input_test.moc"
