#include "app/game/game_run.h"
#include "core/authoring/exchange/open_level.h"
#include "core/files/replay_file.h"
#include "tests/support/files.h"
#include "tests/support/scenes.h"
#include "tests/support/suite.h"

#include <QDir>

#include <filesystem>
#include <thread>

namespace gloam {

class ScoreBookTest : public QObject {
    Q_OBJECT

    static test::Scene field()
    {
        test::Scene scene;
        scene.addPlayer({50, 50});
        return scene;
    }

    /// It scores a point a tick.
    static Recorder runOf(int ticks, const Level& level = field())
    {
        Recorder run(level, indexWalls(level));
        while (run.world().tick() < ticks)
            run.step({});
        return run;
    }

    List<double> savedPoints(const Level& level = field()) const
    {
        List<double> points;
        for (const Score& score : ScoreBook(folder()).table(hashOf(level), Difficulty::Normal).scores)
            points.append(score.points);
        return points;
    }

    static test::Scene winnable()
    {
        test::Scene scene = field();
        scene.addToken(TokenKind::Exit, {100, 50});
        return scene;
    }

    static Recorder win()
    {
        Recorder run = runOf(0, winnable());
        while (run.world().outcome() == Outcome::Playing)
            run.step({Control::Right});
        return run;
    }

    std::optional<int> bestReplayTicks(const Level& level = field()) const
    {
        Warnings warnings;
        const std::string path = ScoreBook(folder()).replayPath(hashOf(level), Difficulty::Normal, KeptRun::Best);
        return openReplay(path, warnings).ticks;
    }

    static constexpr std::uint64_t oldHash = 0xdeadbeef;
    static LevelHashes hashesOfWinnable() { return {hashOf(winnable()), oldHash}; }

    /// It has a loss with more points than its win, and the replay of that loss, which is 700 ticks long.
    ScoreBook bookOfVersion1() const
    {
        saveFile(
            *m_folder / "scores.json",
            test::quoted("{'format': 'gloam-scores', 'version': 1, 'tables': [{'level': '" + hashText(oldHash) +
                         "', 'difficulty': 'normal', 'scores': [{'points': 9e9}, {'points': 8e9, 'won': true}]}]}"));
        ScoreBook book(folder());
        QDir().mkdir(toQt(*m_folder / "replays"));
        saveReplay(runOf(700, winnable()).replay(), book.replayPath(oldHash, Difficulty::Normal, KeptRun::Best));
        return book;
    }

    std::string folder() const { return *m_folder / "."; }

    std::optional<test::Folder> m_folder;

private Q_SLOTS:
    void init() { m_folder.emplace(); }

    void theFiveBestAreKeptAndATieGoesBelow()
    {
        ScoreBook book(folder());
        List<int> places;
        for (const int ticks : {20, 40, 40, 10, 30, 5, 50})
            places.append(book.enter(runOf(ticks)).place.value_or(-1));
        QCOMPARE(places, (List<int>{0, 0, 1, 3, 2, -1, 0}));
        QCOMPARE(savedPoints(), (List<double>{50, 40, 40, 30, 20}));
    }

    void scoresFollowARenamedLevelButNotAChangedOne()
    {
        ScoreBook(folder()).enter(runOf(7));
        test::Scene level = field();
        level.name = "Another name";
        QCOMPARE(savedPoints(level), List<double>{7});
        level.addWall({0, 0}, {9, 9});
        QVERIFY(savedPoints(level).isEmpty());
    }

    void twoRunningGamesKeepEachOthersScores()
    {
        ScoreBook first(folder());
        ScoreBook second(folder());
        first.enter(runOf(9));
        QCOMPARE(second.enter(runOf(3)).place, 1);
        QCOMPARE(savedPoints(), (List<double>{9, 3}));
    }

    void aWinOutranksMorePoints()
    {
        const Recorder won = win();
        const Score winning = Score::of(won.world());
        const Recorder idle = runOf(int(winning.points) + 100, winnable());
        ScoreBook book(folder());
        book.enter(idle);
        QCOMPARE(book.enter(won).place, 0);
        QCOMPARE(book.enter(runOf(idle.world().tick() + 1, winnable())).place, 1);
        QCOMPARE(savedPoints(winnable()), (List<double>{winning.points, winning.points + 101, winning.points + 100}));
        QCOMPARE(bestReplayTicks(winnable()), winning.ticks);

        const GameRun idling{.recorder = idle, .bestBefore = winning};
        QVERIFY(!idling.isNewBest());
        QCOMPARE(idling.best(), winning);
        QVERIFY((GameRun{.recorder = won, .bestBefore = idling.score()}).isNewBest());
    }

