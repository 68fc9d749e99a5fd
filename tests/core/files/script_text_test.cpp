#include "core/authoring/exchange/bulletml/bulletml.h"
#include "core/base/files.h"
#include "core/files/field_json.h"
#include "core/files/presets.h"
#include "core/files/script_completion.h"
#include "core/schema/validate.h"
#include "tests/support/errors.h"
#include "tests/support/patterns.h"
#include "tests/support/suite.h"

#include <rapidcheck.h>

namespace gloam {

class ScriptTextTest : public QObject {
    Q_OBJECT

    static std::string tidied(const std::string& text, const ScriptContext& context = {})
    {
        return scriptToText(scriptFromText(text, context).pattern);
    }

    static bool comesBack(const Pattern& pattern, bool isForEnemy = false)
    {
        const ScriptContext context{isForEnemy, picturesIn(ConstRecord::of(pattern))};
        return std::ranges::all_of(std::array{1, 100}, [&](int columns) {
            return scriptFromText(scriptToText(pattern, columns), context).pattern == pattern;
        });
    }

    static std::string faultIn(const std::string& text, const ScriptContext& context = {})
    {
        return test::errorFrom([&] { checkScript(scriptFromText(text, context), context); });
    }

    static int below(int limit) { return *rc::gen::resize(100, rc::gen::inRange(0, limit)); }

    /// Made of what the syntax gives a meaning to.
    static std::string awkwardText()
    {
        static const Strings pieces{"a",      "1",    "-",       " ",     ",",     "(",      ")",    "[",      "]",
                                    "{",      "}",    "#",       "//",    "=",     ":",      ";",    "\"",     "'",
                                    "“",      "’",    "\\",      "\n",    "\r",    "\t",     "花",   "\u00a0", "\u2029",
                                    "\ufeff", "ring", "count",   "speed", "color", "muted",  "else", "until",  "values",
                                    "params", "true", "comment", "，",    "x",     "pattern"};
        std::string text;
        for (int left = below(5); left > 0; --left)
            text += pieces[below(int(pieces.size()))];
        return text;
    }

    static Value anyValueFor(const Field& field)
    {
        switch (field.type) {
        case FieldType::Bool:
            return below(2) == 1;
        case FieldType::Number:
            return below(1000) / 999.0;
        case FieldType::Text:
            return awkwardText();
        case FieldType::Color:
            return Color::of(Pixel(below(1 << 24)));
        case FieldType::Choice:
            return below(int(field.choices.size()));
        case FieldType::Flags:
            return below(1 << field.choices.size());
        case FieldType::Bindings:
            return Bindings{{awkwardText(), {awkwardText()}}, {awkwardText(), {awkwardText()}}};
        case FieldType::Picture:
            return Picture("P1 1 1 " + std::to_string(below(2)) + '\n');
        case FieldType::Properties:
            return Properties{Strings{R"({"a":[1.50,"b"]})", "7", R"("7")", "null"}[below(4)]};
        default:
            return Expression{awkwardText()};
        }
    }

    static void fillAtRandom(Record record, int depth)
    {
        const int rarity = 1 + below(int(record.schema->fields.size()));
        for (const Field& field : record.schema->fields) {
            if (field.children) {
                for (int left = depth > 0 ? below(3) : 0; left > 0; --left)
                    fillAtRandom(field.children->add(record, {}), depth - 1);
            } else if (field.isRequired || below(field.applies(record) ? 3 : rarity) == 0) {
                field.set(record, anyValueFor(field));
            }
        }
    }

private Q_SLOTS:
    void meansWhatTheJsonDoes()
    {
        const std::string full = "# A flower\n"
                                 "param petals = [3, 5, 8]\n"
                                 "\n"
                                 "repeat 8 {\n"
                                 "    # The seeds\n"
                                 "    fire ring 12 + 4*i, angle 7*i, speed [2, 3, 4], style rice, color #ff0000 {\n"
                                 "        wait until frozen\n"
                                 "        turn 90, ticks 30\n"
                                 "    }\n"
                                 "    if difficulty == 2 {\n"
                                 "        set a = 1, b = min(a, 2)\n"
                                 "    } else {\n"
                                 "        muted call other, petals = 2\n"
                                 "    }\n"
                                 "    wait 20\n"
                                 "}\n";
        const Patterns expected = test::patternsOf(
            "{'p': {'comment': 'A flower', 'params': {'petals': [3, 5, 8]},"
            "'steps': [{'do': 'repeat', 'times': 8, 'steps': ["
            "    {'do': 'fire', 'comment': 'The seeds', 'shape': 'ring', 'count': '12 + 4*i', 'angle': '7*i',"
            "     'speed': [2, 3, 4], 'style': 'rice', 'color': 'red', 'steps': ["
            "        {'do': 'wait', 'until': 'frozen'}, {'do': 'turn', 'angle': 90, 'ticks': 30}]},"
            "    {'do': 'if', 'test': 'difficulty == 2', 'steps': [{'do': 'set', 'values': {'a': 1, 'b': 'min(a, "
            "2)'}}],"
            "     'else': [{'do': 'call', 'muted': true, 'pattern': 'other', 'params': {'petals': 2}}]},"
            "    {'do': 'wait', 'ticks': 20}]}]}}",
            2);
        QCOMPARE(scriptToText(expected.value("p")), full);
        QVERIFY(scriptFromText(full).pattern == expected.value("p"));
        QCOMPARE(faultIn(full), "");
    }

