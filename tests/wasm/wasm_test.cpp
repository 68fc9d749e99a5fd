#include "core/files/decoded_picture.h"
#include "core/files/migration.h"
#include "core/files/pattern_file.h"
#include "core/files/presets.h"
#include "core/schema/validate.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"
#include "tests/wasm/playthrough.h"
#include "tests/wasm/unwinding.h"

#include <QDirIterator>
#include <QProcess>
#include <QRegularExpression>

namespace gloam {

using namespace test;

/// Plays stored replays here and in playthrough.wasm under Node, or else in the build of it for another processor that
/// GLOAM_PLAYTHROUGH names, under GLOAM_EMULATOR.
class WasmTest : public QObject {
    Q_OBJECT

    struct Ending {
        int status;
        std::string output;
        std::string errors;
    };

    Ending playElsewhere(const std::string& level, const std::string& replay) const
    {
        m_folder.write("level.json", level);
        m_folder.write("replay.json", replay);
        QStringList command{"node", "--no-warnings", GLOAM_SOURCE_DIR "/tests/wasm/run.mjs",
                            GLOAM_WASM_BUILD "/playthrough.wasm"};
        if (qEnvironmentVariableIsSet("GLOAM_PLAYTHROUGH"))
            command = {qEnvironmentVariable("GLOAM_EMULATOR"), qEnvironmentVariable("GLOAM_PLAYTHROUGH")};
        QProcess other;
        other.setWorkingDirectory(toQt(m_folder / "."));
        other.start(command.first(), command.sliced(1) << "level.json" << "replay.json" << "frame");
        const bool hasEnded = other.waitForFinished(patience) && other.exitStatus() == QProcess::NormalExit;
        return {hasEnded ? other.exitCode() : -1, other.readAllStandardOutput().toStdString(),
                other.readAllStandardError().toStdString()};
    }

    void decodePicturesOf(const Level& level) const
    {
        for (const Picture& picture : picturesIn(ConstRecord::of(level))) {
            const DecodedPicture decoded{{picture.format(), picture.size()}, picture.pixels()};
            m_folder.write(DecodedPicture::fileNameFor(picture.bytes()), decoded.bytes());
        }
    }

    static void addRow(const std::string& name, const std::string& level, const std::string& replay)
    {
        QTest::newRow(name.c_str()) << level << replay;
    }

    static std::string nameOf(const std::string& path) { return fromQt(QFileInfo(toQt(path)).baseName()); }

private Q_SLOTS:
    void aReplayPlaysTheSameOnEveryTick_data()
    {
        QTest::addColumn<std::string>("level");
        QTest::addColumn<std::string>("replay");
        const std::string frozen = GLOAM_SOURCE_DIR "/tests/frozen/v1/";
        for (const std::string& path : filesIn(frozen)) {
            const std::string name = nameOf(path);
            if (path.ends_with(".result.json"))
                addRow(name, readFile(frozen + name + ".level.json"), readFile(frozen + name + ".replay.json"));
        }
        for (const std::string& file : Strings{"spiral.pattern.json", "thick-wall.tmj"}) // which only authoring opens
            addRow(file, levelToJson(withAncestry(openLevel(frozen + file).level)),
                   readFile(frozen + nameOf(file) + ".replay.json"));
        for (const std::string& path : filesIn(GLOAM_SOURCE_DIR "/tests/replays"))
            addRow(fromQt(QFileInfo(toQt(path)).completeBaseName()), readFile(":/levels/" + nameOf(path) + ".json"),
                   readFile(path));

        const std::string idle =
            quoted("{'format': 'gloam-replay', 'version': 2, 'ticks': 400, 'input': [[0, 'invulnerable']]}");
        addRow("every key", readFile(frozen + "every-key.level.json"), idle);
        const std::string roaming =
            quoted("{'format': 'gloam-replay', 'version': 2, 'ticks': 900, 'start_at': [70, 60], 'input': [[0, 'right "
                   "down'], [90, 'right'], [300, 'up left'], [400, 'down'], [600, 'right up']]}");
        for (const std::string& path : filesIn(":/templates") + filesIn(":/obstacles"))
            addRow(path, readFile(path), roaming);
        addRow("a whole stage", readFile(":/templates/shooter.json"),
               quoted("{'format': 'gloam-replay', 'version': 2, 'ticks': 6000, 'input': [[0, 'fire invulnerable'], "
                      "[300, 'up fire "
                      "invulnerable'], [370, 'down fire invulnerable'], [420, 'fire invulnerable'], [2500, 'bomb fire "
                      "invulnerable']]}"));
        for (const Preset& preset : presets()) {
            Level level = levelOfPattern({preset.name, {{preset.name, preset.pattern}}});
            assignMissingIds(level);
            addRow("preset " + preset.name, levelToJson(level), idle);
        }
    }

