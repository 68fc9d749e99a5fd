#include "editor/preview/playhead.h"

#include <algorithm>

namespace gloam {

Playhead::Playhead()
{
    m_timer.setTimerType(Qt::PreciseTimer);
    m_timer.setInterval(1000 / ticksPerSecond);
    connect(&m_timer, &QTimer::timeout, this, [this] {
        constexpr qint64 longestFrame = 100; // ms; a stall is not made up for
        advance(double(std::min(m_sinceLastFrame.restart(), longestFrame)) / 1000);
    });
}

void Playhead::seek(int tick)
{
    tick = std::clamp(tick, 0, m_length);
    if (m_tick != tick) {
        m_tick = tick;
        emit moved();
    }
}

void Playhead::setLength(int ticks)
{
    ticks = std::max(ticks, 1);
    if (m_length == ticks)
        return;
    m_length = ticks;
    setLoop(m_loop);
    seek(m_tick);
}

void Playhead::setPlaying(bool isPlaying)
{
    if (isPlaying == m_timer.isActive())
        return;
    m_sinceLastFrame.start();
    if (isPlaying)
        m_timer.start();
    else
        m_timer.stop();
    emit settingsChanged();
}

void Playhead::setLoop(std::optional<TickRange> loop)
{
    if (loop)
        loop = {std::clamp(std::min(loop->first, loop->last), 0, m_length),
                std::clamp(std::max(loop->first, loop->last), 0, m_length)};
    m_loop = loop && loop->first < loop->last ? loop : std::nullopt;
    emit settingsChanged();
}

void Playhead::advance(double seconds)
{
    if (m_isHeld)
        return;
    m_owed += seconds * ticksPerSecond * m_speed;
    const int whole = int(m_owed);
    m_owed -= whole;
    const TickRange range = m_loop.value_or(TickRange{0, m_length});
    const int next = m_tick + whole;
    seek(next < range.first || next > range.last ? range.first : next);
}

} // namespace gloam
