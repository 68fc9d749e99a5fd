#include "editor/panels/timeline/timeline_bars.h"

#include "core/base/limits.h"

namespace gloam {
namespace {

template <class Timed> TimelineBar barOf(const Timed& object, const QString& uses, const QString& iconName)
{
    const QString label = !object.name.isEmpty() ? object.name
                          : !uses.isEmpty()      ? uses
                                                 : fieldText(Timed::schema().label);
    return {object.id, label, iconName, object.start, object.end, !object.trigger.isEmpty()};
}

template <class Timed> void retimeIn(QList<Timed>& objects, const TimelineBar& bar)
{
    for (Timed& object : objects) {
        if (object.id == bar.id) {
            object.start = bar.start;
            object.end = bar.end;
        }
    }
}

} // namespace

QList<TimelineBar> timelineBars(const Level& level)
{
    QList<TimelineBar> bars;
    for (const Emitter& emitter : level.emitters)
        bars.append(barOf(emitter, emitter.pattern, "emitter"));
    for (const Wave& wave : level.waves)
        bars.append(barOf(wave, wave.enemy, "wave"));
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
    retimeIn(level.emitters, bar);
    retimeIn(level.waves, bar);
}

} // namespace gloam
