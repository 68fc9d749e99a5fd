#include "core/authoring/exchange/open_level.h"
#include "tests/support/errors.h"
#include "tests/support/files.h"
#include "tests/support/random_level.h"
#include "tests/support/suite.h"

#include <QStringEncoder>

namespace gloam {

using namespace test;

class LevelFileTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyFieldComesBackAsItWas()
    {
        for (int seed = 0; seed < 100; ++seed) {
            const Level level = RandomLevel::of(seed);
            const OpenedLevel back = opened(levelToJson(level));
            QVERIFY2(back.level == level, levelToJson(level).c_str());
            QVERIFY(back.warnings.isEmpty() && !back.isImported);
        }
    }

    void shippedLevelsOpenWithNoWarningAndSaveTheSameTwice()
    {
        QVERIFY(shippedLevels().contains(":/levels/classic.json"));
        for (const std::string& path : shippedLevels()) {
            const OpenedLevel first = openLevel(path);
            QCOMPARE(first.warnings, Warnings());
            const std::string saved = levelToJson(first.level);
            QCOMPARE(levelToJson(opened(saved).level), saved);
        }
    }

    void eachObjectTakesOneLineWithShortNumbersAndNoDefaults()
    {
        const std::string typed = levelWith("'walls': [{'points': [[0.1, 1e5], [-0.0, 2.50]], 'width': 3},"
                                            "{'door': {}, 'blocks': ['Light'], 'id': 1, 'points': [[1, 2], [3, 4]]}]");
        QCOMPARE(levelToJson(opened(typed).level),
                 quoted("{\n  'format': 'gloam-level',\n  'version': 2,\n  'size': [400, 400],\n"
                        "  'ambient': '#404050',\n  'walls': [\n"
                        "    {'id': 2, 'points': [[0.1, 100000], [0, 2.5]]},\n"
                        "    {'id': 1, 'points': [[1, 2], [3, 4]], 'blocks': ['light'], 'door': {}}\n  ]\n}\n"));
    }

    void theUsersLocaleChangesNothing()
    {
        const Level level = RandomLevel::of(1);
        const std::string saved = levelToJson(level);
        const auto restore = qScopeGuard([usual = QLocale()] { QLocale::setDefault(usual); });
        QLocale::setDefault(QLocale::German);
        QCOMPARE(levelToJson(opened(saved).level), saved);
    }

    void otherEncodingsLineEndsAndLetterCaseReadTheSame()
    {
        const std::string clean = levelWith("'name': 'Salão 🎆', 'ambient': '#aabbcc', 'rules': {'goal': 'exit'}");
        const auto encoded = [&](QStringConverter::Encoding encoding) -> std::string {
            return QByteArray(QStringEncoder(encoding, QStringConverter::Flag::WriteBom)(toQt(clean))).toStdString();
        };
        const auto with = [&](const char* from, const char* to) { return replaced(clean, from, quoted(to)); };
        for (const std::string& variant :
             {encoded(QStringConverter::Utf8), encoded(QStringConverter::Utf16LE), encoded(QStringConverter::Utf16BE),
              with("\n", "\r\n"), with("exit", " EXIT "), with("gloam", "Gloam"), with("aabbcc", "ABC"),
              with("\n", "'$schema': 'level.schema.json',"), with(": 1,", ": 1.0,")}) {
            QCOMPARE(opened(variant).level, opened(clean).level);
            QCOMPARE(opened(variant).warnings, Warnings());
        }
    }

    void propertiesKeepTheirOrderAndEveryDigit()
    {
        const std::string free = quoted("{'z':1.10,'a':[null,{'n':123456789012345678901234567890}],'é':'\\n'}");
        QCOMPARE(opened(levelWith("'properties': " + free)).level.properties.json(), free);
    }

    void anUnknownKeyIsKeptAndNamedOnceWithTheNearestKnownOne()
    {
        const OpenedLevel result =
            opened(levelWith("'lights': [{'at': [1, 2], 'radius': 9, 'colour': 'red'},"
                             "{'at': [1, 2], 'radius': 9, 'colour': 1, 'properties': {'colour': 2}}]"));
        QCOMPARE(result.level.lights[0].properties.json(), quoted("{'colour':'red'}"));
        QCOMPARE(result.level.lights[1].properties.json(), quoted("{'colour':2,'colour_1':1}"));
        QCOMPARE(result.warnings.size(), 1);
        VERIFY_CONTAINS(result.warnings[0], "lights[0].colour");
        VERIFY_CONTAINS(result.warnings[0], "\"color\" (2 times");
    }

