#include "core/level/path.h"

namespace gloam {

namespace {

/// A cubic Hermite curve. Its tangents are as long as its chord, which keeps the pace nearly even from leg to leg.
Vec2 alongCurve(Vec2 before, Vec2 from, Vec2 to, Vec2 after, double fraction)
{
    const double chord = distance(from, to);
    const Vec2 leaving = normalized(to - before) * chord;
    const Vec2 arriving = normalized(after - from) * chord;
    const double left = 1 - fraction;
    return lerp(from, to, fraction * fraction * (3 - 2 * fraction)) +
           (leaving * left - arriving * fraction) * (fraction * left);
}

} // namespace

Vec2 alongPath(Vec2 start, const Points& through, Vec2 end, double fraction, const PathStyle& style)
{
    const std::ptrdiff_t last = through.size() + 1;
    const auto corner = [&](std::ptrdiff_t k) {
        if (start == end && (k < 0 || k > last)) // a loop has no kink where it closes
            k = k < 0 ? last - 1 : 1;
        return k <= 0 ? start : k >= last ? end : through[k - 1];
    };
    double whole = 0;
    int legs = 0;
    for (std::ptrdiff_t leg = 0; leg < last; ++leg) {
        whole += distance(corner(leg), corner(leg + 1));
        legs += int(corner(leg) != corner(leg + 1));
    }

    // A rest counts as the distance that would be covered in its time.
    const double resting = std::min(style.rest * legs, 0.9);
    const double restSpan = resting == 0 ? 0 : whole * resting / (1 - resting) / legs;
    double left = (whole + restSpan * legs) * fraction;
    for (std::ptrdiff_t leg = 0; leg < last; ++leg) {
        const Vec2 from = corner(leg);
        const Vec2 to = corner(leg + 1);
        const double span = distance(from, to);
        if (left < span) {
            const double done = eased(style.easing, left / span);
            return style.smooth ? alongCurve(corner(leg - 1), from, to, corner(leg + 2), done) : lerp(from, to, done);
        }
        left -= span;
        if (span > 0 && left < restSpan)
            return to;
        left -= span > 0 ? restSpan : 0;
    }
    return end;
}

} // namespace gloam
