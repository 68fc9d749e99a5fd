#include "app/game/loop/firework_show.h"
#include "tests/app/game/game_rig.h"
#include "tests/support/suite.h"
#include "tests/support/widgets.h"

#include <QDialog>

namespace gloam {

using test::GameRig;

class GameTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void keysLeadFromTheStartToGameOverAndBack()
    {
        const GameRig rig(test::underFire());
        QCOMPARE(rig.screen(), "Main menu");
        rig.type({Qt::Key_Return});
        QCOMPARE(rig.screen(), "Playing");
        rig.wait(300);
        QCOMPARE(rig.screen(), "Game over");
        QCOMPARE(rig.savedScores().best()->points, double(rig.world().player()->score));
        QVERIFY(!rig.savedScores().cleared);
        rig.choose("Main menu");
        rig.choose("Quit");
        QVERIFY(!rig.window->isVisible());
    }

    void keysLeadFromTheStartToVictoryOnTheChosenDifficulty()
    {
        const GameRig rig(test::walkToTheExit());
        rig.type({Qt::Key_Down, Qt::Key_Down, Qt::Key_Left});
        QCOMPARE(rig.litButton(), "Difficulty: Easy");
        rig.choose("Start");
        rig.hold(Qt::Key_Right, 130);
        QCOMPARE(rig.screen(), "Victory");
        QVERIFY(rig.savedScores(Difficulty::Easy).cleared);
        QVERIFY(rig.savedScores(Difficulty::Normal).scores.isEmpty());
    }

    void theMouseAloneWinsALevel()
    {
        const GameRig rig(test::walkToTheExit());
        rig.click("Scores and replays");
        rig.click("Play");
        rig.click("Pause");
        QCOMPARE(rig.screen(), "Paused");
        rig.click("Resume");
        QTest::mousePress(rig.window.get(), Qt::LeftButton, {}, test::positionOf(*rig.window, Vec2{300, 200}));
        rig.wait(130);
        QCOMPARE(rig.screen(), "Victory");
    }

    void pauseStopsTimeAndCanEndTheGame()
    {
        const GameRig rig(test::emptyField());
        rig.type({Qt::Key_Return});
        for (const Qt::Key key : {Qt::Key_P, Qt::Key_Escape}) {
            rig.wait(10);
            rig.type({key});
            QCOMPARE(rig.screen(), "Paused");
            rig.wait(50);
            rig.type({key});
        }
        rig.type({Qt::Key_P});
        rig.choose("End the game");
        QCOMPARE(rig.screen(), "Game over");
        QCOMPARE(rig.savedScores().scores.value(0).ticks, 20);
    }

    void aLevelWithNoPlayerCanBeLookedAtAndSetsNoScore()
    {
        const GameRig rig{test::Scene()};
        rig.choose("Start");
        rig.hold(Qt::Key_Right, 20);
        rig.window->grab();
        rig.type({Qt::Key_Escape});
        rig.choose("End the game");
        QCOMPARE(rig.screen(), "Main menu");
        QVERIFY(rig.savedScores().scores.isEmpty());
    }

    void theTitleLaunchesABurstEveryHalfSecondAndAPictureOnAClick()
    {
        const GameRig rig(test::emptyField());
        rig.game().showTitle();
        rig.wait(61);
        QTest::mouseClick(rig.window.get(), Qt::LeftButton, {}, {30, 30});
        List<FireworkKind> kinds;
        for (const Firework& firework : rig.game().screen()->fireworks()->at(0))
            kinds.append(firework.launcher.kind);
        QCOMPARE(kinds, List<FireworkKind>(3, FireworkKind::Burst) + List{FireworkKind::Picture});
    }

    void aMonkeyCannotBreakTheMenus_data()
    {
        QTest::addColumn<int>("seed");
        for (const int seed : {1, 2, 3})
            QTest::addRow("%d", seed) << seed;
    }

    void aMonkeyCannotBreakTheMenus()
    {
        QFETCH(int, seed);
        const GameRig rig(
            test::gameOf({seed % 2 == 1 ? test::underFire() : test::walkToTheExit(), test::emptyField()}));
        const QSize size = std::array{QSize(1024, 576), QSize(390, 844), QSize(844, 390)}[seed - 1];
        rig.window->resize(size);
        constexpr std::array keys{Qt::Key_Up,     Qt::Key_Down,   Qt::Key_Down,   Qt::Key_Left, Qt::Key_Right,
                                  Qt::Key_Return, Qt::Key_Return, Qt::Key_Escape, Qt::Key_P,    Qt::Key_R};
        Random random(seed);
        QSet<QString> visited;
        for (int step = 0; step < 600; ++step) {
            const auto somewhere = [&] {
                return QPoint(1 + random.below(size.width() - 1), 1 + random.below(size.height() - 1));
            };
            const List<ScreenButton> buttons = rig.game().screen()->buttons();
            const int choice = random.below(40);
            if (choice < 28)
                rig.hold(keys[random.below(keys.size())], random.below(3));
            else if (choice < 30)
                rig.tapAt(somewhere());
            else if (choice < 32)
                test::dragAcross(*rig.window, somewhere(), somewhere(), 2);
            else if (choice < 36)
                rig.click(buttons[random.below(int(buttons.size()))].text);
            else if (choice < 39)
                rig.wait(random.below(200));
            else
                rig.window->grab();
            qDeleteAll(rig.window->findChildren<QDialog*>(Qt::FindDirectChildrenOnly));
            QCOMPARE(rig.notice(), "");
            visited << rig.screen();
        }
        QVERIFY2(visited.size() >= 6, qPrintable(visited.values().join(", ")));
        QCOMPARE(ScoreBook(rig.dataFolder).loadProblem(), "");
    }
};

GLOAM_SUITE(GameTest)

} // namespace gloam

#include "game_test.moc"
