#include "core/base/number_text.h"
#include "core/base/translate.h"
#include "tests/support/suite.h"

#include <QLocale>
#include <QScopeGuard>

namespace gloam {

class TextTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyCharacterDecodesAndIsSpaceAsQtSays()
    {
        for (char32_t code = 1; code <= 0x10ffff; ++code) {
            if (QChar::isSurrogate(code) || code == 0xfeff || code == 0xfffe) // Qt takes these two for byte-order marks
                continue;
            QVERIFY(charactersOf(fromQt(QString::fromUcs4(&code, 1))) == std::u32string(1, code));
            QCOMPARE(isSpace(code), QChar::isSpace(code));
        }
    }

    void aNumberHasTheFewestDigitsThatGiveItBack()
    {
        const auto textOf = [](double number) {
            std::string text;
            appendNumber(text, number);
            return text;
        };
        QCOMPARE(textOf(-0.0), "0");
        QCOMPARE(textOf(0.1 + 0.2), "0.30000000000000004");
        QCOMPARE(textOf(1e-7), "1e-07");
        for (const double whole : {0.0, -1.0, 8191.0, 9'999'999'999.0, -1e14}) {
            for (int part = 1; part <= 100'000; part += 3) {
                const double number = (whole * 1e5 + part) / 1e5;
                QCOMPARE(textOf(number), fromQt(QString::number(number, 'f', QLocale::FloatingPointShortest)));
            }
        }
    }

    void textIsCutBetweenCharacters()
    {
        QCOMPARE(shortened("é迷🎆a", 3), "é迷🎆");
        QCOMPARE(shortened("a\xf0\x9f", 9), "a\xf0\x9f");
        QCOMPARE(trimmed("\u00a0 à b\u3000\n"), "à b");
        QCOMPARE(trimmed("à"), "à"); // its last byte is that of a no-break space
        QCOMPARE(trimmed(" \u3000"), "");
        QCOMPARE(trimmed("a \xa0"), "a \xa0");
        QCOMPARE(wordsOf(" à\t\u3000b "), (Strings{"à", "b"}));
    }

    void aValueMayLookLikeAPlace()
    {
        QCOMPARE(Message{"%2 “%1” 100% %3 %"}.arg("%2", 1.0 / 3), "0.333333 “%2” 100% %3 %");
    }

    void onlyAPlaceWithAnLFollowsTheLocale()
    {
        const QScopeGuard restore([usual = QLocale()] { QLocale::setDefault(usual); });
        QLocale::setDefault(QLocale::German);
        QCOMPARE(Message{"%1 %L1 %2 %L2"}.arg(10'000'000, 2.5), "10000000 10.000.000 2.5 2,5");
    }

    void aNumberIsAllOfItsText()
    {
        QCOMPARE(parseNumber("5."), 5);
        QCOMPARE(parseNumber("-.5e1"), -5);
        for (const char* text : {"", ".", "1e", "1 ", "2,5", "0x10", "1e999", "inf", "nan"})
            QVERIFY2(!parseNumber(text), text);
    }
};

GLOAM_SUITE(TextTest)

} // namespace gloam

#include "text_test.moc"
