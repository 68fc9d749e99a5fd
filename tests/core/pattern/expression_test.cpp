#include "core/base/error.h"
#include "core/pattern/easing.h"
#include "core/pattern/expression.h"
#include "core/pattern/parser.h"
#include "tests/support/errors.h"
#include "tests/support/suite.h"

namespace gloam {

class ExpressionTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    /// Version 1 asked Qt which characters these are.
    void whatWasANameStillIs()
    {
        for (char16_t code = 0x21; code < 0xffff; ++code) {
            const QChar letter(code);
            const std::string name = fromQt(QString(letter) + letter);
            if (letter.isLetter() || letter.isMark() || letter == '_')
                QCOMPARE(test::errorFrom([&] { checkExpression({name + "*2"}, {name}); }), "");
            else if (letter.isNumber())
                QCOMPARE(test::errorFrom([&] { checkExpression({'a' + name}, {'a' + name}); }), "");
        }
    }

    void aFaultIsPlacedByCharactersAndQuotedWhole()
    {
        QCOMPARE(test::errorFrom([] { checkExpression({"花瓣×2"}, {"花瓣"}); }),
                 "expected an operator such as + or *, not “×” (at character 3)");
        VERIFY_CONTAINS(test::errorFrom([] { checkExpression({"３"}); }), "“３” is not a number");
    }

    void aTriplePicksByDifficulty()
    {
        Random random(1);
        const Expression triple{"1 + [2, min(3, 9), [0, 0, 5]] * 2"};
        QCOMPARE(evaluate(triple, Tuning::of(Difficulty::Easy), random), 5);
        QCOMPARE(evaluate(triple, Tuning::of(Difficulty::Normal), random), 7);
        QCOMPARE(evaluate(triple, Tuning::of(Difficulty::Lunatic), random), 11);
        QVERIFY(holdsTest(triple) && standsAlone(triple) && !constantOf(triple));
        QCOMPARE(canonicalFormOf({"[1,2,3.0]"}), canonicalFormOf({"[1, 2, 3]"}));
        QVERIFY(canonicalFormOf({"[1, 2, 3]"}) != canonicalFormOf({"[1, 2, 4]"}));
        for (const char* text : {"[1, 2]", "[1, 2, 3, 4]", "[1, 2, 3"})
            VERIFY_CONTAINS(test::errorFrom([&] { checkExpression({text}); }), "one value for each difficulty");
        VERIFY_CONTAINS(test::errorFrom([&] { checkExpression(triple, {}, Tuning::ofVersion(1)); }), "not “[”");
    }

    void aTripleIsTakenApartAndPutTogether()
    {
        const std::array<Expression, 3> values{{{"1"}, {"min(2, 3)"}, {"[4, 5, 6]"}}};
        QCOMPARE(perDifficulty(values).text, "[1, min(2, 3), [4, 5, 6]]");
        QVERIFY(perDifficulty(Expression{" [1,min(2, 3) , [4, 5, 6]] "}) == values);
        QCOMPARE(perDifficulty({values[1], values[1], values[1]}).text, "min(2, 3)");
        for (const char* text : {"", "[", "7", "[1, 2]", "[1, 2, 3] + [1, 2, 3]", "[1, 2, 3] * 2"})
            QVERIFY2(!perDifficulty(Expression{text}), text);
    }

    void givesItsValue_data()
    {
        QTest::addColumn<double>("value");
        const List<std::pair<const char*, double>> rows{
            {"1 + 2 * 3", 7},
            {"(1 + 2) * 3", 9},
            {"8 - 2 - 1", 5},
            {"7 % 4", 3},
            {"+3", 3},
            {"-(-3)", 3},
            {"2 * -n", -8},
            {"0.3e1", 3},
            {"1e-1+.5", 0.6},
            {" 1 +\n\t4*rank ", 5},
            {"-2 ^ 2", -4},
            {"2 ^ 3 ^ 2", 512},
            {"pow(9, 1.5) + n ^ -1", 27.25},
            {"10 ^ 0.3", std::pow(10, 0.3)},
            {"sin(30) + cos(180) + tan(45)", 0.5},
            {"atan2(1, -1)", 135},
            {"floor(-1.5) + ceil(1.2) + trunc(-1.5) + round(2.5)", 2},
            {"clamp(n, 0, 3) + lerp(10, 20, 0.5) + min(1, 2) + max(1, 2)", 21},
            {"if(n >= 4 && difficulty == 2 || 0, 1, 1 / 0)", 1},
            {"sqrt(n) * abs(-2) * sign(-9)", -4},
            {"pétalas_2", 6},
        };
        for (const auto& [text, value] : rows)
            QTest::newRow(text) << value;
    }

