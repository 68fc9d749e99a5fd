// One piece of long work at a time, on a thread of its own, whose result comes back on the caller's thread.
#pragma once

#include "core/base/error.h"
#include "core/base/progress.h"

#include <functional>
#include <memory>

namespace gloam {

using OnError = std::function<void(const Error&)>;

/// The host defines it. One without threads does the work in wait(), or when it is idle.
class BackgroundJob {
public:
    BackgroundJob();
    /// Abandons the work, and waits for it to stop.
    ~BackgroundJob();

    /// Abandons any earlier work, and once that has stopped calls `compute` with a Progress on the other thread.
    /// On this one, `use` then gets the result, or `onError` whatever was thrown. Either may start the next work.
    template <class Compute, class Use> void start(Compute compute, Use use, OnError onError)
    {
        auto task = [compute = std::move(compute), use = std::move(use)](Progress& progress) -> Delivery {
            return [use, result = compute(progress)]() mutable { use(std::move(result)); };
        };
        startTask(std::move(task), std::move(onError));
    }
    /// Gives the work up to that long to end, and if it does, delivers its outcome at once. -1 is no limit.
    void wait(int milliseconds = -1);
    /// Asks the work to stop. Its outcome is still delivered.
    void cancel();
    /// Asks the work to stop, and ignores its outcome.
    void abandon();

    /// From start() until the outcome is delivered or abandoned.
    bool isRunning() const { return m_run != nullptr; }
    double fraction() const;

    std::function<void()> onDelivered = [] {};

private:
    using Delivery = std::function<void()>;
    struct Run;
    struct Thread;

    void startTask(std::function<Delivery(Progress&)> task, OnError onError);

    std::shared_ptr<Run> m_run;
    std::unique_ptr<Thread> m_thread; // its own, so that no job queues behind another's work
};

} // namespace gloam
