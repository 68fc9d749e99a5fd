#include "core/barrage/hazard.h"

namespace gloam {

bool Shelter::hasWallIn(const Box& box) const
{
    bool isFound = false;
    if (m_walls)
        m_walls->forEachFace(box, [&](const Edge& edge) { isFound |= m_doors.stops(edge, Blocks::Bullets); });
    return isFound;
}

bool hits(const Hazard& hazard, const Hitbox& player, const Shelter& shelter)
{
    if (hazard.isWarning || gapBetween(hazard, player) >= 0)
        return false;
    // A wall is cover even for a player who leans on it, though the two circles overlap through it.
    const Segment relative = relativeWay(hazard, player);
    const Vec2 nearest = nearestOn(relative, {});
    const double fraction =
        nearest == relative.a ? 0 : distance(relative.a, nearest) / distance(relative.a, relative.b);
    const auto [from, to] = hazard.way;
    const Vec2 backward = normalized(from - to) * (fraction > 0 ? offTheWall : 0); // its way may end on the wall
    return !shelter.wallOn({lerp(from, to, fraction) + backward, lerp(player.way.a, player.way.b, fraction)}, hazard);
}

} // namespace gloam
