#include "core/authoring/exchange/bulletml/bulletml.h"
#include "core/authoring/exchange/file_syntax.h"
#include "tests/support/errors.h"
#include "tests/support/patterns.h"
#include "tests/support/suite.h"

#include <QStringEncoder>

namespace gloam {

class BulletMlTest : public QObject {
    Q_OBJECT

    static std::string tag(const std::string& name, const std::string& content = {}, const std::string& type = {})
    {
        return Message{"<%1%2>%3</%1>"}.arg(name, type.empty() ? "" : " type='" + type + "'", content);
    }
    static std::string labelled(const std::string& name, const std::string& label, const std::string& content = {})
    {
        return Message{"<%1 label='%2'>%3</%1>"}.arg(name, label, content);
    }
    static std::string top(const std::string& commands) { return labelled("action", "top", commands); }
    static std::string wait(const std::string& ticks) { return tag("wait", ticks); }
    static std::string right() { return tag("direction", "90", "absolute"); }
    static std::string fire(const std::string& values, const std::string& bullet = {})
    {
        return tag("fire", values + tag("bullet", bullet));
    }
    static std::string shotThat(const std::string& commands) { return fire(right(), tag("action", commands)); }
    static std::string change(const std::string& name, const std::string& value, const std::string& term)
    {
        return tag(name, value + tag("term", term));
    }

    static PatternFile imported(const std::string& bytes)
    {
        Warnings warnings;
        return patternFromBulletml(readXml(bytes), "p", warnings);
    }

    /// Through a saved level, as a designer's copy would have come.
    static std::string placesAfter(int ticks, const std::string& body, const std::string& type = {})
    {
        Warnings warnings;
        const Level level = levelOfPattern(imported(tag("bulletml", body, type)));
        const Patterns patterns = levelFromJson(levelToJson(level), warnings).patterns;
        return test::rounded(test::Volley(patterns, "p", {.rank = 1, .fixedRandom = 0.25}).after(ticks));
    }

    static void row(const char* name, const std::string& body, const char* places)
    {
        QTest::newRow(name) << body << std::string(places);
    }

private Q_SLOTS:
    void runsAsTheReferenceDoes_data()
    {
        QTest::addColumn<std::string>("body");
        QTest::addColumn<std::string>("places"); // after ten ticks, with the player straight below
        const std::string speedTo3 = change("changeSpeed", tag("speed", "3"), "2");
        const std::string sequence = tag("direction", "90", "sequence") + tag("speed", "2", "sequence");

        row("the defaults are aim and speed 1", top(fire({})), "0,10");
        row("the emitter starts facing up", top(fire(tag("direction", "0", "relative"))), "0,-10");
        row("an empty direction is 0", top(fire(tag("direction", "", "aim")) + fire(tag("direction", " ", "absolute"))),
            "0,10 0,-10");
        row("rank and rand", top(fire(right() + tag("speed", "$rank + 10*$rand"))), "35,0");
        row("waits truncate", top(wait("2.9") + wait("0.9") + wait("$rank*1.9") + wait("-4") + fire(right())), "7,0");
        row("a repeat runs at least once", top(tag("repeat", tag("times", "0") + tag("action", fire(right())))),
            "10,0");
        row("the first sequence ignores its value", top(fire(sequence) + fire(sequence)), "0,10 -30,0");
        row("each top action has its own last values",
            top(fire(right())) + labelled("action", "top2", wait("5") + fire(sequence)), "10,0 0,5");
        row("the bullet's value wins", top(fire(right() + tag("speed", "5"), tag("speed", "2"))), "20,0");
        row("a bullet's sequence adds to its fire", top(fire(right() + tag("speed", "1"), sequence)), "0,30");
        row("a change of speed becomes the last speed", top(speedTo3 + fire(right() + tag("speed", "1", "sequence"))),
            "40,0");
        row("a ramp starts on the next tick", top(shotThat(speedTo3)), "25,0");
        row("a term of 0 lands on the next tick", top(shotThat(change("changeSpeed", tag("speed", "3"), "0"))), "26,0");
        row("a half turn goes the other way",
            top(shotThat(change("changeDirection", tag("direction", "180", "relative"), "2"))), "-5,-1");
        row("a turn unwinds earlier ones",
            top(shotThat(change("changeDirection", tag("direction", "720", "sequence"), "1") + wait("1") +
                         change("changeDirection", right(), "2"))),
            "8,0");
        row("the next action starts a tick later, and its ramp ends early",
            top(fire(right(), tag("action") + tag("action", speedTo3))), "24,0");
        row("a closing wait leaves no gap", top(fire(right(), tag("action", wait("2")) + tag("action", speedTo3))),
            "21,0");
        row("the rest of the tick runs after vanish", top(shotThat(tag("vanish") + fire(right()))), "10,0");
        row("children do not inherit acceleration",
            top(shotThat(change("accel", tag("vertical", "1"), "1") + wait("1") + fire(right()))), "10,8 10,0");
        row("a missing parameter is 1",
            top(tag("fire", labelled("bulletRef", "b", tag("param", "1+2")))) +
                labelled("bullet", "b", right() + tag("speed", "$1*2+$2")),
            "70,0");
        row("inline bullets inherit parameters",
            top(labelled("actionRef", "a", tag("param", "3"))) +
                labelled("action", "a", shotThat(change("changeSpeed", tag("speed", "$1"), "1"))),
            "26,0");
        row("a call to a top action returns",
            labelled("action", "top1", labelled("actionRef", "top2") + fire(right())) +
                labelled("action", "top2", wait("4")),
            "6,0");
    }

