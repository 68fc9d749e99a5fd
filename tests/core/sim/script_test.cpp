#include "core/base/angles.h"
#include "tests/support/errors.h"
#include "tests/support/patterns.h"
#include "tests/support/suite.h"

namespace gloam {

using test::errorFrom;
using test::patternsOf;
using test::rounded;
using test::Volley;

class ScriptTest : public QObject {
    Q_OBJECT

    /// A bullet that stays where `x` says, and so shows the value of that expression.
    static std::string mark(const std::string& x) { return "{'do': 'fire', 'speed': 0, 'x': '" + x + "'}"; }
    static std::string bulletThat(const std::string& steps) { return "{'do': 'fire', 'steps': [" + steps + "]}"; }

private Q_SLOTS:
    void aBulletMovesOnItsFirstTickAndRunsItsStepsOnTheNext()
    {
        Volley volley(bulletThat("{'do': 'turn', 'angle': 90}"));
        QCOMPARE(rounded(volley.after(1)), "2,0");
        QCOMPARE(rounded(volley.after(1)), "2,2");
    }

    void fractionsOfAWaitAddUp()
    {
        Volley volley("{'do': 'repeat', 'steps': [{'do': 'fire'}, {'do': 'wait', 'ticks': 0.6}]}");
        QCOMPARE(volley.after(3).size(), 5);
        QCOMPARE(volley.after(2997).size(), 5000);
    }

    void repeatsCountFromZeroAndMayRunNothing()
    {
        const std::string inner = "{'do': 'repeat', 'times': 'row', 'steps': [" + mark("10 * row + i") + "]}";
        QCOMPARE(rounded(Volley("{'do': 'repeat', 'times': 3, 'counter': 'row', 'steps': [" + inner + "]}").after(1)),
                 "10,0 20,0 21,0");
        QCOMPARE(Volley("{'do': 'repeat', 'times': '0.29 * 100', 'steps': [{'do': 'fire'}]}").after(1).size(), 29);
    }

    void aCallTakesArgumentsAndComesBack()
    {
        const Patterns patterns = patternsOf(
            "{'main': {'params': {'n': 7}, 'steps': [{'do': 'call', 'pattern': 'pair', 'params': {'z': 'n + 1'}}, "
            "{'do': 'call', 'pattern': 'pair'}, {'do': 'call', 'pattern': 'missing'}, " +
            mark("n + 100 * tick") + "]}, 'pair': {'params': {'a': '2 * z', 'z': 1}, 'steps': [" + mark("a") +
            ", {'do': 'wait'}]}}");
        QCOMPARE(rounded(Volley(patterns, "main").after(5)), "16,0 2,0 207,0");
    }

    void anEmitterHasItsOwnValuesAndDirection()
    {
        Barrage barrage(patternsOf("{'p': {'params': {'fast': '2 * slow', 'slow': 1}, "
                                   "'steps': [{'do': 'fire', 'aim': 'self', 'speed': 'fast'}]}}"),
                        Tuning::of(Difficulty::Lunatic), 1);
        barrage.start("p", {{"slow", {"1 + difficulty"}}, {"unknown", {"9"}}}, {10, 10}, 90);
        QVERIFY(!barrage.isRunning(barrage.start("missing", {}, {})));
        barrage.step({});
        QCOMPARE(rounded(barrage.bullets().places()), "10,16");
    }

    void branchesRunSideBySideAndAreWaitedFor()
    {
        const auto branch = [](const std::string& ticks) -> std::string {
            return "{'do': 'group', 'steps': [{'do': 'wait', 'ticks': " + ticks + "}, " + mark("tick") + "]}";
        };
        Volley volley("{'do': 'parallel', 'steps': [" + branch("5") + ", " + branch("3") + "]}, " + mark("-tick"));
        QCOMPARE(rounded(volley.after(6)), "3,0 5,0 -5,0");
        QVERIFY(!volley.barrage.isRunning(volley.source));
    }

    void aBulletKeepsTheVariablesThatItWasFiredWith()
    {
        const std::string ring = "{'do': 'fire', 'shape': 'ring', 'count': 2, 'speed': 0, 'steps': [" +
                                 mark("n + 10 * i + index") + ", {'do': 'vanish'}]}";
        Volley volley("{'do': 'set', 'values': {'n': 0}}, {'do': 'repeat', 'times': 2, 'steps': ["
                      "{'do': 'set', 'values': {'n': 'n + 100'}}, " +
                      ring + "]}");
        QCOMPARE(rounded(volley.after(2)), "100,0 101,0 210,0 211,0");
    }

    void mutedStepsDoNothing()
    {
        Volley volley("{'do': 'set', 'muted': true, 'values': {'n': 5}}, {'do': 'wait', 'muted': true}, " +
                      mark("n + 1"));
        QCOMPARE(rounded(volley.after(1)), "1,0");
    }

    void changesFollowTheirCurves_data()
    {
        QTest::addColumn<QString>("velocity"); // five ticks after the step
        QTest::newRow("'speed', 'speed': 4, 'ticks': 10") << "3,0";
        QTest::newRow("'speed', 'speed': 4, 'ticks': 10, 'easing': 'out'") << "3.5,0";
        QTest::newRow("'speed', 'speed': 4, 'base': 'self', 'ticks': 2") << "6,0";
        QTest::newRow("'speed', 'speed': 0.5, 'per_tick': true") << "4.5,0";
        QTest::newRow("'speed', 'speed': 1e300") << "1000,0";
        QTest::newRow("'turn', 'angle': 270, 'ticks': 10") << "1.41,-1.41";
        QTest::newRow("'turn', 'angle': 270, 'aim': 'self', 'ticks': 10") << "-1.41,1.41";
        QTest::newRow("'turn', 'angle': 30, 'per_tick': true, 'ticks': 3") << "0,2";
        QTest::newRow("'turn', 'aim': 'player'") << "-0.01,2";
        QTest::newRow("'accelerate', 'y': 4, 'ticks': 10") << "2,2";
        QTest::newRow("'accelerate', 'x': -1, 'y': 0.1, 'per_tick': true") << "-3,0.5";
    }

