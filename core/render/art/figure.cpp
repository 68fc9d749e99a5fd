#include "core/render/art/figure.h"

#include "core/pattern/bullet_style.h"
#include "core/render/art/artist.h"

namespace gloam {

namespace {

bool isBullet(Motif motif)
{
    return motif == Motif::Bullet || motif == Motif::Warning;
}

void paintMotif(Artist& artist, const Figure& figure)
{
    const bool isDamaged = figure.detail != 0;
    switch (figure.motif) {
    case Motif::Bullet:
    case Motif::Warning:
        return paintBullet(artist, figure);
    case Motif::Familiar:
        return paintFamiliar(artist);
    case Motif::OwnShot:
        return paintOwnShot(artist);
    case Motif::Satellite:
        return paintSatellite(artist);
    case Motif::Item:
        return paintItem(artist, ItemKind(figure.detail));
    case Motif::Pawn:
        return paintPawn(artist, figure.detail);
    case Motif::Exit:
        return paintExit(artist, figure.detail);
    case Motif::Key:
        return paintKey(artist, figure);
    case Motif::Health:
        return paintHealth(artist, figure.detail);
    case Motif::Bonus:
        return paintBonus(artist, figure.detail);
    case Motif::Lock:
        return paintLock(artist, figure.emblem);
    case Motif::Emitter:
        return paintEmitter(artist, figure.detail != 0);
    case Motif::Ship:
        return paintShip(artist, double(figure.detail - bankSteps) / bankSteps);
    case Motif::Flyer:
        return paintFlyer(artist, isDamaged);
    case Motif::Diver:
        return paintDiver(artist, isDamaged);
    case Motif::Turret:
        return paintTurret(artist, isDamaged);
    case Motif::Boss:
        return paintBoss(artist, isDamaged);
    case Motif::Guard:
        return paintGuard(artist, isDamaged);
    case Motif::Alert:
        return paintAlert(artist);
    case Motif::Shield:
        return paintShield(artist);
    case Motif::HitPoint:
        return paintHitPoint(artist);
    case Motif::GrazeRing:
        return paintGrazeRing(artist);
    }
}

} // namespace

Figure bulletFigure(BulletLook look, float radius, Team team)
{
    if (team == Team::Player)
        return {.motif = look.isHarmless ? Motif::Satellite : Motif::OwnShot, .radius = radius};
    if (look.isHarmless)
        return {.motif = Motif::Familiar, .radius = radius};
    const BulletStyle style = look.style == BulletStyle::Sprite ? BulletStyle::Orb : look.style;
    return {.motif = look.isWarning ? Motif::Warning : Motif::Bullet, .detail = std::uint8_t(style), .radius = radius};
}

bool isTurnable(const Figure& figure)
{
    if (isBullet(figure.motif))
        return isDirectional(BulletStyle(figure.detail));
    using enum Motif;
    return figure.motif == OwnShot || figure.motif == Emitter || figure.motif == Ship || figure.motif == Turret ||
           figure.motif == Guard;
}

Drawing drawingOf(const Figure& figure, Pixel color, Vec2 centre, double degrees)
{
    Drawing drawing;
    Artist artist(drawing, figure, color, centre);
    if (isTurnable(figure))
        artist.turn(degrees);
    paintMotif(artist, figure);
    return drawing;
}

} // namespace gloam
