#include "core/base/random.h"
#include "core/level/indexing.h"
#include "tests/support/suite.h"

namespace gloam {

class IndexingTest : public QObject {
    Q_OBJECT

    static void editAtRandom(Level& level, Random& random, Id freeId)
    {
        const Points points{{random.between(0, 900), 10}, {50, random.between(0, 600)}, {700, 500}};
        const int place = random.below(int(level.walls.size()));
        switch (level.walls.isEmpty() ? 0 : random.below(7)) {
        case 1:
            level.walls.removeAt(place);
            break;
        case 2:
            level.walls[place].points = points;
            break;
        case 3:
            level.walls[place].door.emplace();
            break;
        case 4:
            level.walls.prepend(level.walls.takeAt(place));
            break;
        case 5: // the same id, as another kind of shape
            level.polygons.append({{level.walls.takeAt(place).id}, points});
            break;
        default:
            level.walls.insert(place, {{freeId}, points});
        }
    }

private Q_SLOTS:
    void anUpdatedIndexHoldsWhatAFreshOneDoes()
    {
        Random random(1);
        Level level;
        WallIndex index = indexWalls(level);
        for (Id id = 1; id < 300; id += 2) {
            const Level before = level;
            editAtRandom(level, random, id);
            editAtRandom(level, random, id + 1);
            level.size.x += id == 101 ? 500 : 0;
            updateIndex(index, before, level);

            const WallIndex fresh = indexWalls(level);
            QCOMPARE(index.arena(), level.arena());
            QCOMPARE(index.shapesIn(level.arena()), fresh.shapesIn(level.arena()));
            for (const ShapeId shape : fresh.shapesIn(level.arena()))
                QVERIFY(*index.shape(shape) == *fresh.shape(shape));
        }
    }

    void aNewColourLeavesTheIndexAlone()
    {
        Level level;
        level.walls.append({{1}, {{0, 0}, {10, 10}}});
        const WallIndex original = indexWalls(level);
        WallIndex index = original;
        Level recoloured = level;
        recoloured.walls[0].color = Color::of(0xff0000);
        updateIndex(index, level, recoloured);
        QVERIFY(index.isSharedWith(original));
    }
};

GLOAM_SUITE(IndexingTest)

} // namespace gloam

#include "indexing_test.moc"