    void givesItsValue()
    {
        QFETCH(double, value);
        Random random;
        const Tuning tuning = Tuning::of(Difficulty::Lunatic);
        const script::Formula formula = script::parseAlone({QTest::currentDataTag()}, tuning, {"n", "pétalas_2"});
        constexpr std::array variables{4.0, 6.0};
        QCOMPARE(formula.value(variables.data(), [&](auto) { return random.unit(); }), value);
    }

    void explainsAFault_data()
    {
        QTest::addColumn<QString>("explanation");
        QTest::newRow("2 * spede") << "unknown name “spede”; did you mean “speed”? (at character 5)";
        QTest::newRow("Rank") << "did you mean “rank”?";
        QTest::newRow("player_x") << "unknown name “player_x”";
        QTest::newRow("sine(3)") << "did you mean “sin”?";
        QTest::newRow("sin 3") << "“sin” is a function";
        QTest::newRow("min(3)") << "must be 2, not 1";
        QTest::newRow("2 * (speed") << "a “)” is missing at the end";
        QTest::newRow("2)") << "closes nothing";
        QTest::newRow("2 +") << "missing at the end";
        QTest::newRow("2 * / 3") << "not “/” (at character 5)";
        QTest::newRow("2 speed") << "expected an operator";
        QTest::newRow("2,5") << "write decimals with a point";
        QTest::newRow("1.2.3") << "“1.2.3” is not a number";
        QTest::newRow("1e999") << "is not a number";
    }

    void explainsAFault()
    {
        QFETCH(QString, explanation);
        try {
            checkExpression({QTest::currentDataTag()}, {"speed"}, Tuning::ofVersion(1));
            QFAIL("it passed");
        } catch (const Error& error) {
            VERIFY_CONTAINS(error.cause(), explanation);
        }
    }

    void deepNestingIsRefusedAndLengthIsNot()
    {
        for (const char* opening : {"(", "-", "abs(", "rand^", "rand+("})
            QVERIFY_THROWS_EXCEPTION(Error, checkExpression({test::repeated(opening, 100'000) + '1'}));
        QCOMPARE(constantOf({test::repeated("1 + ", 10'000) + '1'}), 10'001);
    }

    void aResultThatIsNotFiniteIsAnError()
    {
        Random random;
        for (const char* text : {"1 / 0", "sqrt(-1)", "sin(1 / 0)", "1 % 0", "2 ^ (0 / 0)", "(-1) ^ 0.5"})
            QVERIFY_THROWS_EXCEPTION(Error, evaluate({text}, {}, random));
    }

    void eachRandomValueIsFreshUnlessFixed()
    {
        Random random;
        QVERIFY(evaluate({"rand - rand"}, {}, random) != 0);
        QCOMPARE(evaluate({"rand + random(10, 20)"}, {.fixedRandom = 0.25}, random), 12.75);
    }

    void onlyWhatNeverVariesIsConstant()
    {
        QCOMPARE(constantOf({"360 / 8"}), 45);
        for (const char* text : {"", "rand", "rank", "2 * difficulty", "2 +", "1 / 0"})
            QVERIFY(!constantOf({text}));
    }

    void everyEasingRisesFromZeroToOne()
    {
        for (std::size_t index = 0; index < easingChoices().size(); ++index) {
            const auto easing = Easing(index);
            QCOMPARE(eased(easing, 0), 0);
            QCOMPARE(eased(easing, 1), 1);
            for (int step = 0; step < 20; ++step)
                QVERIFY(eased(easing, step / 20.0) < eased(easing, (step + 1) / 20.0));
        }
        QCOMPARE(eased(Easing::Out, 0.5), 0.75);
        QCOMPARE(eased(Easing::InCubic, 0.5), 0.125);
    }
};

GLOAM_SUITE(ExpressionTest)

} // namespace gloam

#include "expression_test.moc"
