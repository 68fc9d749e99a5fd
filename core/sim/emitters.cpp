#include "core/sim/emitters.h"

#include <utility>

namespace gloam {

Emitters::Emitters(const Level& level)
{
    for (const Emitter& emitter : level.emitters)
        m_running.push_back({.at = emitter.at});
}

void Emitters::step(const Turn& turn)
{
    const bool looksFromStart = turn.world.options().hasVersion1Rules();
    auto running = m_running.begin();
    for (const Emitter& emitter : turn.world.level().emitters) {
        auto& [at, cue, source, state] = *running++;
        const Cue::State before = std::exchange(state, cue.update(emitter, turn.world));
        if (state == Cue::State::On) {
            if (before == Cue::State::Waiting)
                source = turn.startPattern(emitter.pattern, emitter.params, emitter.at, emitter.direction);
            if (emitter.sentry != Sentry::Off)
                turn.barrage.setPaused(source, !turn.allowsFire(emitter.sentry, looksFromStart ? emitter.at : at));
        } else if (before == Cue::State::On) {
            turn.barrage.stop(source);
        }
    }
}

void Emitters::followPatterns(const Barrage& barrage)
{
    for (Running& running : m_running)
        running.at = barrage.placeOf(running.source).value_or(running.at);
}

void Emitters::addTo(Hasher& hasher) const
{
    for (const Running& running : m_running)
        hasher.add(running.cue.origin(), running.state);
}

} // namespace gloam
