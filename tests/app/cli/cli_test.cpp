#include "core/authoring/exchange/open_level.h"
#include "core/base/parallel.h"
#include "tests/app/cli/run_gloam.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"

#include <QRegularExpression>

namespace gloam {

using namespace test;

class CommandLineTest : public QObject {
    Q_OBJECT

    Strings m_commands{"play", "convert", "render", "visible", "simulate", "pattern", "check", "solve", "maze"};
    Folder m_folder;
    std::string m_level = m_folder.write(
        "level.json",
        levelWith("'walls': [{'points': [[100, 0], [100, 400]]}], 'lights': [{'at': [50, 50], 'radius': 90}],"
                  "'tokens': [{'kind': 'player', 'at': [200, 200], 'speed': 4}], 'emitters': [{'at': [300, 50], "
                  "'pattern': 'p'}],"
                  "'patterns': {'p': {'steps': [{'do': 'fire', 'shape': 'ring', 'count': '2 + difficulty'}]}}"));

private Q_SLOTS:
    void aCardThatIsSolvedAlonePlaysBack()
    {
        const std::string level = m_folder.write(
            "boss.json", quoted("{'format': 'gloam-level', 'version': 2, 'size': [400, 400], 'tokens': [{'kind': "
                                "'player', 'at': [9, 9]}],"
                                "'waves': [{'at': [200, 50], 'enemy': 'e'}], 'enemies': {'e': {'boss': true, 'phases': "
                                "[{'hits': 9}, {'name': 'Frost', 'time': 50, 'survive': true}, {'hits': 9}]}}}"));
        const std::string route = m_folder.write("route.json", "");
        QCOMPARE(runGloam({"solve", level, "--from", "Frost", "--alone", "--save", route}).status, 0);
        const Ran playback = runGloam({"simulate", level, "--replay", route, "--ticks", "999"});
        QCOMPARE(playback.json()["outcome"].toString(), "won");
        QCOMPARE(playback.json()["ticks"].toInt(), 51);
        VERIFY_CONTAINS(runGloam({"solve", level, "--alone"}).messages, "needs --from");
        VERIFY_CONTAINS(runGloam({"solve", level, "--from", "Thaw"}).messages, "Frost");
    }

    void helpAndVersionWorkOnEveryCommand()
    {
        for (const std::string& name : m_commands) {
            VERIFY_CONTAINS(runGloam({"--help"}).results, "gloam " + name);
            VERIFY_CONTAINS(runGloam({name, "--help"}).results, "Usage: gloam " + name);
            QCOMPARE(runGloam({name, "--version"}).results, "gloam " GLOAM_VERSION "\n");
        }
    }

    void theManualAndTheManPageNameEveryOption()
    {
        const QString manual = toQt(readFile(GLOAM_SOURCE_DIR "/docs/command-line.md"));
        const QString manPage = toQt(readFile(GLOAM_SOURCE_DIR "/resources/desktop/gloam.1")).replace("\\-", "-");
        for (const std::string& name : m_commands) {
            for (const auto& option :
                 QRegularExpression("--[a-z-]+").globalMatch(toQt(runGloam({name, "--help"}).results)))
                QVERIFY2(manual.contains(option.captured()) && manPage.contains(option.captured()),
                         qPrintable(option.captured()));
        }
    }

    void onlyTheEditorAndTheGameNeedADisplay()
    {
        QVERIFY(needsDisplay({"gloam"}) && needsDisplay({"gloam", toQt(m_level)}) && needsDisplay({"gloam", "play"}));
        QVERIFY(!needsDisplay({"gloam", "check", toQt(m_level)}) && !needsDisplay({"gloam", "play", "--help"}));
        QVERIFY(!needsDisplay({"gloam", "--nonsense"}) && !needsDisplay({"gloam", "covert"}));

        Strings opened;
        const Windows windows{[&](const QString& path) { opened.append("edit " + fromQt(path)); },
                              [&](const QString& path) { opened.append("play " + fromQt(path)); }};
        runGloam({m_level}, windows);
        runGloam({"play"}, windows);
        QCOMPARE(opened, (Strings{"edit " + m_level, "play "}));
    }

    void threadsCanComeBeforeOrAfterTheCommand()
    {
        const int usual = threadCount();
        runGloam({"--threads", "3", "simulate", m_level, "--ticks", "1"});
        QCOMPARE(threadCount(), 3);
        runGloam({"simulate", m_level, "--ticks", "1", "--threads=" + std::to_string(usual)});
        QCOMPARE(threadCount(), usual);
    }

