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
};

GLOAM_SUITE(StageTest)

} // namespace gloam

#include "stage_test.moc"
