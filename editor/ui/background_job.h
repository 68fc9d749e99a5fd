// One piece of long work at a time, on a thread of its own, whose result comes back on the caller's thread.
#pragma once

#include "core/base/progress.h"
#include "editor/ui/attempt.h"

#include <QObject>
#include <QThreadPool>

#include <memory>

namespace gloam {

class BackgroundJob : public QObject {
    Q_OBJECT

public:
    explicit BackgroundJob(QObject* parent = nullptr);
    /// Abandons the work, and waits for it to stop.
    ~BackgroundJob() override;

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

signals:
    void delivered();

private:
    using Delivery = std::function<void()>;
    struct Run;

    void startTask(std::function<Delivery(Progress&)> task, OnError onError);

    std::shared_ptr<Run> m_run;
    QThreadPool m_thread; // its own, so that no job queues behind another's work
};

} // namespace gloam