    void aFaultIsRefusedWithItsPlaceAndCause_data()
    {
        QTest::addColumn<std::string>("bytes");
        QTest::addColumn<std::string>("expected");
        const auto row = [](const std::string& bytes, const char* expected) {
            QTest::newRow(borrowedBytes(bytes).right(50).simplified().toPercentEncoding(" \":,[]{}"))
                << bytes << std::string(quoted(expected));
        };
        row(" \n", "map: the file is empty");
        row("[1]", "map: this is not a level");
        row("<html/>", "map: this is not a level");
        row("{\n\"a\": [1,\n2", "line 3: the file ends too early");
        row(levelWith("'name': 'x'") + "\n{}", "line 3: not valid JSON");
        row(levelWith("'name': 'x'") + "]\n", "line 2");
        row(levelWith("'name': 'x'\n'floor': 'red'"), "line 3: not valid JSON at or just before “'floor'");
        row(levelWith("'walls': [],\n\n"), "line 4: not valid JSON at or just before “}");
        row(levelWith("'name': 'x,\n'floor': 'red'"), "line 2: a closing quotation mark");
        row(levelWith("\n'name': 'a\tb'"), "line 3: text holds a tab");
        row(levelWith("\n'name': 'Sal\xe3o'"), "line 3: this is not UTF-8");
        row(levelWith("// a note\n'name': 'x'"), "line 2: JSON has no comments");
        row(levelWith("'properties': [nul,\n1]"), "line 2: not valid JSON at or just before “nul");
        row(levelWith("'properties': [1e999,\n1]"), "line 2: not valid JSON at or just before “1e999");
        row(levelWith("'name': 'a', 'name': 'b'"), "name: is given twice");
        row(levelWith("'patterns': {'p': {}, 'p': {}}"), "patterns.p: is given twice");
        row(levelWith("'lights': [{'at': [1, 2]}]"), "lights[0].radius: is missing");
        row(levelWith("'lights': [{'at': [1, '2'], 'radius': 1}]"), "lights[0].at[1]: must be a number, not '2'");
        row(levelWith("'walls': [{'points': [[0, 0], [1, 1]]}, {'points': [[1, 2]]}]"),
            "walls[1].points: needs at least 2");
        row(levelWith("'rules': {'health': 1.5}"), "rules.health: must be a whole number, not 1.5");
        row(levelWith("'rules': {'goal': 'win'}"), "rules.goal: 'win' is not one of: exit, survive");
        row(levelWith("'ambient': '#11223344'"), "ambient: must be a colour");
        row(levelWith("'backdrop': 'floor.png'"),
            "backdrop: 'floor.png' is not among the 'assets', and is not a bitmap image");
        row(levelWith("'layers': [{'id': 1}, {'id': 1}]"), "two objects have the id 1");
        row(replaced(levelWith("'future': []"), ": 2,", ": 3,"), "from a newer Gloam");
    }

    void aFaultIsRefusedWithItsPlaceAndCause()
    {
        QFETCH(std::string, bytes);
        QFETCH(std::string, expected);
        VERIFY_CONTAINS(errorFrom([&] { opened(bytes); }), expected);
    }

    void aFileCutShortAnywhereIsRefusedWithALine()
    {
        const std::string whole =
            levelWith("'walls': [{'points': [[0, 0], [1, 1]], 'door': {}}], 'properties': [true]");
        for (std::size_t size = 1; size < whole.size(); ++size)
            VERIFY_CONTAINS(errorFrom([&] { opened(whole.substr(0, size)); }), "map: line ");
    }

    void aLevelThatWouldNotOpenAgainIsNotSaved()
    {
        const Folder folder;
        const std::string path = folder.write("level.json", "precious");
        VERIFY_CONTAINS(errorFrom([&] { saveLevel(Level{{.walls = {Wall()}}}, path); }), "level.json: walls[0].points");
        QCOMPARE(readFile(path), "precious");
    }
};

GLOAM_SUITE(LevelFileTest)

} // namespace gloam

#include "level_file_test.moc"
