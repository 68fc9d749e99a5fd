#include "core/api/run.h"

#include "core/base/error.h"
#include "core/base/limits.h"

namespace gloam::api {

const World* Run::level() const
{
    if (const auto* played = std::get_if<PlayedLevel>(&state))
        return &played->world;
    return own() ? nullptr : &std::get<Playback>(state).world();
}

void Run::step()
{
    const int number = tick();
    if ((own() ? number : level()->clock()) >= limits::ticks)
        throw Error(Message{"a world cannot run for more than %1 ticks"}.arg(limits::ticks));
    const Budget budget({.work = limits::tickWork});
    try {
        if (auto* world = std::get_if<OwnWorld>(&state))
            world->step(budget);
        else if (auto* played = std::get_if<PlayedLevel>(&state))
            played->world.step(played->input, budget);
        else if (outcome() != GLOAM_REPLAY_OVER)
            std::get<Playback>(state).step(budget);
    } catch (const BudgetSpent&) {
        throw Error(Message{"tick %1 is too much work to play in time"}.arg(number));
    }
}

GloamOutcome Run::outcome() const
{
    if (level() && level()->outcome() != Outcome::Playing)
        return level()->outcome() == Outcome::Won ? GLOAM_WON : GLOAM_LOST;
    const auto* playback = std::get_if<Playback>(&state);
    return playback && playback->isFinished() ? GLOAM_REPLAY_OVER : GLOAM_PLAYING;
}

const Barrage* Run::barrage(GloamSide side) const
{
    if (own())
        return &own()->barrage(side);
    return side == GLOAM_HOSTILE ? &level()->barrage() : level()->shots();
}

Obstacles Run::obstacles() const
{
    static const OpenDoors none;
    return own() ? Obstacles(own()->walls(), none) : level()->obstacles();
}

} // namespace gloam::api
