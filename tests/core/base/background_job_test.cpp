#include "core/authoring/qt/conversions.h"
#include "core/base/background_job.h"
#include "tests/support/suite.h"

#include <QSemaphore>

namespace gloam {

class BackgroundJobTest : public QObject {
    Q_OBJECT

    struct Bench {
        template <class Compute> void start(Compute compute)
        {
            job.start(
                compute, [this](const QString& result) { heard << result; },
                [this](const Error& error) { heard << toQt(error.file() + "|" + error.cause()); });
        }

        void startBehindGate()
        {
            start([this](Progress& progress) {
                gate.acquire();
                return QString(progress.isCancelled() ? "cancelled" : "whole");
            });
        }

        QStringList heard;
        QSemaphore gate;
        BackgroundJob job;
    };

private Q_SLOTS:
    void waitingDeliversWithoutTheEventLoop()
    {
        Bench bench;
        bench.startBehindGate();
        bench.job.wait(0);
        const bool wasRunning = bench.job.isRunning();
        bench.gate.release();
        bench.job.wait();
        QVERIFY(wasRunning);
        QCOMPARE(bench.heard, QStringList{"whole"});
        QVERIFY(!bench.job.isRunning());
    }

    void cancelledWorkIsStillDelivered()
    {
        Bench bench;
        bench.startBehindGate();
        bench.job.cancel();
        bench.gate.release();
        QTRY_COMPARE_WITH_TIMEOUT(bench.heard, QStringList{"cancelled"}, test::patience);
    }

    void onlyTheLatestWorkIsDeliveredAndOnlyOnce()
    {
        Bench bench;
        bench.startBehindGate();
        bench.startBehindGate();
        bench.gate.release(2);
        bench.job.wait();
        QCoreApplication::processEvents();
        QCOMPARE(bench.heard, QStringList{"whole"});
    }

    void whateverIsThrownComesBackAsAnError()
    {
        Bench bench;
        bench.start([](Progress&) -> QString { throw Error("broken", {}, "a.json"); });
        bench.job.wait();
        bench.start([](Progress&) -> QString { throw std::bad_alloc(); });
        bench.job.wait();
        QCOMPARE(bench.heard, (QStringList{"a.json|broken", "|there is not enough memory"}));
    }
};

GLOAM_SUITE(BackgroundJobTest)

} // namespace gloam

#include "background_job_test.moc"
