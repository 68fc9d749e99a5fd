#include "tests/bench/bench.h"

#include "core/base/error.h"
#include "core/base/parallel.h"
#include "tests/bench/waits.h"

#include <QElapsedTimer>
#include <QThread>

#include <benchmark/benchmark.h>

#include <algorithm>
#include <ctime>

namespace gloam::bench {
namespace {

bool isCpuTime = false;

class MedianReporter final : public benchmark::BenchmarkReporter {
public:
    bool ReportContext(const Context&) override { return true; } // NOLINT(readability-identifier-naming)

    void ReportRuns(const std::vector<Run>& runs) override // NOLINT(readability-identifier-naming)
    {
        for (const Run& run : runs) {
            if (run.aggregate_name == "median")
                m_seconds = isCpuTime ? run.GetAdjustedCPUTime() : run.GetAdjustedRealTime();
        }
    }

    double seconds() const { return m_seconds; }

private:
    double m_seconds = 0;
};

} // namespace

std::vector<Row>& rows()
{
    static std::vector<Row> all;
    return all;
}

bool addRows(const std::vector<Row>& added)
{
    rows().insert(rows().end(), added.begin(), added.end());
    return true;
}

void useCpuTime()
{
    isCpuTime = true;
}

double secondsOf(const std::function<void()>& work)
{
    work();
    benchmark::ClearRegisteredBenchmarks();
    const auto batch = [&](benchmark::State& state) {
        while (state.KeepRunning())
            work();
    };
    benchmark::RegisterBenchmark("work", batch)
        ->Unit(benchmark::kSecond)
        ->MeasureProcessCPUTime()
        ->UseRealTime()
        ->MinTime(0.05)
        ->Repetitions(7);
    MedianReporter reporter;
    benchmark::RunSpecifiedBenchmarks(&reporter);
    return reporter.seconds();
}

double secondsOfOne(const std::function<void()>& work)
{
    QElapsedTimer timer;
    timer.start();
    const std::clock_t before = std::clock();
    work();
    return isCpuTime ? double(std::clock() - before) / CLOCKS_PER_SEC : double(timer.nsecsElapsed()) / 1e9;
}

double percentile99Of(int calls, const std::function<void(int)>& work)
{
    return percentile(timesOf(calls, work), 99);
}

void useAllCores()
{
    setThreadCount(QThread::idealThreadCount());
}

void require(bool isAgreed, const QString& complaint)
{
    if (!isAgreed)
        throw Error(fromQt(complaint));
}

} // namespace gloam::bench