    void runsAsTheReferenceDoes()
    {
        QFETCH(std::string, body);
        QFETCH(std::string, places);
        QCOMPARE(placesAfter(10, body), places);
    }

    void aHorizontalGameIsTurned()
    {
        const std::string accel = change("accel", tag("horizontal", "1") + tag("vertical", "2"), "1");
        QCOMPARE(placesAfter(10, top(shotThat(accel)), "horizontal"), "16,-18");
    }

    void aRandomParameterIsDrawnOnce()
    {
        const std::string body = top(tag("fire", labelled("bulletRef", "b", tag("param", "$rand")))) +
                                 labelled("bullet", "b", right() + tag("speed", "1 + $1 - $1"));
        QCOMPARE(test::rounded(test::Volley(imported(tag("bulletml", body)).patterns, "p").after(10)), "10,0");
    }

    void namesAFault_data()
    {
        QTest::addColumn<std::string>("body");
        QTest::addColumn<std::string>("cause");
        row("empty wait", top("\n<wait/>"), "line 2: <wait> needs a number");
        row("no term", top(tag("changeSpeed", tag("speed", "1"))), "<changeSpeed> needs a <term>");
        row("no bullet", top(tag("fire")), "<bullet> or <bulletRef>");
        row("dangling reference", top(labelled("actionRef", "nowhere")), "no <action> with the label “nowhere”");
        row("bad expression", top(wait("2 *")), "in <wait>");
        row("a port's variable", top(wait("2 * $loop.index + 1")), "“$loop.index” is not one of");
        row("one that starts like $rand", top(wait("$random")), "“$random” is not one of");
        row("bad type", top(fire(tag("speed", "1", "fast"))), "not “fast”");
        row("no top", labelled("action", "main"), "“top”");
        row("bad XML", "\n\n<action>", "line 3");
        row("deep nesting", QByteArray("<action>").repeated(100'000).toStdString(), "limit of 64");
        row("not finite", top(fire(tag("speed", "1/0"))), "not a finite number");
        row("recursion", top(labelled("actionRef", "top")), "needs a wait");
    }

    void namesAFault()
    {
        QFETCH(std::string, body);
        QFETCH(std::string, cause);
        VERIFY_CONTAINS(test::errorFrom([&] { placesAfter(1, body); }), cause);
    }

    void howTheFileWasSavedChangesNothing()
    {
        const QString text = toQt(tag("bulletml", "\n<!-- é -->\n" + top(fire(right()))));
        const PatternFile plain = imported(fromQt(text));
        const QByteArray wide = QStringEncoder(QStringEncoder::Utf16BE, QStringEncoder::Flag::WriteBom)(text);
        for (const QByteArray& bytes : QByteArrayList{
                 wide, "\xef\xbb\xbf" + text.toUtf8().replace("\n", "\r\n"),
                 "<?xml version='1.0' encoding='ISO-8859-1'?><!DOCTYPE bulletml SYSTEM 'no.dtd'>" + text.toLatin1()}) {
            QCOMPARE(syntaxOf(bytes.toStdString()), FileSyntax::Xml);
            QVERIFY(imported(bytes.toStdString()) == plain);
        }
    }

    void whatIsLeftOutIsListed_data()
    {
        QTest::addColumn<std::string>("body");
        QTest::addColumn<std::string>("warning");
        const std::string once = tag("times", "1") + tag("action");
        row("a command", top(tag("sound") + tag("sound")), "<sound> in <action> (2)");
        row("in a fire", top(fire(tag("offset", tag("x", "4")))), "<offset> in <fire> (1)");
        row("in a bullet that nothing fires", top({}) + tag("bullet", tag("sprite")), "<sprite> in <bullet>");
        row("at the root", tag("music") + top({}), "<music> in <bulletml>");
        row("in a number", top(wait("1" + tag("unit"))), "<unit> in <wait>");
        row("in a change", top(change("changeSpeed", tag("speed", "1") + tag("ease"), "2")), "<ease> in <changeSpeed>");
        row("in a reference", top(labelled("actionRef", "a", tag("x"))) + labelled("action", "a"),
            "<x> in <actionRef>");
        row("a command out of place", top(tag("repeat", once + wait("1"))), "<wait> in <repeat>");
        row("one too many", top(fire(right() + right())), "<direction> in <fire> (1)");
        row("an attribute", top("<fire><bullet skin='3'/></fire>"), "the attribute “skin” of <bullet>");
        row("no times", top(tag("repeat", tag("times", " 0 ") + tag("action"))), "runs once");
    }

    void whatIsLeftOutIsListed()
    {
        QFETCH(std::string, body);
        QFETCH(std::string, warning);
        Warnings warnings;
        patternFromBulletml(readXml(tag("bulletml", body)), "p", warnings);
        QCOMPARE(warnings.size(), 1);
        VERIFY_CONTAINS(warnings[0], warning);
    }
};

GLOAM_SUITE(BulletMlTest)

} // namespace gloam

#include "bulletml_test.moc"
