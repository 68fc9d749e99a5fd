#include "core/sim/replays/seeker.h"

#include "core/barrage/barrage.h"
#include "core/base/error.h"
#include "core/base/parallel.h"

#include <chrono>

namespace gloam {

/// Belongs to the job's thread while the job runs.
struct Seeker::Run {
    Level level;
    WallIndex walls;
    Replay replay;
    std::size_t memory = 0;
    std::optional<History> history;
};

/// One stretch of playing: what is asked of the job, and then what it found.
struct Seeker::Leg {
    int tick = 0;
    bool isSurvey = false;
    bool isTracing = false;

    std::optional<World> world;
    List<Segment> paths;
    List<Moment> moments;
    WaveLog waves;
    bool hasReachedEnd = false;
    bool isCutShort = false; // the next leg goes on from there
    std::string failure;

    void play(Run& run, const Budget& untilCancelled)
    {
        try {
            if (!run.history)
                run.history.emplace(Playback(run.level, run.walls, run.replay), run.memory);
            isCutShort = threadCount() == 1 && !exploreBriefly(*run.history, untilCancelled);
            if (!isCutShort && run.history->seek(tick, untilCancelled) && isTracing)
                trace(*run.history, untilCancelled);
        } catch (const Error& error) {
            failure = error.message();
        }
        if (!run.history)
            return;
        moments = run.history->moments();
        waves = run.history->waves();
        hasReachedEnd = run.history->end() && moments.size() > *run.history->end();
        if (!isSurvey && !isCutShort && !untilCancelled.isSpent())
            world = run.history->world();
    }

    /// With one thread, as in a browser, frames wait for the job. So it plays new ticks only for a part of a frame.
    /// Returns whether none are left on the way to `tick`.
    bool exploreBriefly(History& history, const Budget& untilCancelled) const
    {
        using Clock = std::chrono::steady_clock;
        const Clock::time_point end = Clock::now() + std::chrono::milliseconds(4);
        const auto hasNewTicks = [&] { return history.moments().size() <= tick && !history.end(); };
        while (hasNewTicks() && history.seek(int(history.moments().size()), untilCancelled) && Clock::now() < end) {
        }
        return !hasNewTicks();
    }

    void trace(History& history, const Budget& untilCancelled)
    {
        // Dense patterns get shorter paths, which keeps them legible and quick to draw.
        constexpr int mostTicks = 180;
        constexpr int mostLines = 40'000;
        const int last = history.world().tick();
        const int ticks = std::min({last, mostTicks, mostLines / std::max(history.world().bulletCount(), 1)});
        for (int each = last - ticks + 1; each <= last && history.seek(each, untilCancelled); ++each) {
            const Bullets& bullets = history.world().barrage().bullets();
            for (int index = 0; index < bullets.size() && paths.size() < 2 * mostLines; ++index)
                paths.append({bullets.before(index), bullets.at(index)});
        }
    }
};

void Seeker::load(const Level& level, const WallIndex& walls, const Replay& replay)
{
    clear();
    m_run = std::make_shared<Run>(Run{level, walls, replay, m_memory});
}

void Seeker::clear()
{
    m_job.abandon();
    m_run.reset();
    m_wanted.reset();
    m_surveyEnd = 0;
    m_hasReachedEnd = false;
    m_world.reset();
    m_paths.clear();
    m_moments.clear();
    m_waves = {};
    m_failure.clear();
}

void Seeker::seek(int tick)
{
    m_wanted = tick;
    m_surveyEnd = 0;
    // A job on the way to an earlier tick is left to arrive, so that the picture keeps moving during a long scrub.
    if (!m_heading || *m_heading > tick) {
        m_job.cancel();
        m_heading.reset();
    }
    startNextLeg();
}

void Seeker::survey(int tick)
{
    m_surveyEnd = tick;
    startNextLeg();
}

bool Seeker::wait(int milliseconds)
{
    using Clock = std::chrono::steady_clock;
    const Clock::time_point deadline = Clock::now() + std::chrono::milliseconds(milliseconds);
    for (int left = milliseconds; left != 0 && m_job.isRunning() && isSeeking();) {
        m_job.wait(left);
        if (left > 0)
            left = std::max(0, int(std::chrono::ceil<std::chrono::milliseconds>(deadline - Clock::now()).count()));
    }
    return !isSeeking();
}

void Seeker::startNextLeg()
{
    if (m_job.isRunning() || !m_run || !(m_wanted || isSurveying()))
        return;

    const int furthest = int(m_moments.size()) - 1;
    constexpr int surveyStride = 600; // ticks between updates of the plot
    Leg leg{.tick = m_wanted.value_or(std::min(m_surveyEnd, furthest + surveyStride)),
            .isSurvey = !m_wanted,
            .isTracing = m_isTracing && m_wanted};
    if (!m_failure.empty())
        leg.tick = std::min(leg.tick, std::max(furthest, 0)); // a runaway tick is slow, so it is not tried twice
    m_heading = leg.isSurvey ? std::nullopt : std::optional(leg.tick);
    const auto play = [leg, run = m_run](Progress& progress) {
        Leg played = leg;
        played.play(*run, Budget(progress));
        return played;
    };
    m_job.start(play, std::bind_front(&Seeker::finishLeg, this), [this, tick = leg.tick](const Error& error) {
        m_run->history.reset(); // a want of memory may have left it half changed
        finishLeg({.tick = tick, .failure = error.message()});
    });
}

void Seeker::finishLeg(Leg leg)
{
    const bool hasNews = leg.moments.size() > m_moments.size() || !leg.failure.empty();
    m_moments = std::move(leg.moments);
    m_waves = std::move(leg.waves);
    m_hasReachedEnd = leg.hasReachedEnd;
    if (!leg.failure.empty())
        m_failure = leg.failure;

    const bool hasArrived = m_heading && !leg.isCutShort;
    if (hasArrived) {
        m_world = std::move(leg.world);
        m_paths = std::move(leg.paths);
        const bool isAtFailure = !m_failure.empty() && leg.tick >= m_moments.size() - 1;
        if (m_wanted == leg.tick || isAtFailure)
            m_wanted.reset();
    }
    startNextLeg();
    if (hasNews)
        onExplored();
    if (hasArrived)
        onArrived();
}

} // namespace gloam
