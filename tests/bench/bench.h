// Rows of the benchmark table. Each does one piece of work with Gloam and with a peer, and compares the results.
//
//     const bool added = addRows({{"sort 1M numbers", "std::sort", 2, [] {
//         ...
//         const Figures figures{secondsOf(sortOurs), secondsOf(sortTheirs)};
//         require(ours == theirs, "the orders differ");
//         return figures;
//     }}});
#pragma once

#include <QString>

#include "core/authoring/qt/conversions.h"

#include <functional>
#include <vector>

namespace gloam::bench {

enum class Measure { Seconds, Bytes };

/// Less is better.
struct Figures {
    double gloam = 0;
    double peer = 0;
    Measure measure = Measure::Seconds;
};

struct Row {
    QString work;
    QString peer;
    double target = 1; // the least that the peer's figure divided by Gloam's should be
    /// Makes the scene and measures both sides. It runs with one thread, unless it calls useAllCores().
    std::function<Figures()> run;
};

/// Returns true, so that a constant at namespace scope can call it.
bool addRows(const std::vector<Row>& added);
std::vector<Row>& rows();

/// From now on, times count what this process spends on all cores together, and not what other programs take from it.
void useCpuTime();

/// What one call takes: the median of several batches of calls, after one call to warm up.
double secondsOf(const std::function<void()>& work);
/// What a single call takes, for work that is slow or cannot be repeated.
double secondsOfOne(const std::function<void()>& work);
/// Of `calls` calls, which get their number, the time that 99% stay within.
double percentile99Of(int calls, const std::function<void(int)>& work);

void useAllCores();
/// Fails the row, with `complaint` in the table, unless the two sides agree.
void require(bool isAgreed, const QString& complaint);

} // namespace gloam::bench