    void byTimeTheFasterWinIsBetterAndOldScoresStay()
    {
        const auto winAfter = [](int idleTicks, const Level& level) {
            Recorder run = runOf(idleTicks, level);
            while (run.world().outcome() == Outcome::Playing)
                run.step({Control::Right});
            return run;
        };
        test::Scene race = winnable();
        race.rules.ranking = Ranking::Time;
        const int fastest = win().world().tick();
        ScoreBook book(folder());
        book.enter(winAfter(20, winnable()));
        book.enter(winAfter(40, winnable()));
        QCOMPARE(book.enter(runOf(1, race)).place, 2);
        QCOMPARE(book.enter(winAfter(0, race)).place, 0);
        QCOMPARE(book.enter(winAfter(30, race)).place, 2);
        QCOMPARE(bestReplayTicks(race), fastest);
        QCOMPARE(book.table(hashOf(race), Difficulty::Normal, Ranking::Time).best()->ticks, fastest);
        QCOMPARE(book.table(hashOf(race), Difficulty::Normal, Ranking::Score).best()->ticks, fastest + 40);
        QCOMPARE((Score{.ticks = 3663, .won = true}).text(Ranking::Time), "1:01.05");
    }

    void aTableRankedByPointsKeepsItsScoresAndItsReplayUntilThatIsOutranked()
    {
        ScoreBook book = bookOfVersion1();
        book.migrate(hashesOfWinnable());
        QCOMPARE(savedPoints(winnable()), (List<double>{8e9, 9e9}));
        book.enter(runOf(600, winnable()));
        QCOMPARE(bestReplayTicks(winnable()), 700);
        QCOMPARE(book.enter(win()).place, 1);
        QCOMPARE(bestReplayTicks(winnable()), win().world().tick());
    }

    void aReplayOfVersion1ThatCouldNotBeCopiedIsCopiedAnotherDay()
    {
        ScoreBook book = bookOfVersion1();
        const std::string best = book.replayPath(hashOf(winnable()), Difficulty::Normal, KeptRun::Best);
        QVERIFY(QDir().mkdir(toQt(best)));
        QTest::ignoreMessage(QtWarningMsg, QRegularExpression("normal-best.json"));
        book.migrate(hashesOfWinnable());
        QCOMPARE(savedPoints(winnable()), (List<double>{8e9, 9e9}));

        QVERIFY(QDir().rmdir(toQt(best)));
        ScoreBook(folder()).migrate(hashesOfWinnable());
        QCOMPARE(savedPoints(winnable()), (List<double>{8e9, 9e9}));
        QCOMPARE(bestReplayTicks(winnable()), 700);
        QVERIFY(!test::contains(readFile(*m_folder / "scores.json"), hashText(oldHash)));
    }

    void aBestRunWhoseReplayWasLostDoesNotKeepOutTheNextBest_data()
    {
        QTest::addColumn<bool>("hasEarlierRun");
        QTest::newRow("first run") << false;
        QTest::newRow("later run") << true;
    }

    void aBestRunWhoseReplayWasLostDoesNotKeepOutTheNextBest()
    {
        QFETCH(bool, hasEarlierRun);
        QDir files(toQt(folder()));
        QVERIFY(files.mkdir("replays"));
        if (hasEarlierRun)
            ScoreBook(folder()).enter(runOf(5));
        QVERIFY(files.rename("replays", "away"));
        saveFile(*m_folder / "replays", "where the folder should be");
        QVERIFY(ScoreBook(folder()).enter(runOf(100)).problem.starts_with("The score is saved"));
        QCOMPARE(savedPoints().value(0), 100);

        QVERIFY(files.remove("replays"));
        QVERIFY(files.rename("away", "replays"));
        QCOMPARE(ScoreBook(folder()).enter(runOf(90)).place, 1);
        QCOMPARE(bestReplayTicks(), 90);
    }

    void aReplayThatCouldNotBeSavedIsSavedWithTheNextRun()
    {
        ScoreBook book(folder());
        saveFile(*m_folder / "replays", "where the folder should be");
        book.enter(runOf(100));
        QVERIFY(QFile::remove(toQt(*m_folder / "replays")));
        QCOMPARE(book.enter(runOf(90)).problem, "");
        QCOMPARE(savedPoints(), (List<double>{100, 90}));
        QCOMPARE(bestReplayTicks(), 100);
    }

    void gamesThatFinishTogetherKeepEveryScore()
    {
        std::vector<std::jthread> games;
        for (const int ticks : {10, 50, 30, 20, 40})
            games.emplace_back([this, run = runOf(ticks)] { ScoreBook(folder()).enter(run); });
        games.clear();
        QCOMPARE(savedPoints(), (List<double>{50, 40, 30, 20, 10}));
        QCOMPARE(bestReplayTicks(), 50);
    }

