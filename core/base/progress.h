// How long work on another thread reports how far it is, and learns that it should stop.
#pragma once

#include <atomic>
#include <functional>

namespace gloam {

class Progress {
public:
    Progress() = default;
    /// One that also counts as cancelled once `isOver` says so.
    explicit Progress(std::function<bool()> isOver) : m_isOver(std::move(isOver)) {}

    /// For one part of this work: it is cancelled with the whole, which must outlive it, and has a fraction of its own.
    Progress part() const
    {
        return Progress([this] { return isCancelled(); });
    }

    void cancel() { m_cancelled = true; }
    bool isCancelled() const { return m_cancelled || (m_isOver && m_isOver()); }
    /// `fraction` runs from 0 to 1.
    void report(double fraction) { m_fraction = fraction; }
    double fraction() const { return m_fraction; }

private:
    std::function<bool()> m_isOver;
    std::atomic<bool> m_cancelled = false;
    std::atomic<double> m_fraction = 0;
};

} // namespace gloam
