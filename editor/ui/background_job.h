// One piece of long work at a time, on a thread of its own, whose result comes back on the caller's thread.
#pragma once

#include "core/base/progress.h"

#include <QObject>
#include <QThreadPool>

#include <functional>
#include <memory>

namespace gloam {

class BackgroundJob : public QObject {
public:
    /// Runs on the other thread, and returns what to do with its result on this one.
    using Task = std::function<std::function<void()>(Progress&)>;

    BackgroundJob();
    ~BackgroundJob() override;

    /// Abandons any earlier work. If `task` throws an Error or runs out of memory, `fail` gets the message instead.
    void start(Task task, std::function<void(const QString&)> fail);
    /// Asks the work to stop. What it returns is still used.
    void cancel();
    /// Asks the work to stop, and ignores what it returns.
    void abandon();

    bool isRunning() const { return m_progress != nullptr; }
    double fraction() const { return m_progress ? m_progress->fraction() : 0; }

private:
    std::shared_ptr<Progress> m_progress;
    QThreadPool m_thread; // not the global pool, which the work itself spreads over
};

} // namespace gloam
