#include "core/formats/pattern_file.h"
#include "core/formats/replay_file.h"
#include "core/level/indexing.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"

namespace gloam {

using namespace test;

class FrozenFilesTest : public QObject {
    Q_OBJECT

    /// These files are as version 1 wrote them. They are never changed: every later Gloam has to open them.
    static QString frozen(const QString& name) { return GLOAM_SOURCE_DIR "/tests/frozen/v1/" + name; }

private slots:
    void aLevelWithEveryKeyOpensAndLosesNothing()
    {
        const OpenedLevel result = openLevel(frozen("every-key.level.json"));
        QCOMPARE(result.warnings, Warnings());
        QCOMPARE(levelToJson(result.level).split('\n'), readFile(frozen("every-key.level.json")).split('\n'));
    }

    void aPatternOpens()
    {
        Warnings warnings;
        const PatternFile file = openPattern(frozen("spiral.pattern.json"), warnings);
        QCOMPARE(warnings, Warnings());
        QVERIFY(!file.patterns["spiral"].steps.isEmpty());
    }

    void aPlaytestsReplayOpens()
    {
        Warnings warnings;
        const Replay replay = openReplay(frozen("playtest.replay.json"), warnings);
        QCOMPARE(warnings, Warnings());
        QCOMPARE(replay.options, (RunOptions{Difficulty::Lunatic, 7, 2, Vec2{50, 160}}));
        QCOMPARE(replay.inputAt(5), (Input{Control::Up | Control::Left | Control::Focus, 90}));
        QCOMPARE(replay.walls.value(0).wall.points, (Points{{0, 140}, {200, 130}}));
    }

    void aRecordingStillMatchesItsHashes()
    {
        Warnings warnings;
        const Level level = openLevel(frozen("classic.level.json")).level;
        const Replay replay = openReplay(frozen("classic.replay.json"), warnings);
        QVERIFY(replay.levelHash && !replay.checkpoints.isEmpty());
        Playback playback(level, indexWalls(level), replay);
        playback.runTo(*replay.ticks);
        QCOMPARE(playback.world().tick(), 900);
        QCOMPARE(playback.world().player()->hits, 0);
    }

    // These wander at random, so they slide along walls and into corners, among bullets that bounce and stop.
    void recordingsAmongWallsStillMatchTheirHashes()
    {
        for (const QString& name : QStringList{"keys-and-doors", "ricochet", "round-maze"}) {
            Warnings warnings;
            const Level level = openLevel(frozen(name + ".level.json")).level;
            const Replay replay = openReplay(frozen(name + ".replay.json"), warnings);
            Playback playback(level, indexWalls(level), replay);
            playback.runTo(*replay.ticks);
            QCOMPARE(playback.world().tick(), 1500);
            QCOMPARE(playback.world().hash(), replay.checkpoints.last().hash);
        }
    }
};

GLOAM_SUITE(FrozenFilesTest)

} // namespace gloam

#include "frozen_test.moc"
