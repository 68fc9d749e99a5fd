#include "editor/ui/typed_number.h"
#include "editor/ui/whole_number_box.h"
#include "tests/support/suite.h"

#include <QLocale>
#include <QScopeGuard>

namespace gloam {

class TypedNumberTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void whatIsNoFiniteNumberIsRefused()
    {
        for (const char* text : {"", "abc", "1,2,3", "1.000,5", "nan", "inf", "1e999"})
            QVERIFY2(!parseTypedNumber(text), text);
        QCOMPARE(parseTypedNumber(" -1,5e2 "), -150.0);
    }

    void thousandsAreGroupedAsTheLocaleGroupsThem()
    {
        const auto restore = qScopeGuard([before = QLocale()] { QLocale::setDefault(before); });
        QLocale::setDefault(QLocale::English);
        QCOMPARE(parseTypedNumber("1,000"), 1000.0);
        QCOMPARE(parseTypedNumber("-12,345,678.5"), -12345678.5);
        QCOMPARE(parseTypedNumber("0,125"), 0.125);
        QCOMPARE(parseTypedNumber("1.000"), 1.0);
        QCOMPARE(parseTypedExpression("10,000").text, "10000");
        QLocale::setDefault(QLocale::German);
        QCOMPARE(parseTypedNumber("1.000,5"), 1000.5);
        QCOMPARE(parseTypedNumber("1,000"), 1.0);
        QCOMPARE(parseTypedNumber("1.0"), 1.0);
        QCOMPARE(parseTypedExpression("1.125").text, "1.125");
        QCOMPARE(nudged(Field(), {"1.125"}, 1).text, "2.125");
    }

    void aSpinBoxReadsNumbersTheSameWay()
    {
        const auto restore = qScopeGuard([before = QLocale()] { QLocale::setDefault(before); });
        QLocale::setDefault(QLocale::German);
        WholeNumberBox box;
        box.setRange(0, 99'999);
        box.setSuffix(" s");
        box.setKeyboardTracking(false);
        const auto valueAfter = [&](const char* typed) {
            box.selectAll();
            QTest::keyClicks(&box, typed);
            QTest::keyClick(&box, Qt::Key_Return);
            return box.value();
        };
        QCOMPARE(valueAfter("1.0"), 1);
        QCOMPARE(valueAfter("1.200"), 1200);
        QCOMPARE(valueAfter("80,0"), 80);
        QCOMPARE(valueAfter("2,5"), 80);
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
