#include "core/authoring/edit/joints.h"
#include "core/authoring/edit/transform.h"
#include "core/authoring/maze/maze.h"
#include "core/base/random.h"
#include "core/level/indexing.h"
#include "tests/support/suite.h"

namespace gloam {

class JointsTest : public QObject {
    Q_OBJECT

    /// A bar with id 1, and two stems that hang from it.
    static Level barWithStems()
    {
        Level level{{.walls = {{.points = {{100, 100}, {400, 100}}},
                               {.points = {{200, 100}, {200, 300}}},
                               {.points = {{300, 100}, {300, 300}}}}}};
        assignMissingIds(level);
        return level;
    }

    static Level moved(Level level, const List<Id>& ids, const QTransform& transform)
    {
        Level moving = level;
        moving.walls.removeIf([&](const Wall& wall) { return !ids.contains(wall.id); });
        const Joints joints(indexWalls(level), segmentsOf(moving),
                            [&](const Edge& edge) { return !ids.contains(edge.shape); });
        transformWithJoints(level, ids, joints, transform);
        return level;
    }

    /// Each wall with an end that light cannot pass between it and another wall, and that wall. By brute force.
    static QSet<std::pair<Id, Id>> contactsIn(const Level& level)
    {
        QSet<std::pair<Id, Id>> contacts;
        for (const Wall& host : level.walls) {
            for (std::ptrdiff_t end = 1; end < host.points.size(); ++end) {
                const Segment edge{host.points[end - 1], host.points[end]};
                for (const Wall& wall : level.walls) {
                    if (std::min(distance(edge, wall.points.first()), distance(edge, wall.points.last())) <=
                        weldDistance)
                        contacts.insert({wall.id, host.id});
                }
            }
        }
        return contacts;
    }

private slots:
    void stemsStretchAfterTheirBar()
    {
        const Level level = moved(barWithStems(), {1}, translation({0, -32}));
        QCOMPARE(level.walls[0].points, (Points{{100, 68}, {400, 68}}));
        QCOMPARE(level.walls[1].points, (Points{{200, 68}, {200, 300}}));
    }

    void aStemSlidesAlongItsBarAndBendsItOnlyByLeaving()
    {
        QCOMPARE(moved(barWithStems(), {2}, translation({150, 0})).walls[0], barWithStems().walls[0]);
        QCOMPARE(moved(barWithStems(), {2}, translation({0, 32})).walls[0].points,
                 (Points{{100, 100}, {200, 132}, {300, 100}, {400, 100}}));
    }

    void noJointOfAMazeOpensWhateverIsMovedOrTurned()
    {
        Random random(1);
        for (const MazeShape shape : {MazeShape::Square, MazeShape::Hexagonal, MazeShape::Circular}) {
            Level maze{generateMaze({.shape = shape, .keys = 2}, {{8, 8}, {531, 467}})};
            assignMissingIds(maze);
            const auto contacts = contactsIn(maze);
            List<Id> all;
            for (const Wall& wall : std::as_const(maze.walls)) {
                const QTransform by = translation({random.unit() * 60 - 30, random.unit() * 60 - 30});
                QVERIFY(contactsIn(moved(maze, {wall.id}, by)).contains(contacts));
                QVERIFY(contactsIn(moved(maze, {wall.id}, rotationAbout(wall.points[0], 15))).contains(contacts));
                all.append(wall.id);
            }
            QVERIFY(contactsIn(moved(maze, all, rotationAbout({270, 240}, 37))).contains(contacts));
        }
    }

    void aPointSetFindsWhatBruteForceFinds()
    {
        Random random(2);
        const auto place = [&] { return Vec2{double(random.below(24)), double(random.below(24))}; };
        Points points(400);
        std::ranges::generate(points, place);
        const PointSet set(points);
        for (int round = 0; round < 500; ++round) {
            const Segment segment{place(), place()};
            const Points found = set.on(segment);
            for (const Vec2 point : std::as_const(points))
                QCOMPARE(std::ranges::count(found, point), std::ptrdiff_t(liesOn(segment, point)));
        }
    }
};

GLOAM_SUITE(JointsTest)

} // namespace gloam

#include "joints_test.moc"
