#include "editor/preview/seeker.h"

#include "core/base/error.h"
#include "core/base/failure.h"
#include "core/sim/barrage.h"

#include <QDeadlineTimer>
#include <QSemaphore>

namespace gloam {

/// Belongs to the worker thread once a job has been given it.
struct Seeker::Run {
    Level level;
    WallIndex walls;
    Replay replay;
    std::size_t memory = 0;
    std::optional<History> history;
};

struct Seeker::Job {
    int tick = 0;
    bool isSurvey = false;
    bool isTracing = false;
    Progress progress;
    Budget untilCancelled{progress};
    QSemaphore done;

    std::optional<World> world;
    QList<QLineF> paths;
    QList<Moment> moments;
    bool hasReachedEnd = false;
    QString failure;

    void work(Run& run)
    {
        try {
            reach(run);
        } catch (const std::exception&) {
            run.history.reset();
            failure = failureMessage();
        }
    }

    void reach(Run& run)
    {
        try {
            if (!run.history)
                run.history.emplace(Playback(run.level, run.walls, run.replay), run.memory);
            if (run.history->seek(tick, untilCancelled) && isTracing)
                trace(*run.history);
        } catch (const Error& error) {
            failure = error.message();
        }
        if (!run.history)
            return;
        moments = run.history->moments();
        hasReachedEnd = run.history->end() && moments.size() > *run.history->end();
        if (!isSurvey && !progress.isCancelled())
            world = run.history->world();
    }

    void trace(History& history)
    {
        // Dense patterns get shorter paths, which keeps them legible and quick to draw.
        constexpr int mostTicks = 180;
        constexpr int mostLines = 40'000;
        const int last = history.world().tick();
        const int ticks = std::min({last, mostTicks, mostLines / std::max(history.world().bulletCount(), 1)});
        for (int each = last - ticks + 1; each <= last && history.seek(each, untilCancelled); ++each) {
            const Bullets& bullets = history.world().barrage().bullets();
            for (int index = 0; index < bullets.size() && paths.size() < 2 * mostLines; ++index)
                paths.emplace_back(toQt(bullets.before(index)), toQt(bullets.at(index)));
        }
    }
};

Seeker::Seeker(std::size_t memory, QObject* parent) : QObject(parent), m_memory(memory)
{
    m_thread.setMaxThreadCount(1);
}

Seeker::~Seeker()
{
    clear();
}

void Seeker::load(const Level& level, const WallIndex& walls, const Replay& replay)
{
    clear();
    m_run = std::make_shared<Run>(Run{level, walls, replay, m_memory});
}

void Seeker::clear()
{
    if (m_job)
        m_job->progress.cancel();
    m_job.reset();
    m_run.reset();
    m_wanted.reset();
    m_surveyEnd = 0;
    m_hasReachedEnd = false;
    m_world.reset();
    m_paths.clear();
    m_moments.clear();
    m_failure.clear();
}

void Seeker::seek(int tick)
{
    m_wanted = tick;
    m_surveyEnd = 0;
    // A job on the way to an earlier tick is left to arrive, so that the picture keeps moving during a long scrub.
    if (m_job && (m_job->isSurvey || m_job->tick > tick))
        m_job->progress.cancel();
    beginNextJob();
}

void Seeker::survey(int tick)
{
    m_surveyEnd = tick;
    beginNextJob();
}

bool Seeker::wait(int milliseconds)
{
    const QDeadlineTimer deadline(milliseconds, Qt::PreciseTimer);
    while (m_job && isSeeking() && !deadline.hasExpired())
        collect(int(deadline.remainingTime()));
    return !isSeeking();
}

void Seeker::beginNextJob()
{
    const int furthest = int(m_moments.size()) - 1;
    const bool canSurvey = furthest < m_surveyEnd && !m_hasReachedEnd && m_failure.isEmpty();
    if (m_job || !m_run || !(m_wanted || canSurvey))
        return;

    constexpr int surveyStride = 600; // ticks between updates of the plot
    m_job = std::make_shared<Job>();
    m_job->isSurvey = !m_wanted;
    m_job->isTracing = m_isTracing && m_wanted;
    m_job->tick = m_wanted.value_or(std::min(m_surveyEnd, furthest + surveyStride));
    if (!m_failure.isEmpty())
        m_job->tick = std::min(m_job->tick, std::max(furthest, 0)); // a runaway tick is slow, so it is not tried twice
    m_thread.start([this, job = m_job, run = m_run]() mutable {
        job->work(*run);
        run.reset();
        job->done.release();
        QMetaObject::invokeMethod(this, [this] { collect(0); }, Qt::QueuedConnection);
    });
}

void Seeker::collect(int milliseconds)
{
    if (!m_job || !m_job->done.tryAcquire(1, milliseconds))
        return;
    const std::shared_ptr<Job> job = std::exchange(m_job, nullptr);
    const bool hasNews = job->moments.size() > m_moments.size() || !job->failure.isEmpty();
    m_moments = std::move(job->moments);
    m_hasReachedEnd = job->hasReachedEnd;
    if (!job->failure.isEmpty())
        m_failure = job->failure;

    const bool hasArrived = !job->isSurvey && !job->progress.isCancelled();
    if (hasArrived) {
        m_world = std::move(job->world);
        m_paths = std::move(job->paths);
        const bool isAtFailure = !m_failure.isEmpty() && job->tick >= m_moments.size() - 1;
        if (m_wanted == job->tick || isAtFailure)
            m_wanted.reset();
    }
    beginNextJob();
    if (hasNews)
        emit explored();
    if (hasArrived)
        emit arrived();
}

} // namespace gloam
