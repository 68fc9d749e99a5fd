#include "editor/panels/timeline/timeline_bars.h"

#include "core/authoring/qt/conversions.h"
#include "core/base/limits.h"
#include "core/level/objects.h"
#include "editor/canvas/presentation.h"
#include "editor/preview/phase_label.h"
#include "editor/preview/preview.h"
#include "editor/ui/field_label.h"

namespace gloam {
namespace {

/// Gives a wave's bar the times at which its enemies came and went.
void fitToRun(TimelineBar& bar, const Level& level, int index, const Preview& preview)
{
    const Wave& wave = level.waves[index];
    const WaveSpan* span = preview.waves().spanOf(wave.id);
    const bool isWholeStage = !preview.focusedPhase();
    if (!span) {
        if (!isWholeStage)
            bar.ticks.reset();
        else if (wave.recurrence == Recurrence::Once && !bar.awaitsTrigger)
            bar.ticks = {wave.start, wave.start};
        return;
    }
    // The log may be from before the last edit, which may be a drag of this very bar.
    const int shift = isWholeStage ? wave.start - span->scheduled : 0;
    const bool goesOn = preview.waves().isCutShort(*span) || (wave.recurrence != Recurrence::Once && !wave.end);
    bar.ticks = {span->first + shift, goesOn ? TimelineBar::endless : span->last + shift};
    bar.awaitsTrigger = false;

    const EnemyType* type = level.enemies.find(wave.enemy);
    for (const PhaseSpan& played : span->phases) {
        if (!type || played.phase >= type->phases.size() || (!type->isBoss && type->phases[played.phase].name.empty()))
            continue;
        const PhaseStart phase{index, played.phase};
        bar.segments.append({phase, phaseLabel(level, phase), {played.first + shift, played.last + shift}});
    }
}

} // namespace

const PhaseSegment* TimelineBar::segmentAt(int tick) const
{
    const PhaseSegment* found = std::ranges::find_if(segments, [tick](const PhaseSegment& segment) {
        return segment.ticks.first <= tick && tick <= segment.ticks.last;
    });
    return found == segments.end() ? nullptr : found;
}

List<TimelineBar> timelineBars(const Level& level, const Preview& preview)
{
    const std::optional<PhaseStart> focused = preview.focusedPhase();
    const int origin = focused ? level.waves[focused->wave].start : 0;
    const List<Id> silent = preview.silentWaves();
    List<TimelineBar> bars;
    forEachObjectWith<Scheduled::Yes>(level, [&]<class T>(const T& object) {
        const QString subject = Presentation<T>::subject(object);
        const QString label = !object.name.empty() ? toQt(object.name)
                              : !subject.isEmpty() ? subject
                                                   : fieldLabel(T::schema());
        TimelineBar& bar = bars.append(
            {object.id, label, iconNameOf(T::schema()), object.start, object.end, !object.trigger.isEmpty()});
        bar.ticks = {object.start - origin, object.end ? *object.end - origin : TimelineBar::endless};
        if constexpr (std::is_same_v<T, Wave>) {
            bar.isWave = true;
            bar.isSilent = silent.contains(object.id);
            fitToRun(bar, level, int(&object - level.waves.begin()), preview);
        }
    });
    return bars;
}

TimelineBar moved(TimelineBar bar, BarPart part, int ticks, int length)
{
    switch (part) {
    case BarPart::Start:
        bar.start = std::max(std::min(bar.start + ticks, bar.end.value_or(length) - 1), 0);
        break;
    case BarPart::Body:
        ticks = std::max(ticks, -bar.start);
        bar.start += ticks;
        if (bar.end)
            bar.end = std::clamp(*bar.end + ticks, 0, limits::ticks);
        break;
    case BarPart::End:
        bar.end = std::max(std::min(bar.end.value_or(length), length) + ticks, bar.start + 1);
        if (bar.end >= length)
            bar.end.reset();
        break;
    }
    return bar;
}

void retime(Level& level, const TimelineBar& bar)
{
    forEachObjectWith<Scheduled::Yes>(level, [&](auto& object) {
        if (object.id == bar.id) {
            object.start = bar.start;
            object.end = bar.end;
        }
    });
}

} // namespace gloam
