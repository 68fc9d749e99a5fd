// The levels that ship with the game. docs/campaign.md says how to record their replays anew.
#include "core/authoring/checks/problems.h"
#include "core/authoring/exchange/open_level.h"
#include "core/authoring/solver/solver.h"
#include "core/base/files.h"
#include "core/files/replay_file.h"
#include "core/level/indexing.h"
#include "tests/support/suite.h"

#include <QFileInfo>

namespace gloam {

class CampaignTest : public QObject {
    Q_OBJECT

    static Level currentLevel()
    {
        QFETCH_GLOBAL(std::string, path);
        return openLevel(path).level;
    }

private Q_SLOTS:
    void initTestCase_data()
    {
        QTest::addColumn<std::string>("path");
        for (const std::string& path : shippedLevels()) {
            if (goalOf(openLevel(path).level) != Goal::Endless)
                QTest::newRow(qPrintable(QFileInfo(toQt(path)).baseName())) << path;
        }
    }

    void itIsNamedDescribedAndStoredAsItWouldBeSaved()
    {
        QFETCH_GLOBAL(std::string, path);
        const OpenedLevel opened = openLevel(path);
        QCOMPARE(opened.warnings, Warnings());
        QVERIFY(!opened.level.name.empty() && !opened.level.description.empty());
        QCOMPARE(levelToJson(opened.level), readFile(path));
    }

    void itHasNoProblems()
    {
        const Level level = currentLevel();
        QCOMPARE(findProblems(level, indexWalls(level)).problems.value(0).message, std::string());
    }

    void itsReplaysWinWithoutAHitOnEveryDifficulty()
    {
        QFETCH_GLOBAL(std::string, path);
        const Level level = currentLevel();
        for (const Difficulty difficulty : difficulties) {
            Warnings warnings;
            Replay replay = openReplay(Message{GLOAM_SOURCE_DIR "/tests/replays/%1.%2.json"}.arg(
                                           fromQt(QFileInfo(toQt(path)).baseName()), choiceOf(difficulty).keyword),
                                       warnings);
            QCOMPARE(replay.options.difficulty, difficulty);
            replay.options.rulesVersion = RunOptions::currentRules;
            Playback playback(level, indexWalls(level), replay);
            playback.runTo(replay.ticks.value_or(0));
            QCOMPARE(playback.world().outcome(), Outcome::Won);
            QCOMPARE(playback.world().player()->hits, 0);
        }
    }

    void easyIsClearWithinHumanLimits()
    {
        const Level level = currentLevel();
        Progress progress;
        const Challenge challenge{
            .difficulty = Difficulty::Easy, .isHuman = true, .seconds = Box::far, .work = 100'000'000'000};
        QCOMPARE(solve(level, indexWalls(level), challenge, progress).verdict, Verdict::Clear);
    }
};

GLOAM_SUITE(CampaignTest)

} // namespace gloam

#include "campaign_test.moc"
