#include "core/base/background_job.h"

#include "core/base/failure.h"

#include <QSemaphore>
#include <QThreadPool>

namespace gloam {

struct BackgroundJob::Run {
    Progress progress;
    Delivery delivery; // the worker's until `done` is released
    QSemaphore done;
};

struct BackgroundJob::Thread : QThreadPool {};

BackgroundJob::BackgroundJob() : m_thread(std::make_unique<Thread>())
{
    m_thread->setMaxThreadCount(1);
}

BackgroundJob::~BackgroundJob()
{
    abandon();
    m_thread->waitForDone();
}

void BackgroundJob::startTask(std::function<Delivery(Progress&)> task, OnError onError)
{
    abandon();
    m_run = std::make_shared<Run>();
    m_thread->start([this, run = m_run, task = std::move(task), onError = std::move(onError)]() mutable {
        try {
            run->delivery = task(run->progress);
        } catch (const Error& error) {
            run->delivery = std::bind_front(onError, error);
        } catch (const std::exception&) {
            run->delivery = std::bind_front(onError, Error(failureMessage()));
        }
        task = nullptr; // while it shares a level, an edit has to copy that level
        run->done.release();
        QMetaObject::invokeMethod(m_thread.get(), [this] { wait(0); }, Qt::QueuedConnection);
    });
}

void BackgroundJob::wait(int milliseconds)
{
    const bool hasEnded = m_run && m_run->done.tryAcquire(1, milliseconds);
    if (!hasEnded)
        return;
    const Delivery deliver = std::move(m_run->delivery);
    const std::function<void()> afterwards = onDelivered; // delivering may destroy this job
    m_run.reset();
    deliver();
    afterwards();
}

void BackgroundJob::cancel()
{
    if (m_run)
        m_run->progress.cancel();
}

void BackgroundJob::abandon()
{
    cancel();
    m_run.reset();
}

double BackgroundJob::fraction() const
{
    return m_run ? m_run->progress.fraction() : 0;
}

} // namespace gloam