    void changesFollowTheirCurves()
    {
        QFETCH(QString, velocity);
        Volley volley(bulletThat("{'do': " + std::string(QTest::currentDataTag()) + '}'));
        volley.after(7);
        QCOMPARE(toQt(rounded({volley.barrage.bullets().velocity(0)})), velocity);
    }

    void aLongCurveKeepsItsCourseWhileItsScriptSleepsOrMoves()
    {
        // The short-lived scripts make the table close its gaps many times under the curving one.
        Volley volley(bulletThat("{'do': 'turn', 'angle': 0.7, 'per_tick': true}") +
                      ", {'do': 'repeat', 'steps': [{'do': 'fire', 'lifetime': 0, 'hold': 1}, {'do': 'wait'}]}");
        Vec2 expected{2, 0};
        for (int turns = 0; turns < 1999; ++turns)
            expected += heading(0.7 * turns) * 2;
        QVERIFY(distance(volley.after(2000).first(), expected) < 0.01);
    }

    void aBulletAimsTrueFromEverySide()
    {
        Volley volley("{'do': 'fire', 'shape': 'ring', 'count': 720, 'origin': 'player', 'offset': 9, 'speed': 1, "
                      "'steps': [{'do': 'turn', 'aim': 'player'}, {'do': 'speed', 'speed': 10}]}");
        for (const Vec2 place : volley.after(2))
            QVERIFY(distance(place, volley.around.player) < 1e-4);
    }

    void shotsCanGoOnFromTheLast()
    {
        Volley volley("{'do': 'repeat', 'times': 3, 'steps': [{'do': 'fire', 'aim': 'last', 'angle': 90, "
                      "'base': 'last', 'speed': 1}]}");
        QCOMPARE(rounded(volley.after(1)), "0,1 -2,0 0,-3");
    }

    void anEmitterMovesUnderItsOwnStepsAndWithItsOwner()
    {
        Volley volley("{'do': 'speed', 'speed': 3}, {'do': 'wait', 'ticks': 4}, " + mark("0"));
        volley.barrage.place(volley.source, {0, 50});
        QCOMPARE(rounded(volley.after(5)), "12,50");
    }

    void aPausedSourceWaitsAndAStoppedOneLeavesItsBullets()
    {
        Volley volley("{'do': 'repeat', 'steps': [" + mark("tick") + ", {'do': 'wait', 'ticks': 5}]}");
        volley.barrage.setPaused(volley.source, true);
        QCOMPARE(rounded(volley.after(12)), "");
        volley.barrage.setPaused(volley.source, false);
        volley.after(6);
        volley.barrage.stop(volley.source);
        QCOMPARE(rounded(volley.after(30)), "12,0 17,0");
    }

    void aVanishedBulletTakesItsBranchesWithIt()
    {
        Volley volley(bulletThat("{'do': 'parallel', 'steps': [{'do': 'repeat', 'steps': [" + mark("0") +
                                 ", {'do': 'wait'}]}, {'do': 'group', 'steps': [{'do': 'wait'}, {'do': 'vanish'}]}]}"));
        QCOMPARE(rounded(volley.after(20)), "2,0 4,0");
    }

    void aPatternMayCallItselfForEverInBoundedMemory()
    {
        Volley volley("{'do': 'fire', 'lifetime': 3, 'steps': [{'do': 'wait', 'ticks': 99}]}, {'do': 'wait'}, "
                      "{'do': 'call', 'pattern': 'main'}");
        QCOMPARE(volley.after(20'000).size(), 3);
        QVERIFY(volley.barrage.bytes() < 20'000);
    }

    void aRunawayIsNamed_data()
    {
        QTest::addColumn<QString>("cause");
        QTest::newRow("{'do': 'repeat'}") << "needs a wait";
        QTest::newRow("{'do': 'call', 'pattern': 'main'}") << "needs a wait";
        QTest::newRow("{'do': 'call', 'pattern': 'main'}, {'do': 'wait'}") << "needs a wait";
        QTest::newRow("{'do': 'wait'}, {'do': 'fire', 'speed': '1 / (tick - 1)'}")
            << "tick 1: steps[1].speed is not a finite number";
    }

    void aRunawayIsNamed()
    {
        QFETCH(QString, cause);
        const std::string failure = errorFrom([] { Volley(QTest::currentDataTag()).after(2); });
        VERIFY_CONTAINS(failure, "“main”");
        VERIFY_CONTAINS(failure, cause);
    }

    void aScriptJustInsideTheLimitOnStepsRuns()
    {
        Volley volley("{'do': 'repeat', 'times': 9999000, 'steps': [{'do': 'wait', 'ticks': 0}]}, {'do': 'fire'}");
        QCOMPARE(volley.after(1).size(), 1);
    }

    void shotsPastTheLimitAreDroppedWithOneWarning()
    {
        Volley volley("{'do': 'fire', 'shape': 'ring', 'count': 1000000}, {'do': 'wait'}, {'do': 'fire'}");
        volley.after(1);
        QVERIFY(volley.barrage.warnings().isEmpty());
        QCOMPARE(volley.after(1).size(), 1'000'000);
        QCOMPARE(volley.barrage.warnings().size(), 1);
    }
};

GLOAM_SUITE(ScriptTest)

} // namespace gloam

#include "script_test.moc"
