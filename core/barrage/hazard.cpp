#include "core/barrage/hazard.h"

#include <numbers>

namespace gloam {

Box Hazard::boxOfBody() const
{
    const Box still = Placement::of({}, angle - turn / 2).toLevel(body->box);
    const double swing = body->reach * std::abs(turn / 2) * std::numbers::pi / 180;
    const Box swept = still.grown(swing).intersected(Box::around({}, body->reach));
    return Box{way.box().min + swept.min, way.box().max + swept.max}.grown(std::max(radius, 0.0));
}

/// Seen from a body that turns, the player's way is a curve, which this follows in chords.
double gapToBody(const Hazard& hazard, const Hitbox& player)
{
    constexpr double degreesPerChord = 2;
    constexpr double mostChords = 256;
    const int chords = int(std::clamp(std::ceil(std::abs(hazard.turn) / degreesPerChord), 1.0, mostChords));
    const auto seenAt = [&](double fraction) {
        return Placement::of(lerp(hazard.way.a, hazard.way.b, fraction), hazard.angle - hazard.turn * (1 - fraction))
            .toBody(lerp(player.way.a, player.way.b, fraction));
    };
    double gap = Box::far;
    Vec2 from = seenAt(0);
    for (int chord = 1; chord <= chords; ++chord) {
        const Vec2 to = seenAt(double(chord) / chords);
        gap = std::min(gap, hazard.body->gapTo({from, to}));
        from = to;
    }
    return gap - (player.radius + hazard.radius);
}

bool Shelter::hasWallIn(const Box& box) const
{
    bool isFound = false;
    if (m_walls)
        Obstacles(*m_walls, m_doors, m_movers).forEachFace(box, [&](const Edge& edge) {
            isFound |= m_doors.stops(edge, Blocks::Bullets);
        });
    return isFound;
}

bool hits(const Hazard& hazard, const Hitbox& player, const Shelter& shelter, double start, double end)
{
    if (hazard.isWarning || gapBetween(hazard, player) >= 0)
        return false;
    // A wall is cover even for a player who leans on it, though the two circles overlap through it.
    const Segment relative = relativeWay(hazard, player);
    const auto [nearest, onCore] = bridgeBetween(relative, {{}, -hazard.span});
    const double fraction =
        nearest == relative.a ? 0 : distance(relative.a, nearest) / distance(relative.a, relative.b);
    const auto [from, to] = hazard.way;
    const Vec2 backward = normalized(from - to) * (fraction > 0 ? offTheWall : 0); // its way may end on the wall
    return !shelter.wallOn({lerp(from, to, fraction) - onCore + backward, lerp(player.way.a, player.way.b, fraction)},
                           hazard, start + (end - start) * fraction);
}

} // namespace gloam
