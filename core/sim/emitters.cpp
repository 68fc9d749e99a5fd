#include "core/sim/emitters.h"

#include "core/sim/poses.h"

#include <utility>

namespace gloam {

namespace {

void carry(const Emitter& emitter, SourceId source, const Turn& turn)
{
    const Pose pose = motionPoseOf(emitter, turn.world);
    turn.barrage.place(source, pose.carry(emitter.at));
    if (emitter.motion->spin != 0)
        turn.barrage.turn(source, pose.angle - motionPoseOf(emitter, turn.world, 0).angle);
}

} // namespace

Emitters::Emitters(const Level& level)
{
    for (const Emitter& emitter : level.emitters)
        m_running.push_back({.at = emitter.motion->isMoving()
                                       ? poseAt(emitter.motion.read(), pivotOf(emitter), 0).carry(emitter.at)
                                       : emitter.at});
}

void Emitters::step(const Turn& turn)
{
    const bool looksFromStart = turn.world.options().hasVersion1Rules();
    auto running = m_running.begin();
    for (const Emitter& emitter : turn.world.level().emitters) {
        auto& [at, cue, source, state] = *running++;
        const Cue::State before = std::exchange(state, cue.update(emitter, turn.world));
        const bool isMoving = emitter.motion->isMoving();
        const Vec2 anchor = gloam::placeOf(emitter, turn.world, 0);
        if (isMoving)
            at += gloam::placeOf(emitter, turn.world) - anchor;
        if (state == Cue::State::On) {
            if (before == Cue::State::Waiting) {
                const double turned = isMoving ? motionPoseOf(emitter, turn.world, 0).angle : 0;
                source = turn.startPattern(emitter.pattern, emitter.params, anchor, emitter.direction + turned);
            }
            if (isMoving)
                carry(emitter, source, turn);
            if (emitter.sentry != Sentry::Off || emitter.when.isSet()) {
                const bool mayFire =
                    turn.world.isPresent(emitter) && turn.allowsFire(emitter.sentry, looksFromStart ? emitter.at : at);
                turn.barrage.setPaused(source, !mayFire);
            }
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
