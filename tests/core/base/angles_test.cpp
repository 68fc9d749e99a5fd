#include "core/base/angles.h"
#include "tests/support/suite.h"

#include <numbers>

namespace gloam {

class AnglesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void headingsAreExactAtQuarterTurns()
    {
        QCOMPARE(heading(0), (Vec2{1, 0}));
        QCOMPARE(heading(90), (Vec2{0, 1}));
        QCOMPARE(heading(-180), (Vec2{-1, 0}));
        QCOMPARE(heading(990), (Vec2{0, -1}));
    }

    void headingsMatchTheCLibraryAndComeBackAsAngles()
    {
        for (int tenths = -1799; tenths <= 1800; ++tenths) {
            const double degrees = tenths / 10.0;
            const double radians = degrees * std::numbers::pi / 180;
            QVERIFY(distance(heading(degrees), {std::cos(radians), std::sin(radians)}) < 2e-15);
            QVERIFY(std::abs(angleOf(heading(degrees) * 37) - degrees) < 1e-12);
        }
    }

    void wrappingNeverGives360()
    {
        QCOMPARE(wrapDegrees(-90), 270.0);
        QCOMPARE(wrapDegrees(720), 0.0);
        QCOMPARE(wrapDegrees(-1e-20), 0.0);
    }
};

GLOAM_SUITE(AnglesTest)

} // namespace gloam

#include "angles_test.moc"
