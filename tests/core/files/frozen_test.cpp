#include "core/authoring/exchange/open_level.h"
#include "core/files/json.h"
#include "core/files/json_writer.h"
#include "core/files/migration.h"
#include "core/files/pattern_file.h"
#include "core/files/record_writer.h"
#include "core/files/replay_file.h"
#include "core/level/indexing.h"
#include "tests/support/errors.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"

namespace gloam {

using namespace test;

class FrozenFilesTest : public QObject {
    Q_OBJECT

    /// These files are as version 1 wrote them. They are never changed: every later Gloam has to open them.
    static std::string frozen(const std::string& name) { return GLOAM_SOURCE_DIR "/tests/frozen/v1/" + name; }

    static World endOf(const Level& level, const Replay& replay)
    {
        Playback playback(level, indexWalls(level), replay);
        playback.runTo(RunOptions::never);
        return playback.world();
    }

private Q_SLOTS:
    void aLevelWithEveryKeyOpensAndLosesNothing()
    {
        OpenedLevel result = openLevel(frozen("every-key.level.json"));
        QCOMPARE(result.warnings, Warnings());
        result.level.ancestry.reset();
        Level asRead; // with the enemies' orders, of which migration makes steps
        recordFromJson(readFile(frozen("every-key.level.json")), levelFileKind, Record::of(asRead), result.warnings);
        JsonWriter inPlace; // as version 1 wrote pictures
        beginFile({levelFileKind.format, 1}, inPlace);
        writeFields(ConstRecord::of(asRead), inPlace);
        QCOMPARE(toQt(endFile(inPlace)).split('\n'), toQt(readFile(frozen("every-key.level.json"))).split('\n'));
        QCOMPARE(opened(levelToJson(result.level)).level, result.level);
    }

    void aKeyOfALaterVersionIsUnknownToAnEarlierFile()
    {
        Warnings warnings;
        const Level level =
            levelFromJson(R"({"format": "gloam-level", "version": 1, "size": [9, 9], "in_version_1": 5})", warnings);
        QCOMPARE(level.properties.json(), R"({"in_version_1":5})");
        VERIFY_CONTAINS(warnings.value(0), "needs \"version\": 2");
    }

    void aPatternOpens()
    {
        Warnings warnings;
        const PatternFile file = openPattern(frozen("spiral.pattern.json"), warnings);
        QCOMPARE(warnings, Warnings());
        QVERIFY(!file.patterns.value("spiral").steps.isEmpty());
    }

    void aPlaytestsReplayOpens()
    {
        Warnings warnings;
        const Replay replay = openReplay(frozen("playtest.replay.json"), warnings);
        QCOMPARE(warnings, Warnings());
        QCOMPARE(replay.options, (RunOptions{.difficulty = Difficulty::Lunatic,
                                             .seed = 7,
                                             .startTick = 2,
                                             .startAt = Vec2{50, 160},
                                             .rulesVersion = 1}));
        QCOMPARE(replay.inputAt(5), (Input{Control::Up | Control::Left | Control::Focus, 90}));
        QCOMPARE(replay.walls.value(0).wall.points, (Points{{0, 140}, {200, 130}}));
    }

    void aRecordingEndsAsItDid_data()
    {
        QTest::addColumn<std::string>("name");
        for (const QString& file : QDir(toQt(frozen(""))).entryList({"*.result.json"}))
            QTest::newRow(qPrintable(file)) << fromQt(file.section('.', 0, 0));
    }

    /// Each result is what version 1's `simulate` printed. The files are first saved in the current version.
    void aRecordingEndsAsItDid()
    {
        QFETCH(std::string, name);
        Warnings warnings;
        const Level level = levelFromJson(levelToJson(openLevel(frozen(name + ".level.json")).level), warnings);
        const Replay replay =
            replayFromJson(replayToJson(openReplay(frozen(name + ".replay.json"), warnings)), warnings);
        QCOMPARE(warnings, Warnings());
        const World world = endOf(level, replay);
        const JsonDocument document(readFile(frozen(name + ".result.json")));
        const Json result = document.root();
        QCOMPARE(world.tick(), result["ticks"].integer());
        QCOMPARE(keywordOf(world.outcome()), result["outcome"].text());
        QCOMPARE(world.bulletCount(), result["bullet_count"].integer());
        Json::Children at = result["player"]["at"].elements();
        QCOMPARE(world.player()->at.x - (*at).number(), 0.0);
        ++at;
        QCOMPARE(world.player()->at.y - (*at).number(), 0.0);
        QCOMPARE(world.player()->health, result["player"]["health"].integer());
        QCOMPARE(world.player()->graze, result["player"]["graze"].integer());
        QCOMPARE(world.player()->score, result["player"]["score"].integer());
    }

    void threeRecordingsRestOnTheirOldRules()
    {
        for (const std::string& name : Strings{"graze-through-wall", "exit-through-wall", "moving-sentry"}) {
            Warnings warnings;
            const Level level = openLevel(frozen(name + ".level.json")).level;
            Replay replay = openReplay(frozen(name + ".replay.json"), warnings);
            const std::uint64_t underOldRules = endOf(level, replay).hash();
            replay.options.rulesVersion = RunOptions::currentRules;
            QVERIFY2(endOf(level, replay).hash() != underOldRules, name.c_str());
        }
    }

    void aRecordingFollowsItsLevelUntilPlayChanges()
    {
        Warnings warnings;
        Level level = openLevel(frozen("graze-through-wall.level.json")).level;
        const Replay replay = openReplay(frozen("graze-through-wall.replay.json"), warnings);
        level.patterns["rain"].steps[0].steps[0].color = Color{0, 255, 0};
        level = levelFromJson(levelToJson(level), warnings);
        QCOMPARE(endOf(level, replay).player()->graze, 581);
        level.walls[0].points[1].y += 1;
        QVERIFY(!contains(levelToJson(level), "in_version_1"));
        VERIFY_CONTAINS(errorFrom([&] { endOf(level, replay); }), "different level");
    }

    void recordingsOnImportedFilesStillPlay()
    {
        for (const std::string& name : Strings{"spiral.pattern.json", "thick-wall.tmj"}) {
            Warnings warnings;
            const Level level = withAncestry(openLevel(frozen(name)).level);
            const Replay replay = openReplay(frozen(name.substr(0, name.find('.')) + ".replay.json"), warnings);
            QCOMPARE(endOf(level, replay).outcome(), Outcome::Won);
        }
    }

    void aCustomPropertyOfAnExportedMapDoesNotBecomeALaterKey()
    {
        const Wall wall = openLevel(frozen("thick-wall.tmj")).level.walls.value(0);
        QVERIFY(!wall.solid);
        QCOMPARE(wall.properties.json(), R"({"solid":true})");
    }

    /// Scores, replays and migrated levels store this hash, so a change to how it is worked out needs a migration.
    void theHashOfALevelWithEveryKeyIsAsItWasStored()
    {
        QCOMPARE(hashText(hashOf(openLevel(frozen("every-key.level.json")).level)), "9dbf45bcc695055c");
    }

    void theShippedLevelsAreStillThoseThatScoresWereSetOn()
    {
        const std::string scores = readFile(frozen("game/scores.json"));
        for (const std::string& path : shippedLevels())
            QVERIFY2(contains(scores, hashText(hashesOf(openLevel(path).level).inVersion1.value_or(0))), path.c_str());
    }
};

GLOAM_SUITE(FrozenFilesTest)

} // namespace gloam

#include "frozen_test.moc"
