// How much time and work a job may take, and how it is stopped in the middle of a tick.
#pragma once

#include "core/base/progress.h"

#include <chrono>
#include <cstdint>
#include <exception>
#include <limits>

namespace gloam {

/// Unwinds work whose Budget has run out. Nothing is wrong with the input, so it is no Error.
class BudgetSpent : public std::exception {
public:
    const char* what() const noexcept override { return "the budget is spent"; }
};

/// Work is counted by the code that does it, in units of roughly a nanosecond. The count is the same on every machine
/// and run, so a limit on work gives a result that can be repeated, which a limit on seconds does not.
using Work = std::int64_t;

/// Any number of threads may draw on one.
class Budget {
public:
    struct Limits {
        double seconds = std::numeric_limits<double>::infinity();
        Work work = std::numeric_limits<Work>::max();
    };

    /// It is also spent once `progress` is cancelled.
    explicit Budget(Limits limits, Progress* progress = nullptr);
    /// With no limit but being cancelled.
    explicit Budget(Progress& progress) : Budget({}, &progress) {}
    /// One that counts nothing and is never spent.
    static const Budget& unlimited();

    /// Counts `work`, and throws BudgetSpent soon after isSpent() has become true. It is cheap enough for inner loops.
    void spend(Work work) const;
    bool isSpent() const;
    Work workDone() const { return m_work; }
    double secondsUsed() const;
    /// The job is over when it is done or the time is up, so the larger fraction goes to the Progress.
    void report(double fractionDone) const;

private:
    Limits m_limits;
    Progress* m_progress;
    std::chrono::steady_clock::time_point m_start = std::chrono::steady_clock::now();
    mutable std::atomic<Work> m_work = 0;
};

} // namespace gloam