    void aTripleInAFileIsAnArray()
    {
        Level level;
        level.patterns = test::patternsOf("{'p': {'params': {'n': [1, 'rank * 4', 3]}, 'steps': []}}", 2);
        QCOMPARE(level.patterns["p"].params["n"].text, "[1, rank * 4, 3]");
        VERIFY_CONTAINS(levelToJson(level), R"("n": [1, "rank * 4", 3])");
        const auto fault = [](const std::string& value, int version) {
            return test::errorFrom([&] { test::patternsOf("{'p': {'params': {'n': " + value + "}}}", version); });
        };
        VERIFY_CONTAINS(fault("[1, 2]", 2), "params.n: must be one value, or one for each difficulty");
        VERIFY_CONTAINS(fault("[1, 2, [3]]", 2), "must be a number");
        VERIFY_CONTAINS(fault("[1, 2, 3]", 1), "params.n");
    }

    void takesWhatPeopleType()
    {
        const List<std::pair<const char*, const char*>> rows{
            {"\ufeffREPEAT 2\r\n{\r\n\tWait\t3,\r\n}\r\n", "repeat 2 {\n    wait 3\n}\n"},
            {"repeat { fire; wait }", "repeat {\n    fire\n    wait\n}\n"},
            {"fire ring 5,\n  speed 3, // quick\n  angle: 1\nspeed 4",
             "# quick\nfire ring 5, angle 1, speed 3\nspeed 4\n"},
            {"fire ring 5,\nspeed 3", "fire ring 5\nspeed 3\n"},
            {"fire fan，count = 3，color Red", "fire fan 3, color #ff0000\n"},
            {"say “Don't”, speaker ‘Old Owl’", "say \"Don't\", speaker \"Old Owl\"\n"},
            {"say Don't move", "say \"Don't move\"\n"},
            {"fade .5", "fade 0.5\n"},
            {"fire ring count - 1", "fire ring count - 1\n"},
            {"fire ring angle -1", "fire ring 12, angle -1\n"},
            {"if a {}\nelse if b {}", "if a {\n} else {\n    if b {\n    }\n}\n"},
            {"group { # one\n wait # two\n # three\n}", "# one\ngroup {\n    # two\n    # three\n    wait\n}\n"},
        };
        for (const auto& [typed, tidy] : rows)
            QCOMPARE(tidied(typed), tidy);
        QCOMPARE(tidied("# Opening\n\nwait", {.isForEnemy = true}), "# Opening\nwait\n");
    }

    void aWideStepGoesOnInFurtherLines()
    {
        QCOMPARE(scriptToText(scriptFromText("fire ring 12, angle 7, speed 3, style rice { wait }").pattern, 24),
                 "fire ring 12, angle 7,\n  speed 3, style rice {\n    wait\n}\n");
    }

