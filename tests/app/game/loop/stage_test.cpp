#include "app/game/loop/detail_governor.h"
#include "app/game/loop/stage.h"
#include "tests/support/suite.h"

namespace gloam {

class StageTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theViewIsTheLevelsWhateverTheWindow()
    {
        const auto holds = [](const Area& outer, const Area& inner) {
            return outer.contains(inner.box().min) && outer.contains(inner.box().max);
        };
        for (const Box& seen : {Box{{0, 0}, {600, 600}}, Box{{90, 40}, {1370, 840}}, Box{{0, 0}, {300, 900}}}) {
            for (const Size size : {Size{640, 360}, Size{1366, 768}, Size{3840, 2160}, Size{900, 1600}}) {
                const Stage stage(size, Framing::HudAndButtons, seen);
                const double pixel = 1 / stage.camera.scale;
                QVERIFY(distance(stage.camera.visible().size(), seen.size()) < 4 * pixel);
                QVERIFY(holds({0, 0, double(size.width), double(size.height)}, stage.pixels));
                QVERIFY(holds(stage.bounds.adjusted(-1, -1, 1, 1), stage.hud));
                QVERIFY(!stage.hud.adjusted(2, 2, -2, -2).box().touches(stage.picture().box()));
                QVERIFY(distance(stage.toLevel(stage.fromLevel(seen.max)), seen.max) < 1e-6);
            }
        }
    }

    void aPictureIsDrawnCoarserForAsLongAsItStaysSlow()
    {
        using namespace std::chrono_literals;
        const auto coarsenessAfter = [](Size picture, int everyNthIsSlow) {
            DetailGovernor governor;
            for (int frame = 0; frame < 100; ++frame)
                governor.noteFrame(picture, frame % everyNthIsSlow == 0 ? 40ms : 5ms);
            return governor.coarseness(picture);
        };
        QCOMPARE(coarsenessAfter({3840, 2160}, 1), 4.0);
        QCOMPARE(coarsenessAfter({3840, 2160}, 5), 1.0);
        QCOMPARE(coarsenessAfter({1920, 1080}, 1), 3.0);
        QCOMPARE(coarsenessAfter({400, 800}, 1), 1.0);

        DetailGovernor governor;
        const auto coarsenessAfterMore = [&](int frames, std::chrono::milliseconds each) {
            for (int frame = 0; frame < frames; ++frame)
                governor.noteFrame({1920, 1080}, each);
            return governor.coarseness({1920, 1080});
        };
        QCOMPARE(coarsenessAfterMore(20, 20ms), 1.5);
        QCOMPARE(coarsenessAfterMore(1000, 9ms), 1.5);
        QCOMPARE(coarsenessAfterMore(300, 4ms), 1.0);
    }
};

GLOAM_SUITE(StageTest)

} // namespace gloam

#include "stage_test.moc"
