#include "editor/preview/wave_mix.h"

namespace gloam {

List<Id> WaveMix::silentIn(const Level& level) const
{
    const auto isSoloed = [this](const Wave& wave) { return soloed.contains(wave.id); };
    const bool hasSolo = std::ranges::any_of(level.waves, isSoloed);
    List<Id> silent;
    for (const Wave& wave : level.waves) {
        if (hasSolo ? !isSoloed(wave) : muted.contains(wave.id))
            silent.append(wave.id);
    }
    return silent;
}

void WaveMix::forgetLostWaves(const Level& level)
{
    const auto isLost = [&](Id id) { return std::ranges::find(level.waves, id, &Wave::id) == level.waves.end(); };
    muted.removeIf(isLost);
    soloed.removeIf(isLost);
}

Level withSilentWaves(Level level, const List<Id>& silent)
{
    if (silent.isEmpty())
        return level;
    for (Wave& wave : level.waves) {
        if (silent.contains(wave.id))
            wave.enemy.clear();
    }
    return level;
}

} // namespace gloam
