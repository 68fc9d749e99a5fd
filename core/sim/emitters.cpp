#include "core/sim/emitters.h"

#include <utility>

namespace gloam {

void Emitters::step(const Turn& turn)
{
    auto running = m_running.begin();
    for (const Emitter& emitter : turn.world.level().emitters) {
        auto& [cue, source, state] = *running++;
        const Cue::State before = std::exchange(state, cue.update(emitter, turn.world));
        if (state == Cue::State::On) {
            if (before == Cue::State::Waiting)
                source = turn.barrage.start(emitter.pattern, emitter.params, emitter.at, emitter.direction);
            if (emitter.sentry != Sentry::Off)
                turn.barrage.setPaused(source, !turn.allowsFire(emitter.sentry, emitter.at));
        } else if (before == Cue::State::On) {
            turn.barrage.stop(source);
        }
    }
}

void Emitters::addTo(Hasher& hasher) const
{
    for (const Running& running : m_running)
        hasher.add(running.cue.origin(), running.state);
}

} // namespace gloam