    void aFaultNamesItsLine()
    {
        const List<std::pair<const char*, const char*>> rows{
            {"wait\nfier", "line 2: unknown step “fier”; did you mean “fire”?"},
            {"\r\n\r\nfire, sped 3", "line 3: expected the name of a field, not “sped”; did you mean “speed”?"},
            {"wait\nrepeat {\nwait\n", "line 2: this “{” is never closed"},
            {"wait\n}", "line 2: this “}” closes nothing"},
            {"say \"Hello\nwait", "line 1: a closing quotation mark is missing"},
            {"fire style rize", "line 1: style: \"rize\" is not one of"},
            {"fire speed 1, speed 2", "line 1: “speed” is given twice"},
            {"fire, speed", "line 1: “speed” needs a value"},
            {"a = 1", "line 1: write “set a = …”"},
            {"fire image 9, image gone", "line 1: image: there is no picture “gone”"},
            {"if 1 {\n} else {\nwait\nfire ring 3,\n  speed 2 +\n}", "line 5: speed: a number or a name is missing"},
            {"wait\nset a = sine(1)", "line 2: a: unknown function “sine”"},
            {"param a = 1\nparam b = (", "line 2: b: "},
            {"wait\n\nroam", "line 3: only an enemy can take this step"},
        };
        for (const auto& [text, fault] : rows)
            VERIFY_CONTAINS(faultIn(text), fault);
        QCOMPARE(faultIn("roam", {.isForEnemy = true}), "");
        VERIFY_CONTAINS(faultIn("wait\nfade 7", {.isForEnemy = true}), "line 2: opacity: must be from 0 to 1");
        VERIFY_CONTAINS(faultIn("param a = 1", {.isForEnemy = true}), "only a pattern");
        VERIFY_CONTAINS(faultIn(test::repeated("group {\n", 100'000)), "line 65: nested deeper");
        VERIFY_CONTAINS(faultIn(test::repeated("if 1 {} else ", 100'000)), "nested deeper");
    }

    void anyTreeComesBack()
    {
        QVERIFY(rc::check([] {
            Pattern pattern;
            fillAtRandom(Record::of(pattern), 3);
            RC_LOG() << scriptToText(pattern);
            RC_ASSERT(comesBack(pattern));
        }));
    }

    void anyTextIsReadOrRefused()
    {
        QVERIFY(rc::check([] {
            for (const char* start : {"", "fire ", "call ", "set ", "if ", "param ", "say "}) {
                const std::string text = start + awkwardText() + awkwardText();
                RC_LOG() << text << '\n';
                completionsAfter(text, {}, false);
                test::errorFrom([&] { RC_ASSERT(comesBack(scriptFromText(text).pattern)); });
            }
        }));
    }

    void whatIsShippedOrImportedComesBack()
    {
        Warnings warnings;
        const std::string xml = readFile(GLOAM_SOURCE_DIR "/tests/fuzz/corpus/bulletml/every-element.xml");
        Patterns patterns = patternFromBulletml(readXml(xml), "imported", warnings).patterns;
        for (const Preset& preset : presets())
            patterns[preset.name] = preset.pattern;
        for (const auto& [name, pattern] : patterns)
            QVERIFY2(comesBack(pattern), name.c_str());
        for (const LevelPreset& preset : levelTemplates() + obstaclePresets()) {
            for (const auto& [name, enemy] : preset.level.enemies) {
                for (const Phase& phase : enemy.phases)
                    QVERIFY2(comesBack({.steps = phase.steps}, true), name.c_str());
            }
        }
    }

    void offersWhatCanComeNext()
    {
        const Pattern script = scriptFromText("param petals = 1\nset sway = 2").pattern;
        const auto offers = [&](const char* before, const char* word) {
            return completionsAfter(before, script, false, {{"flower"}, {"frozen"}}).contains(word);
        };
        QVERIFY(offers("  ", "repeat") && offers("repeat { muted ", "fire") && !offers("", "roam"));
        QVERIFY(offers("fire ", "ring") && offers("fire ring ", "petals") && offers("call ", "flower"));
        QVERIFY(offers("fire fan 3, ", "spread") && !offers("fire ring 3, ", "spread"));
        QVERIFY(offers("fire, style ", "rice") && offers("fire, angle min(1, ", "sway"));
        QVERIFY(offers("# Why\nfire fan 3, # wide\n  ", "spread") && offers("fire fan 3\n", "wait"));
        QVERIFY(offers("wait ", "until") && offers("wait until ", "frozen") && !offers("wait # ", "until"));
    }

    void anyNameThatIsOfferedReadsBack()
    {
        const Strings names{"hero", "hero 2", "step #1", "a, b", "it's (new", "1"};
        const LevelNames level{.sprites = names, .sounds = {"pop"}};
        Strings read;
        for (const std::string& word : completionsAfter("fire, sprite ", {}, false, level))
            read.append(scriptFromText("fire, sprite " + word).pattern.steps.first().sprite);
        QCOMPARE(read, names);
        QCOMPARE(completionsAfter("wait 5, sound ", {}, false, level), Strings{"pop"});
        QVERIFY(completionsAfter("fire, sprite ", {}, false, level).contains("hero 2"));
    }
};

GLOAM_SUITE(ScriptTextTest)

} // namespace gloam

#include "script_text_test.moc"
