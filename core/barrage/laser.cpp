#include "core/barrage/laser.h"

#include "core/barrage/beam_sweep.h"

namespace gloam {

void Laser::forEachHazard(const std::function<void(const Hazard&)>& visit) const
{
    if (look.isHarmless || line.size() < 2)
        return;
    const Hazard piece{.radius = radius, .passesWalls = bounces == Bullets::passesWalls, .isWarning = look.isWarning};
    const auto visitPiece = [&](const Segment& core, Vec2 velocity) {
        Hazard hazard = piece.along({core.a, core.a});
        hazard.span = core.b - core.a;
        hazard.velocity = velocity;
        visit(hazard);
    };
    if (kind != LaserKind::Straight && !look.isWarning) {
        // Each part flows along the line, as the head did there.
        for (std::ptrdiff_t k = 1; k < line.size(); ++k)
            visitPiece({line[k - 1], line[k]}, normalized(line[k] - line[k - 1]) * speed);
        return;
    }
    constexpr double pieceLength = 48; // of one that turns, whose parts go at different speeds
    constexpr double mostPieces = 64;
    const BeamSweep sweep(muzzleBefore, muzzle);
    forEachBeamLeg(line, [&](const BeamLeg& leg) {
        const double wanted = muzzle.angle == muzzleBefore.angle ? 1 : distance(leg.core.a, leg.core.b) / pieceLength;
        const int pieces = int(std::clamp(wanted, 1.0, mostPieces));
        for (int k = 0; k < pieces; ++k) {
            const auto at = [&](double part) { return lerp(leg.core.a, leg.core.b, part / pieces); };
            visitPiece({at(k), at(k + 1)}, sweep.of(leg, at(k + 0.5)));
        }
    });
}

double lengthOf(const Points& line)
{
    double whole = 0;
    for (std::ptrdiff_t k = 1; k < line.size(); ++k)
        whole += distance(line[k - 1], line[k]);
    return whole;
}

Points partOf(const Points& line, double from, double to)
{
    Points part;
    double reached = 0;
    for (std::ptrdiff_t k = 1; k < line.size() && reached <= to; ++k) {
        const double leg = distance(line[k - 1], line[k]);
        const auto at = [&](double along) {
            return along >= reached + leg ? line[k] : lerp(line[k - 1], line[k], std::max(0.0, along - reached) / leg);
        };
        if (leg > 0 && reached + leg >= from) {
            if (part.isEmpty())
                part.append(at(from));
            part.append(at(to));
        }
        reached += leg;
    }
    return part;
}

} // namespace gloam
