#include "core/pattern/easing.h"

#include "core/base/angles.h"

namespace gloam {
namespace {

/// Each family of curves is its slow start, as it is, mirrored, or joined to its mirror.
double slowStart(int family, double fraction)
{
    if (family == 0)
        return fraction * fraction;
    return family == 1 ? fraction * fraction * fraction : 1 - heading(90 * fraction).x;
}

} // namespace

std::vector<Choice> easingChoices()
{
    return {{"linear", QT_TRANSLATE_NOOP("Field", "Even")},
            {"in", QT_TRANSLATE_NOOP("Field", "Ease in")},
            {"out", QT_TRANSLATE_NOOP("Field", "Ease out")},
            {"in_out", QT_TRANSLATE_NOOP("Field", "Ease in and out")},
            {"in_cubic", QT_TRANSLATE_NOOP("Field", "Cubic in")},
            {"out_cubic", QT_TRANSLATE_NOOP("Field", "Cubic out")},
            {"in_out_cubic", QT_TRANSLATE_NOOP("Field", "Cubic in and out")},
            {"in_sine", QT_TRANSLATE_NOOP("Field", "Sine in")},
            {"out_sine", QT_TRANSLATE_NOOP("Field", "Sine out")},
            {"in_out_sine", QT_TRANSLATE_NOOP("Field", "Sine in and out")}};
}

double eased(Easing easing, double fraction)
{
    if (easing == Easing::Linear)
        return fraction;
    const int family = (int(easing) - 1) / 3;
    switch (Easing((int(easing) - 1) % 3 + 1)) {
    case Easing::In:
        return slowStart(family, fraction);
    case Easing::Out:
        return 1 - slowStart(family, 1 - fraction);
    default:
        return fraction < 0.5 ? slowStart(family, 2 * fraction) / 2 : 1 - slowStart(family, 2 - 2 * fraction) / 2;
    }
}

} // namespace gloam
