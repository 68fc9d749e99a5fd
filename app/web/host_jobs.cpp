#include "app/web/host_jobs.h"

#include "app/game/loop/game_loop.h"
#include "app/web/script.h"
#include "core/base/background_job.h"

namespace gloam {
namespace {

/// The page is frozen meanwhile, so work that takes longer is cancelled.
constexpr std::chrono::seconds longestJob{2};

std::vector<BackgroundJob*> waitingJobs;

} // namespace

struct BackgroundJob::Run {
    std::function<Delivery(Progress&)> task;
    OnError onError;
    bool isCancelled = false;

    Delivery perform() const
    {
        using Clock = std::chrono::steady_clock;
        Progress progress([this, end = Clock::now() + longestJob] { return isCancelled || Clock::now() > end; });
        try {
            return task(progress);
        } catch (const Error& error) {
            return std::bind_front(onError, error);
        } catch (const std::bad_alloc&) {
            return std::bind_front(onError, outOfMemoryError());
        } catch (const std::exception& failure) {
            return std::bind_front(onError, Error(failure.what()));
        }
    }
};

struct BackgroundJob::Thread {};

BackgroundJob::BackgroundJob() = default;

BackgroundJob::~BackgroundJob()
{
    abandon();
}

void BackgroundJob::startTask(std::function<Delivery(Progress&)> task, OnError onError)
{
    abandon();
    m_run = std::make_shared<Run>(Run{std::move(task), std::move(onError)});
    waitingJobs.push_back(this);
    js::requestIdleTime();
}

void BackgroundJob::wait(int milliseconds)
{
    if (!m_run || milliseconds == 0)
        return;
    const Delivery deliver = m_run->perform();
    const std::function<void()> afterwards = onDelivered; // delivering may destroy this job
    abandon();
    deliver();
    afterwards();
}

void BackgroundJob::cancel()
{
    if (m_run)
        m_run->isCancelled = true;
}

void BackgroundJob::abandon()
{
    std::erase(waitingJobs, this);
    m_run.reset();
}

double BackgroundJob::fraction() const
{
    return 0;
}

void runOldestJob()
{
    if (waitingJobs.size() > 1)
        js::requestIdleTime();
    if (!waitingJobs.empty())
        waitingJobs.front()->wait();
}

} // namespace gloam
