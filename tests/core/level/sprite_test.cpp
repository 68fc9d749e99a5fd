#include "core/level/level.h"
#include "tests/support/errors.h"
#include "tests/support/suite.h"

namespace gloam {

using namespace test;

class SpriteTest : public QObject {
    Q_OBJECT

    /// Three cells by two, each of 4 × 5 pixels, with a margin of 1 and gaps of 2.
    static Sprite sheet(const std::string& frames = {})
    {
        return {.image = Picture("P5 18 14 255\n" + std::string(18 * 14, 'x')),
                .cell = Vec2{4, 5},
                .margin = 1,
                .gap = 2,
                .frames = frames,
                .ticks = 2};
    }

private Q_SLOTS:
    void cellsCountRowByRow()
    {
        QCOMPARE(sheet().cellCount(), 6);
        QCOMPARE(sheet().cornerOf(2), (Vec2{13, 1}));
        QCOMPARE(sheet().cornerOf(4), (Vec2{7, 8}));
    }

    void framesPlayAsListedAndStartAgain()
    {
        const Animation animation(sheet("3-1, 5"));
        List<int> cells;
        for (int tick = 0; tick < 10; ++tick)
            cells.append(animation.cellAt(tick));
        QCOMPARE(cells, (List<int>{3, 3, 2, 2, 1, 1, 5, 5, 3, 3}));
    }

    void spacesInTheFramesMeanNothing()
    {
        for (const char* frames : {"3 - 1, 5", " 3 -1 5", "3- 1 ,5,"}) {
            for (int tick = 0; tick < 10; ++tick)
                QCOMPARE(Animation(sheet(frames)).cellAt(tick), Animation(sheet("3-1, 5")).cellAt(tick));
        }
    }

    void faultsAreNamed()
    {
        VERIFY_CONTAINS(errorFrom([] { sheet("0-6").check(); }), "frames: there is no cell 6: the last is 5");
        VERIFY_CONTAINS(errorFrom([] { sheet("walk").check(); }), "frames: must be numbers of cells");
        Sprite tooCoarse = sheet();
        tooCoarse.cell = {18, 5};
        VERIFY_CONTAINS(errorFrom([&] { tooCoarse.check(); }), "cell: none fits in the picture of 18 × 14");
    }

    void aPropIsScaledThenTurnedRoundItsOrigin()
    {
        Sprite sprite = sheet();
        sprite.origin = Vec2{};
        const Prop prop{.at = {100, 50}, .sprite = "s", .scale = {-2, 1}, .angle = 90};
        QCOMPARE(cornersOf(prop, {{"s", sprite}}), (Points{{100, 50}, {100, 42}, {95, 42}, {95, 50}}));
        QCOMPARE(cornersOf(prop, {}), Points());
    }
};

GLOAM_SUITE(SpriteTest)

} // namespace gloam

#include "sprite_test.moc"
