#include "core/sim/replays/wave_log.h"

namespace gloam {
namespace {

void notePhase(List<PhaseSpan>& spans, int phase, int tick)
{
    if (!spans.isEmpty() && spans.last().phase == phase && spans.last().last == tick - 1)
        spans.last().last = tick;
    else if (phase >= 0)
        spans.append({phase, tick, tick});
}

} // namespace

void WaveLog::note(const World& world)
{
    const List<Wave>& waves = world.level().waves;
    m_lastTick = world.tick();
    m_spans.resize(waves.size());
    for (const Enemy& enemy : world.enemies()) {
        WaveSpan& span = m_spans[enemy.wave];
        if (span.wave == noId)
            span = {.wave = waves[enemy.wave].id, .scheduled = waves[enemy.wave].start, .first = m_lastTick};
        else if (span.last == m_lastTick)
            continue; // an older enemy has spoken for the wave
        span.last = m_lastTick;
        notePhase(span.phases, enemy.phase, m_lastTick);
    }
}

const WaveSpan* WaveLog::spanOf(Id wave) const
{
    const WaveSpan* found = std::ranges::find(m_spans, wave, &WaveSpan::wave);
    return found == m_spans.end() ? nullptr : found;
}

} // namespace gloam
