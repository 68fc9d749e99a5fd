#include "core/authoring/checks/problems.h"
#include "core/authoring/edit/joints.h"
#include "core/authoring/exchange/open_level.h"
#include "core/level/indexing.h"
#include "tests/app/cli/run_gloam.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"

namespace gloam {

using namespace test;

class MazeCommandTest : public QObject {
    Q_OBJECT

    static Strings problemsOf(const Level& level)
    {
        Strings codes;
        for (const Problem& problem : findProblems(level, indexWalls(level)).problems)
            codes.append(problem.code);
        return codes;
    }

    Level maze(const std::string& options) const
    {
        const Ran ran = runGloam(Strings{"maze", m_folder / "maze.json"} + wordsOf(options));
        if (ran.status != 0)
            throw Error(ran.messages);
        return openLevel(m_folder / "maze.json").level;
    }

    Folder m_folder;

private Q_SLOTS:
    void everyKindOfMazeCanBeWonAndNeedsEachOfItsKeys()
    {
        int seed = 0;
        for (const char* grid : {"square", "hexagonal", "circular"}) {
            for (const char* algorithm : {"winding", "straight", "branching", "even"}) {
                const Level level = maze(Message{"--cells 12x12 --corridor 24 --keys 2 --rooms 2 --loops 0.7 --grid %1 "
                                                 "--algorithm %2 --seed %3"}
                                             .arg(grid, algorithm, ++seed));
                QCOMPARE(problemsOf(level), Strings());
                QCOMPARE(level.tokens.size(), 4);
                for (const int key : {2, 3}) {
                    Level without = level;
                    without.tokens.removeAt(key);
                    QVERIFY(problemsOf(without).contains("exit-unreachable"));
                }
            }
        }
    }

    void theSmallestMazesWorkToo()
    {
        for (const char* grid : {"square", "hexagonal", "circular"}) {
            for (const char* cells : {"2x1", "1X2", "1x9", "2x2", "3x3"})
                QCOMPARE(
                    problemsOf(maze(Message{"--keys 6 --rooms 9 --loops 1 --cells %1 --grid %2"}.arg(cells, grid))),
                    Strings());
        }
    }

    void cellsAndCorridorGiveTheSize() { QCOMPARE(maze("--cells 10x5 --corridor 40").size, (Vec2{432, 232})); }

    void theUsualMazeLiesOnTheEditorsGrid()
    {
        for (const char* options : {"--cells 7x5", "--cells 7x5 --grid hexagonal"}) {
            for (const Vec2 corner : verticesOf(maze(options)))
                QVERIFY(std::fmod(corner.x, 16) == 0 && std::fmod(corner.y, 16) == 0);
        }
    }
};

GLOAM_SUITE(MazeCommandTest)

} // namespace gloam

#include "maze_test.moc"