    void aReplayPlaysTheSameOnEveryTick()
    {
        QFETCH(std::string, level);
        QFETCH(std::string, replay);
        const Level parsed = opened(level).level;
        decodePicturesOf(parsed);
        const Ending ending = playElsewhere(level, replay);
        QCOMPARE(ending.errors, "");
        QCOMPARE(ending.status, 0);
        const Playthrough native(m_folder / "level.json", m_folder / "replay.json");
        QCOMPARE(ending.output, native.result);

        // Drawing may round differently, and that host cannot spell a firework's text.
        if (std::ranges::any_of(parsed.launchers, [](const Launcher& launcher) { return !launcher.text.empty(); }))
            return;
        const std::string frame = readFile(m_folder / "frame");
        const auto isClose = [](std::uint8_t a, std::uint8_t b) { return std::abs(a - b) <= 4; };
        QVERIFY(std::ranges::equal(frame, native.lastFrame, isClose));
    }

    void exceptionsAreCaughtAndDestroyedAsOnTheDesktop()
    {
        QProcess node;
        node.start("node",
                   {"--no-warnings", GLOAM_SOURCE_DIR "/tests/wasm/run.mjs", GLOAM_WASM_BUILD "/unwinding.wasm"});
        QVERIFY(node.waitForFinished(patience));
        const std::string path = m_folder / "unwinding.txt";
        std::FILE* const native = std::fopen(path.c_str(), "w");
        QVERIFY(native);
        logUnwinding(native);
        std::fclose(native);
        QCOMPARE(node.readAllStandardOutput().toStdString(), readFile(path) + "no memory\n");
    }

    void whatIsCompiledWithoutUnwindingHasNoCatch()
    {
        const QString rules = toQt(readFile(GLOAM_SOURCE_DIR "/resources/wasm/size.cmake"));
        const auto layers = QRegularExpression(R"(foreach\(layer (.*)\)\n.*-fignore-exceptions)").match(rules);
        QVERIFY(layers.hasMatch());
        QStringList sources;
        for (const QString& layer : layers.captured(1).split(' ')) {
            QDirIterator files(GLOAM_SOURCE_DIR "/core/" + layer, {"*.cpp"}, QDir::Files, QDirIterator::Subdirectories);
            QVERIFY2(files.hasNext(), qPrintable(layer));
            while (files.hasNext())
                sources += files.next();
        }
        const QRegularExpression handler(R"(\bcatch *\()");
        const QRegularExpression include("#include \"(core/.*)\"");
        for (qsizetype next = 0; next < sources.size(); ++next) { // it grows by the headers that they include
            const QString text = toQt(readFile(fromQt(sources[next])));
            QVERIFY2(!text.contains(handler), qPrintable(sources[next]));
            for (const auto& match : include.globalMatch(text))
                sources += GLOAM_SOURCE_DIR "/" + match.captured(1);
            sources.removeDuplicates();
        }
    }

    void thePlayerHoldsNoPathOfTheMachineThatBuiltIt()
    {
        const std::string player = readFile(GLOAM_WASM_BUILD "/player.wasm");
        QVERIFY(player.find("core/sim/replays/history.cpp") != std::string::npos); // which an assertion names
        QVERIFY(player.find(GLOAM_SOURCE_DIR "/core/") == std::string::npos);
        QVERIFY(!contains(player, GLOAM_WASM_BUILD "/"));
    }

    void badInputIsReportedWithItsCause()
    {
        const Ending ending = playElsewhere(levelWith("'walls': [{'points': [[1, 2], [3]]}]"), "");
        QCOMPARE(ending.status, 1);
        QCOMPARE(ending.errors, "walls[0].points[1]: must be two numbers, such as [10, 20]");
    }

private:
    Folder m_folder;
};

GLOAM_SUITE(WasmTest)

} // namespace gloam

#include "wasm_test.moc"
