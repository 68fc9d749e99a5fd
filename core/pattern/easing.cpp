#include "core/pattern/easing.h"

#include "core/base/angles.h"
#include "core/base/translate.h"

namespace gloam {
namespace {

// Each family of curves is made from the one that starts slowly.
using EaseIn = double (*)(double fraction);

double easedOut(EaseIn in, double fraction)
{
    return 1 - in(1 - fraction);
}

double easedInOut(EaseIn in, double fraction)
{
    return fraction < 0.5 ? in(2 * fraction) / 2 : 1 - in(2 - 2 * fraction) / 2;
}

} // namespace

std::vector<Choice> easingChoices()
{
    return {{"linear", TRANSLATABLE("Field", "Even")},
            {"in", TRANSLATABLE("Field", "Ease in")},
            {"out", TRANSLATABLE("Field", "Ease out")},
            {"in_out", TRANSLATABLE("Field", "Ease in and out")},
            {"in_cubic", TRANSLATABLE("Field", "Cubic in")},
            {"out_cubic", TRANSLATABLE("Field", "Cubic out")},
            {"in_out_cubic", TRANSLATABLE("Field", "Cubic in and out")},
            {"in_sine", TRANSLATABLE("Field", "Sine in")},
            {"out_sine", TRANSLATABLE("Field", "Sine out")},
            {"in_out_sine", TRANSLATABLE("Field", "Sine in and out")}};
}

double eased(Easing easing, double fraction)
{
    constexpr EaseIn quadratic = [](double x) { return x * x; };
    constexpr EaseIn cubic = [](double x) { return x * x * x; };
    constexpr EaseIn sine = [](double x) { return 1 - heading(90 * x).x; };
    switch (easing) {
    case Easing::In:
        return quadratic(fraction);
    case Easing::Out:
        return easedOut(quadratic, fraction);
    case Easing::InOut:
        return easedInOut(quadratic, fraction);
    case Easing::InCubic:
        return cubic(fraction);
    case Easing::OutCubic:
        return easedOut(cubic, fraction);
    case Easing::InOutCubic:
        return easedInOut(cubic, fraction);
    case Easing::InSine:
        return sine(fraction);
    case Easing::OutSine:
        return easedOut(sine, fraction);
    case Easing::InOutSine:
        return easedInOut(sine, fraction);
    case Easing::Linear:
        break;
    }
    return fraction;
}

} // namespace gloam
