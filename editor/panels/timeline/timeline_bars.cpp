#include "editor/panels/timeline/timeline_bars.h"

#include "core/authoring/qt/conversions.h"
#include "core/base/limits.h"
#include "core/level/objects.h"
#include "editor/canvas/presentation.h"
#include "editor/ui/field_label.h"

namespace gloam {

List<TimelineBar> timelineBars(const Level& level)
{
    List<TimelineBar> bars;
    forEachObjectWith<Scheduled::Yes>(level, [&]<class T>(const T& object) {
        const QString subject = Presentation<T>::subject(object);
        const QString label = !object.name.empty() ? toQt(object.name)
                              : !subject.isEmpty() ? subject
                                                   : fieldLabel(T::schema());
        bars.append({object.id, label, iconNameOf(T::schema()), object.start, object.end, !object.trigger.isEmpty()});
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
