#include "core/level/motion.h"
#include "tests/support/suite.h"

namespace gloam {

class MotionTest : public QObject {
    Q_OBJECT

    static bool isAt(const Motion& motion, double ticks, Vec2 place)
    {
        return distance(poseAt(motion, {0, 0}, ticks).at, place) < 1e-9;
    }

private Q_SLOTS:
    void aTourIsEvenAndStartsAtItsPhase()
    {
        const Motion motion{.path = {{30, 0}, {30, 40}}, .period = 120, .phase = 0.25};
        QVERIFY(isAt(motion, 0, {30, 0}));
        QVERIFY(isAt(motion, 10.5, {30, 10.5}));
        QVERIFY(isAt(motion, 90 + 1200, {0, 0}));
    }

    void itRestsAtEachPlaceAndEasesEachLeg()
    {
        const Motion motion{.path = {{100, 0}}, .period = 60, .easing = Easing::In, .rest = 10};
        QVERIFY(isAt(motion, 10, {25, 0}));
        QVERIFY(isAt(motion, 21, {100, 0}) && isAt(motion, 29, {100, 0}));
        QVERIFY(isAt(motion, 40, {75, 0}));
        QVERIFY(isAt(motion, 55, {0, 0}));
    }

    void aCurvePassesItsPlacesWithNoKinkAtANearlyEvenPace()
    {
        const Motion motion{.path = {{100, 0}, {100, 100}, {0, 100}}, .period = 400, .smooth = true};
        QVERIFY(isAt(motion, 100, {100, 0}) && isAt(motion, 300, {0, 100}));
        const auto stride = [&](int tick) { return poseAt(motion, {}, tick + 1).at - poseAt(motion, {}, tick).at; };
        for (int tick = 0; tick <= 400; ++tick) {
            QVERIFY(distance(stride(tick), stride(tick + 1)) < 0.03);
            QVERIFY(std::abs(length(stride(tick)) - 1) < 0.2);
        }
    }

    void itTurnsClockwiseAboutItsPivot()
    {
        const Pose pose = poseAt({.path = {{10, 110}}, .period = 20, .spin = 9}, {10, 10}, 10);
        QCOMPARE(pose.carry(Vec2{15, 10}), (Vec2{10, 115}));
        QCOMPARE(pose.inverse().carry(Vec2{10, 115}), (Vec2{15, 10}));
    }
};

GLOAM_SUITE(MotionTest)

} // namespace gloam

#include "motion_test.moc"
