#include "core/authoring/edit/joints.h"
#include "core/authoring/maze/maze.h"
#include "tests/support/errors.h"
#include "tests/support/suite.h"

namespace gloam {

using namespace test;

class MazeTest : public QObject {
    Q_OBJECT

    static Level mazeOf(const MazeOptions& options, Size cells = {9, 8})
    {
        Level level{generateMaze(options, {{0, 0}, mazeSize(options, cells)})};
        level.size = mazeSize(options, cells);
        assignMissingIds(level);
        return level;
    }

    static double lengthOfWalls(const Level& level)
    {
        double total = 0;
        for (const Wall& wall : level.walls) {
            for (std::ptrdiff_t end = 1; end < wall.points.size(); ++end)
                total += distance(wall.points[end - 1], wall.points[end]);
        }
        return total;
    }

private slots:
    void withNoLoopsEveryAlgorithmOpensOneSideFewerThanThereAreCells()
    {
        QSet<std::ptrdiff_t> wallCounts;
        for (const auto algorithm :
             {MazeAlgorithm::Winding, MazeAlgorithm::Straight, MazeAlgorithm::Branching, MazeAlgorithm::Even}) {
            const Level maze = mazeOf({.algorithm = algorithm, .corridor = 32}, {30, 20});
            QCOMPARE(lengthOfWalls(maze), 32.0 * (30 * 21 + 31 * 20 - (30 * 20 - 1)));
            wallCounts.insert(maze.walls.size());
        }
        QCOMPARE(wallCounts.size(), 4);
    }

    void theSeedDecidesTheWallsAndTheLightsDoNot()
    {
        QCOMPARE(mazeOf({.seed = 5, .loops = 0.5}).walls, mazeOf({.seed = 5, .loops = 0.5, .lights = 20}).walls);
        QVERIFY(mazeOf({.seed = 5}).walls != mazeOf({.seed = 6}).walls);
        QCOMPARE(mazeOf({.lights = 7, .hasTorch = false}).lights.size(), 7);
    }

    void loopsAndRoomsTakeWallsAway()
    {
        QVERIFY(lengthOfWalls(mazeOf({.loops = 1})) < lengthOfWalls(mazeOf({})));
        QVERIFY(lengthOfWalls(mazeOf({.rooms = 2})) < lengthOfWalls(mazeOf({})));
    }

    void itFillsItsRegion()
    {
        const Box region{{100, 50}, {733, 461}};
        for (const MazeShape shape : {MazeShape::Square, MazeShape::Hexagonal}) {
            Box covered;
            for (const Wall& wall : generateMaze({.shape = shape}, region).walls)
                covered = covered.united(Box::of(wall.points));
            QCOMPARE(covered, region);
        }
    }

    void openingsTakeThePlaceOfTokens()
    {
        const Level maze = mazeOf({.corridor = 32, .lights = 0, .ends = MazeEnds::Openings});
        QVERIFY(maze.tokens.isEmpty() && maze.lights.isEmpty());
        QCOMPARE(lengthOfWalls(maze), lengthOfWalls(mazeOf({.corridor = 32})) - 2 * 32);
    }

    void aPlayerThatIsThereAlreadyIsMovedAndNotDoubled()
    {
        Level level{{.tokens = {{{.id = 1}, TokenKind::Player, {500, 500}, 7}}}};
        addMaze(level, generateMaze({}, {{0, 0}, {320, 320}}), noId);
        QCOMPARE(level.tokens.size(), 2);
        QCOMPARE(level.tokens[0], (Token{{.id = 1}, TokenKind::Player, {32, 32}, 7}));
    }

    void tooLittleOrTooMuchRoomIsRefused()
    {
        VERIFY_CONTAINS(errorFrom([] { generateMaze({}, {{0, 0}, {100, 100}}); }), "too little room");
        VERIFY_CONTAINS(errorFrom([] { generateMaze({.corridor = 24}, {{0, 0}, {6e4, 6e4}}); }), "limit of 1000000");
    }

    void onAGridEveryCornerIsAPointOfItAndNoCorridorIsNarrowed()
    {
        const Box region{{5, 50}, {733, 461}};
        for (const MazeShape shape : {MazeShape::Square, MazeShape::Hexagonal}) {
            for (const double grid : {10, 16, 48}) {
                const Level maze{generateMaze({.shape = shape, .corridor = 40, .keys = 1, .gridSize = grid}, region)};
                const Points corners = verticesOf(maze);
                for (const Vec2 corner : corners) {
                    QVERIFY(region.contains(corner) && std::fmod(corner.x, grid) == 0 &&
                            std::fmod(corner.y, grid) == 0);
                    QVERIFY(std::ranges::all_of(
                        corners, [&](Vec2 other) { return other == corner || distance(other, corner) >= 40; }));
                    QVERIFY(distance(corner, maze.tokens[0].at) >= 20);
                }
            }
        }
    }
};

GLOAM_SUITE(MazeTest)

} // namespace gloam

#include "maze_test.moc"
