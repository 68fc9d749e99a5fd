// How long work on another thread reports how far it is, and learns that it should stop.
#pragma once

#include <atomic>

namespace gloam {

class Progress {
public:
    void cancel() { m_cancelled = true; }
    bool isCancelled() const { return m_cancelled; }
    /// `fraction` runs from 0 to 1.
    void report(double fraction) { m_fraction = fraction; }
    double fraction() const { return m_fraction; }

private:
    std::atomic<bool> m_cancelled = false;
    std::atomic<double> m_fraction = 0;
};

} // namespace gloam
