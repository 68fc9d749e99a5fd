#include "app/game/loop/detail_governor.h"
#include "tests/support/suite.h"

namespace gloam {

class DetailGovernorTest : public QObject {
    Q_OBJECT

    /// Times are in milliseconds.
    struct Run {
        Size picture{1920, 1080};
        DetailGovernor governor;

        double coarsenessAfter(int frames, double took, double interval = 1000.0 / 60)
        {
            for (int frame = 0; frame < frames; ++frame)
                governor.noteFrame(picture, DetailGovernor::Milliseconds(took), DetailGovernor::Milliseconds(interval));
            return governor.coarseness(picture);
        }
    };

private Q_SLOTS:
    void aPictureThatStaysSlowIsDrawnCoarserDownToALimit()
    {
        QCOMPARE(Run({{3840, 2160}}).coarsenessAfter(200, 40), 4.0);
        QCOMPARE(Run({{1920, 1080}}).coarsenessAfter(200, 40), 3.0);
        QCOMPARE(Run({{400, 800}}).coarsenessAfter(200, 40), 1.0);
    }

    void hitchesNeitherBlurItNorKeepItBlurred()
    {
        Run run;
        const auto coarsenessAfterHitches = [&] {
            for (int hitch = 0; hitch < 100; ++hitch) {
                run.coarsenessAfter(1, 40);
                run.coarsenessAfter(4, 4);
            }
            return run.coarsenessAfter(1, 4);
        };
        QCOMPARE(coarsenessAfterHitches(), 1.0);
        QCOMPARE(run.coarsenessAfter(20, 20), 1.5);
        QCOMPARE(coarsenessAfterHitches(), 1.0);
    }

    void aFinerStepThatMayBeTooSlowIsTriedOnlyAfterAMinute()
    {
        Run run;
        QCOMPARE(run.coarsenessAfter(30, 20), 1.5);
        QCOMPARE(run.coarsenessAfter(3000, 9), 1.5);
        QCOMPARE(run.coarsenessAfter(1000, 9), 1.0);
    }

    void aSlowScreenLeavesMoreTime()
    {
        QCOMPARE(Run().coarsenessAfter(1000, 14, 20), 1.0);
        QCOMPARE(Run().coarsenessAfter(1000, 22, 1000.0 / 30), 1.0);
        QVERIFY(Run().coarsenessAfter(100, 30, 1000.0 / 30) > 1);

        Run run; // as when a phone starts to save power
        run.coarsenessAfter(100, 5);
        run.coarsenessAfter(100, 5, 1000.0 / 30);
        QCOMPARE(run.coarsenessAfter(1000, 22, 1000.0 / 30), 1.0);
    }

    void framesThatMissAQuickScreenAreNotTakenForASlowOne()
    {
        Run run;
        run.coarsenessAfter(100, 5);
        QCOMPARE(run.coarsenessAfter(20, 18, 1000.0 / 30), 1.5);
    }
};

GLOAM_SUITE(DetailGovernorTest)

} // namespace gloam

#include "detail_governor_test.moc"
