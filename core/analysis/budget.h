// The time that the solver may take.
#pragma once

#include "core/base/progress.h"

#include <QElapsedTimer>

#include <algorithm>

namespace gloam {

/// Any number of threads may use one.
class Budget {
public:
    Budget(double seconds, Progress& progress) : m_seconds(seconds), m_progress(progress) { m_timer.start(); }

    double secondsUsed() const { return double(m_timer.nsecsElapsed()) / 1e9; }
    bool isSpent() const { return m_progress.isCancelled() || secondsUsed() >= m_seconds; }
    /// The work is over when it is done or the time is up, so the larger share is reported.
    void report(double shareDone) const
    {
        m_progress.report(std::min(1.0, std::max({m_progress.share(), shareDone, secondsUsed() / m_seconds})));
    }

private:
    double m_seconds;
    Progress& m_progress;
    QElapsedTimer m_timer;
};

} // namespace gloam
