#include "core/render/art/figure.h"

#include "core/pattern/bullet_style.h"
#include "core/render/art/artist.h"

namespace gloam {

namespace {

bool isBullet(Motif motif)
{
    return motif == Motif::Bullet || motif == Motif::Warning;
}

bool isCraft(Motif motif)
{
    using enum Motif;
    return motif == Ship || motif == Flyer || motif == Diver || motif == Turret || motif == Boss;
}

} // namespace

Figure bulletFigure(BulletLook look, float radius)
{
    return {
        .motif = look.isWarning ? Motif::Warning : Motif::Bullet, .detail = std::uint8_t(look.style), .radius = radius};
}

bool isTurnable(const Figure& figure)
{
    if (isBullet(figure.motif))
        return isDirectional(BulletStyle(figure.detail));
    return figure.motif == Motif::Emitter || figure.motif == Motif::Ship || figure.motif == Motif::Turret;
}

Drawing drawingOf(const Figure& figure, Pixel color, Vec2 centre, double degrees)
{
    Drawing drawing;
    Artist artist(drawing, figure, color, centre);
    if (isTurnable(figure))
        artist.turn(degrees);
    if (isBullet(figure.motif))
        paintBullet(artist, figure);
    else if (isCraft(figure.motif))
        paintCraft(artist, figure);
    else
        paintToken(artist, figure);
    return drawing;
}

} // namespace gloam
