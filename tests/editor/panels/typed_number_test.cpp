#include "editor/panels/typed_number.h"
#include "tests/support/suite.h"

namespace gloam {

class TypedNumberTest : public QObject {
    Q_OBJECT

private slots:
    void whatIsNoFiniteNumberIsRefused()
    {
        for (const char* text : {"", "abc", "1,2,3", "1.000,5", "nan", "inf", "1e999"})
            QVERIFY2(!parseTypedNumber(text), text);
        QCOMPARE(parseTypedNumber(" -1,5e2 "), -150.0);
    }

    void onlyALoneNumberHasItsCommaTakenForAPoint()
    {
        QCOMPARE(parseTypedExpression("2,5").text, "2.5");
        QCOMPARE(parseTypedExpression(" min(2,5) ").text, "min(2,5)");
    }

    void nudgingAnExpressionChangesItsFirstNumber()
    {
        const auto less = [](const char* text) { return nudged(Field(), {text}, -2).text; };
        QCOMPARE(less("12 + 6 * difficulty"), "10 + 6 * difficulty");
        QCOMPARE(less("p1 * 1"), "p1 * -1");
        QCOMPARE(less("a -3"), "a -1");
        QCOMPARE(less("sin(-0.5 * i)"), "sin(-2.5 * i)");
        QCOMPARE(less("petals"), "petals + -2");
        QCOMPARE(less(""), "-2");
        QCOMPARE(nudged(Field(), {"0.1"}, 0.2).text, "0.3");
    }
};

GLOAM_SUITE(TypedNumberTest)

} // namespace gloam

#include "typed_number_test.moc"
