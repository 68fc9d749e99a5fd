#include "core/level/path.h"

namespace gloam {

Vec2 alongPath(Vec2 start, const Points& through, Vec2 end, double fraction)
{
    const auto corner = [&](std::ptrdiff_t k) { return k == 0 ? start : k > through.size() ? end : through[k - 1]; };
    double whole = 0;
    for (std::ptrdiff_t leg = 0; leg <= through.size(); ++leg)
        whole += distance(corner(leg), corner(leg + 1));

    double left = whole * fraction;
    for (std::ptrdiff_t leg = 0; leg <= through.size(); ++leg) {
        const double span = distance(corner(leg), corner(leg + 1));
        if (left < span)
            return lerp(corner(leg), corner(leg + 1), left / span);
        left -= span;
    }
    return end;
}

} // namespace gloam
