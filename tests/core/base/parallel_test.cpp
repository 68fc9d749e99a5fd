#include "core/base/parallel.h"
#include "tests/support/errors.h"
#include "tests/support/suite.h"

namespace gloam {

class ParallelTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void eachIndexIsVisitedOnceEvenWhenNested()
    {
        std::vector<int> visits(900);
        parallelFor(30, [&](int row) { parallelFor(30, [&](int column) { ++visits[30 * row + column]; }); });
        QCOMPARE(std::ranges::count(visits, 1), 900);
    }

    void anErrorReachesTheCaller()
    {
        const auto failAt77 = [](int index) {
            if (index == 77)
                throw Error("broken");
        };
        QCOMPARE(test::errorFrom([&] { parallelFor(100, failAt77); }), "broken");
    }
};

GLOAM_SUITE(ParallelTest)

} // namespace gloam

#include "parallel_test.moc"
