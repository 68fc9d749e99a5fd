#include "app/play/score_book.h"
#include "core/base/files.h"
#include "tests/support/scenes.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>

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

    QList<double> savedPoints(const Level& level = field()) const
    {
        QList<double> points;
        for (const Score& score : ScoreBook(m_folder->path()).table(hashOf(level), Difficulty::Normal).scores)
            points << score.points;
        return points;
    }

    std::optional<QTemporaryDir> m_folder;

private slots:
    void init() { m_folder.emplace(); }

    void theFiveBestAreKeptAndATieGoesBelow()
    {
        ScoreBook book(m_folder->path());
        QList<int> places;
        for (const int ticks : {20, 40, 40, 10, 30, 5, 50})
            places << book.enter(runOf(ticks)).place.value_or(-1);
        QCOMPARE(places, (QList<int>{0, 0, 1, 3, 2, -1, 0}));
        QCOMPARE(savedPoints(), (QList<double>{50, 40, 40, 30, 20}));
    }

    void scoresFollowARenamedLevelButNotAChangedOne()
    {
        ScoreBook(m_folder->path()).enter(runOf(7));
        test::Scene level = field();
        level.name = "Another name";
        QCOMPARE(savedPoints(level), QList<double>{7});
        level.addWall({0, 0}, {9, 9});
        QVERIFY(savedPoints(level).isEmpty());
    }

    void twoRunningGamesKeepEachOthersScores()
    {
        ScoreBook first(m_folder->path());
        ScoreBook second(m_folder->path());
        first.enter(runOf(9));
        QCOMPARE(second.enter(runOf(3)).place, 1);
        QCOMPARE(savedPoints(), (QList<double>{9, 3}));
    }

    void aRunThatCannotBeSavedSaysSoAndStillCounts()
    {
        saveFile(m_folder->filePath("file"), "where the folder should be");
        ScoreBook book(m_folder->filePath("file"));
        const Placing placing = book.enter(runOf(9));
        QVERIFY(placing.problem.contains("scores.json"));
        QCOMPARE(placing.place, 0);
        QCOMPARE(book.enter(runOf(3)).place, 1);
    }

    void theFrozenFirstVersionOpens()
    {
        saveFile(m_folder->filePath("scores.json"), readFile(GLOAM_SOURCE_DIR "/tests/app/play/frozen/scores_v1.json"));
        const ScoreBook book(m_folder->path());
        QCOMPARE(book.loadProblem(), QString());
        const ScoreTable table = book.table(0xdeadbeef, Difficulty::Easy);
        QVERIFY(table.cleared);
        QCOMPARE(table.scores, (QList<Score>{{5e9, 7200, true, "2027-01-02"}, {840, 610, false, "2027-01-01"}}));
        QCOMPARE(book.table(~std::uint64_t{0}, Difficulty::Normal).best(), 12);
        QCOMPARE(book.nextLevel(), ":/levels/classic.json");
        QCOMPARE(book.ownLevels(), QStringList{":/scenery/title.json"});
        QVERIFY(book.replayPath(0xdeadbeef, Difficulty::Easy, KeptRun::Best)
                    .endsWith("/replays/00000000deadbeef-easy-best.json"));
    }
};

GLOAM_SUITE(ScoreBookTest)

} // namespace gloam

#include "score_book_test.moc"