    void aSaveAfterAFailedOneKeepsTheOtherGamesScores_data()
    {
        QTest::addColumn<int>("others");
        QTest::newRow("worse") << 5;
        QTest::newRow("better") << 15;
    }

    void aSaveAfterAFailedOneKeepsTheOtherGamesScores()
    {
        QFETCH(int, others);
        ScoreBook unlucky(folder());
        QVERIFY(QDir().mkdir(toQt(*m_folder / "scores.json")));
        QVERIFY(!unlucky.enter(runOf(9)).problem.empty());
        QVERIFY(QDir().rmdir(toQt(*m_folder / "scores.json")));
        ScoreBook(folder()).enter(runOf(others));
        QCOMPARE(unlucky.enter(runOf(3)).problem, "");
        QCOMPARE(savedPoints(), (List<double>{std::max(9.0, 1.0 * others), std::min(9.0, 1.0 * others), 3}));
        QCOMPARE(bestReplayTicks(), std::max(9, others));
    }

    void aNewerGloamsScoresAndReplaysAreLeftAlone()
    {
        const std::string newer = test::quoted("{'format': 'gloam-scores', 'version': 99}");
        saveFile(*m_folder / "scores.json", newer);
        VERIFY_CONTAINS(ScoreBook(folder()).enter(runOf(9)).problem, "newer Gloam");
        QCOMPARE(readFile(*m_folder / "scores.json"), newer);
        QCOMPARE(QDir(toQt(folder())).entryList(QDir::AllEntries | QDir::NoDotAndDotDot), QStringList{"scores.json"});
    }

    void aRunThatCannotBeSavedSaysSoAndStillCounts()
    {
        saveFile(*m_folder / "file", "where the folder should be");
        ScoreBook book(*m_folder / "file");
        const Placing placing = book.enter(runOf(9));
        VERIFY_CONTAINS(placing.problem, "scores.json");
        QCOMPARE(placing.place, 0);
        QCOMPARE(book.enter(runOf(3)).place, 1);
    }

    void theFrozenFirstVersionOpens()
    {
        saveFile(*m_folder / "scores.json", readFile(GLOAM_SOURCE_DIR "/tests/app/game/frozen/scores_v1.json"));
        const ScoreBook book(folder());
        QCOMPARE(book.loadProblem(), "");
        const ScoreTable table = book.table(0xdeadbeef, Difficulty::Easy);
        QVERIFY(table.cleared);
        QCOMPARE(table.scores, (List<Score>{{5e9, 7200, true, "2027-01-02"}, {840, 610, false, "2027-01-01"}}));
        QCOMPARE(book.table(~std::uint64_t{0}, Difficulty::Normal).best()->points, 12);
        QCOMPARE(book.nextLevel(), ":/levels/classic.json");
        QCOMPARE(book.ownLevels(), Strings{":/scenery/title.json"});
        QVERIFY(book.replayPath(0xdeadbeef, Difficulty::Easy, KeptRun::Best)
                    .ends_with("/replays/00000000deadbeef-easy-best.json"));
    }

    void scoresAndReplaysOfVersion1FollowTheirLevel()
    {
        const std::string frozen = GLOAM_SOURCE_DIR "/tests/frozen/v1/";
        std::filesystem::copy(frozen + "game", QDir(toQt(folder())).filesystemPath(),
                              std::filesystem::copy_options::recursive);
        Level level = openLevel(frozen + "exit-through-wall.level.json").level;
        level.ambient = {255, 0, 0};
        ScoreBook(folder()).migrate(hashesOf(level));
        ScoreBook book(folder());
        book.migrate(hashesOf(level));
        QCOMPARE(savedPoints(level), (List<double>{650, 1500}));
        QVERIFY(book.table(hashOf(level), Difficulty::Normal).cleared);
        for (const KeptRun which : {KeptRun::Best, KeptRun::Last}) {
            Warnings warnings;
            Playback playback(level, indexWalls(level),
                              openReplay(book.replayPath(hashOf(level), Difficulty::Normal, which), warnings));
            playback.runTo(RunOptions::never);
            QCOMPARE(playback.world().player()->score, 1500);
        }
        // The table of a level that has not been opened yet is still there.
        const Level other = openLevel(":/levels/01-first-light.json").level;
        book.migrate(hashesOf(other));
        QCOMPARE(savedPoints(other), List<double>{60});
    }
};

GLOAM_SUITE(ScoreBookTest)

} // namespace gloam

#include "score_book_test.moc"
