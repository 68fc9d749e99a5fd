#include "editor/preview/stage_length.h"

#include "core/base/limits.h"
#include "core/level/indexing.h"
#include "core/level/objects.h"
#include "core/sim/waves.h"

namespace gloam {
namespace {

int nextMultiple(int ticks, int unit)
{
    return std::min(ticks / unit + 1, longestStage / unit) * unit;
}

} // namespace

int scheduledLengthOf(const Level& level, const WallIndex& walls)
{
    if (goalOf(level) == Goal::Survive)
        return level.rules.duration;
    int latest = 0;
    forEachObjectWith<Scheduled::Yes>(
        level, [&](const auto& object) { latest = std::max(latest, object.end.value_or(object.start)); });
    const auto spanTour = [&](const Object& object) {
        const Motion& motion = object.motion.read();
        if (!motion.path.isEmpty())
            latest = std::max(latest, motion.period - 1);
        if (motion.spin != 0)
            latest = std::max(latest, int(std::min(360 / std::abs(motion.spin), double(limits::ticks))) - 1);
    };
    forEachMover(level, walls, spanTour); // which spares a look at every wall on each edit
    Fragment others = level;
    others.walls.clear();
    others.polygons.clear();
    forEachObjectWith<Movable::Yes>(std::as_const(others), spanTour);
    return nextMultiple(latest, 60 * ticksPerSecond);
}

int stageEndIn(const WaveLog& log, const Level& level)
{
    int end = 0;
    for (const Wave& wave : level.waves) {
        const WaveSpan* span = log.spanOf(wave.id);
        if (span && wave.recurrence == Recurrence::Once)
            end = std::max(end, wave.pausesOthers || sendsBosses(level, wave) ? span->last : span->first);
    }
    return end;
}

int phaseEndIn(const WaveLog& log, const Level& level, const PhaseStart& start)
{
    const Wave& wave = level.waves[start.wave];
    const WaveSpan* span = log.spanOf(wave.id);
    if (!span || span->phases.isEmpty())
        return 0;
    const int end = span->phases.first().last;
    const bool isSureToEnd = sendsBosses(level, wave) || phaseOf(level, start).time.isSet();
    return isSureToEnd ? end : std::min(end, RunOptions::standInPatience);
}

int lengthOf(const Level& level, const WallIndex& walls, int stageEnd)
{
    const int scheduled = scheduledLengthOf(level, walls);
    return goalOf(level) == Goal::Survive ? scheduled : std::max(scheduled, nextMultiple(stageEnd, 5 * ticksPerSecond));
}

} // namespace gloam