    void badUsageNamesItsCauseAndExitsWith2()
    {
        const std::string out = m_folder / "out.png";
        const List<std::pair<Strings, std::string>> cases{
            {{"covert", "a", "b"}, "covert: there is no such file or command"},
            {{"convert", m_level}, "OUT is missing"},
            {{"convert", m_level, out, "more"}, "\"more\" is one argument too many"},
            {{"convert", m_folder / "gone.json", out}, "gone.json: cannot read it"},
            {{"convert", m_level, m_folder / "gone/out.json"}, "out.json: cannot write it"},
            {{"simulate", m_level}, "--ticks is missing"},
            {{"simulate", m_level, "--ticks", "1.5"}, "--ticks: must be a whole number"},
            {{"simulate", m_level, "--ticks", "1", "--difficulty", "hard"}, "not one of: easy, normal, lunatic"},
            {{"simulate", m_level, "--ticks", "1", "--replay", m_level}, "level.json: this is another kind of file"},
            {{"visible", m_level, "--from", "1,5,2"}, "--from: must be two numbers"},
            {{"visible", m_level, "--from", "1e300,5"}, "--from: must be two numbers"},
            {{"render", m_level, m_folder / "out", "--frames", "0:1"}, "out-0000: the name must end in"},
            {{"render", m_level, out, "--frames", "9:1"}, "--frames: must be a first and a last"},
            {{"render", m_level, out, "--scale", "nan"}, "--scale: must be a number"},
            {{"render", m_level, out, "--scale", "100"}, "limit"},
            {{"render", m_level, m_folder / "out.doc"}, "out.doc: the name must end in"},
            {{"maze", out, "--cells", "12"}, "--cells: must be a width and a height"},
            {{"maze", out, "--cells", "5000x2"}, "limit of 65536"}};
        for (const auto& [arguments, cause] : cases) {
            const Ran ran = runGloam(arguments);
            VERIFY_CONTAINS(ran.messages, cause);
            QVERIFY(ran.status == 2 && ran.results.empty() && !QFile::exists(toQt(out)));
        }
    }

    void resultsThatCannotBeWrittenAreAFailure()
    {
        std::ostream closed(nullptr);
        std::ostringstream messages;
        QCOMPARE(runCommandLine({"gloam", "--version"}, {}, closed, messages), 2);
    }

    void convertListsWhatItLeftOut()
    {
        const Ran ran = runGloam({"convert", m_level, m_folder / "out.uvtt"});
        QCOMPARE(ran.status, 0);
        VERIFY_CONTAINS(ran.messages, "out.uvtt: warning: left out: Emitters (1)");
        QCOMPARE(openLevel(m_folder / "out.uvtt").level.walls.size(), 1);
    }

    void visibleAnswersForEachPlace()
    {
        const QJsonDocument answers = runGloam({"visible", m_level, "--from", "50,50", "--from", "-5, 9"}).json();
        QCOMPARE(answers[0]["area"].toDouble(), 100 * 400);
        QCOMPARE(answers[1]["from"].toArray(), (QJsonArray{-5, 9}));
        QCOMPARE(answers[1]["polygon"].toArray().size(), 0);
    }

    void visibleLooksAtATick()
    {
        const std::string level = m_folder.write(
            "moving.json", quoted("{'format': 'gloam-level', 'version': 2, 'size': [400, 400], 'walls': [{'points': "
                                  "[[100, 0], [100, 400]], 'path': [[300, 200]], 'period': 40}]}"));
        QCOMPARE(runGloam({"visible", level, "--from", "50,50", "--tick", "10"}).json()[0]["area"].toDouble(),
                 200 * 400);
    }

    void simulateFollowsAReplayUnlessAnOptionOverridesIt()
    {
        const std::string replay = m_folder.write(
            "replay.json",
            quoted("{'format': 'gloam-replay', 'version': 1, 'difficulty': 'easy', 'input': [[0, 'down']]}"));
        const Strings arguments{"simulate", m_level, "--ticks", "10", "--replay", replay, "--bullets"};
        const QJsonDocument easy = runGloam(arguments).json();
        QCOMPARE(easy["player"]["at"].toArray(), (QJsonArray{200, 240}));
        QCOMPARE(easy["outcome"].toString(), "playing");
        QCOMPARE(easy["bullets"].toArray(), (QJsonArray{QJsonArray{320, 50}, QJsonArray{280, 50}}));
        QCOMPARE(runGloam(arguments + Strings{"--difficulty", "Lunatic"}).json()["bullet_count"].toInt(), 4);
    }

    void eachFrameOfASequenceIsThePictureOfItsTick()
    {
        runGloam({"render", m_level, m_folder / "a.b.png", "--frames", "9:11", "--scale", "0.5"});
        runGloam({"render", m_level, m_folder / "one.png", "--tick", "11", "--scale", "0.5"});
        QCOMPARE(QDir(toQt(m_folder / "")).entryList({"a.b*"}),
                 (QStringList{"a.b-0009.png", "a.b-0010.png", "a.b-0011.png"}));
        QCOMPARE(QImage(toQt(m_folder / "one.png")).size(), QSize(200, 200));
        QCOMPARE(QImage(toQt(m_folder / "a.b-0011.png")), QImage(toQt(m_folder / "one.png")));
        QVERIFY(QImage(toQt(m_folder / "a.b-0009.png")) != QImage(toQt(m_folder / "one.png")));
    }

    void theLightMapIsTheAmbientWhereNoLightReaches()
    {
        runGloam({"render", m_level, m_folder / "light.png", "--only", "light"});
        QCOMPARE(QImage(toQt(m_folder / "light.png")).pixelColor(200, 200), toQt(Level().ambient));
    }
};

GLOAM_SUITE(CommandLineTest)

} // namespace gloam

#include "cli_test.moc"
