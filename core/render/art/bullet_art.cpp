// Each hostile bullet has a bright core and a dark rim, so that it reads on any floor and in the dark. What cannot hurt
// the player has no such core. All face right.
#include "core/base/angles.h"
#include "core/pattern/bullet_style.h"
#include "core/render/art/artist.h"

namespace gloam {
namespace {

constexpr double bulletRim = 0.2;
/// Not black: in a tight row only the rims show, and the row must still be seen in the dark.
constexpr double rimShade = -0.62;

/// A pointed oval from `tail` to `tip`, widest at `belly`.
Path leaf(double tail, double belly, double tip, double halfWidth)
{
    const double back = (tail + belly) / 2;
    const double front = (belly + tip) / 2;
    const double side = halfWidth * 1.33;
    return {{{tail, 0}, {back, -side}, {front, -side}, {tip, 0}, {front, side}, {back, side}, {tail, 0}}};
}

Path flameOutline()
{
    Contour flame{{0, -0.92}, {0.508, -0.92}, {0.92, -0.508}, {0.92, 0}, {0.92, 0.508}, {0.508, 0.92}, {0, 0.92}};
    flame.insert(flame.end(), {{-0.8, 0.92}, {-1.3, 0.3}, {-2.2, 0}, {-1.3, -0.3}, {-0.8, -0.92}, {0, -0.92}});
    return {flame};
}

Path bulletOutline(BulletStyle style)
{
    switch (style) {
    case BulletStyle::Star:
        return starPolygon(5, 1.3, 0.68, 0);
    case BulletStyle::Rice:
        return leaf(-1.28, 0, 1.28, 0.74);
    case BulletStyle::Needle:
        return leaf(-2.2, 0.3, 2.2, 0.48);
    case BulletStyle::Arrow:
        return polygon({{1.45, 0}, {-1.05, 1.05}, {-0.6, 0}, {-1.05, -1.05}});
    case BulletStyle::Diamond:
        return polygon({{1.28, 0}, {0, 0.86}, {-1.28, 0}, {0, -0.86}});
    case BulletStyle::Flame:
        return flameOutline();
    default:
        return disc(0.95);
    }
}

void paintRingBullet(Artist& artist)
{
    artist.fill(disc(0.95 + bulletRim), artist.shade(rimShade));
    artist.line(disc(0.68), artist.shade(0), 0.56);
    artist.line(disc(0.66), artist.shade(0.9), 0.24);
}

void paintBubbleBullet(Artist& artist)
{
    const Paint film = radialGradient(1, {},
                                      {{0.3f, artist.shade(-0.3, 0.35)},
                                       {0.66f, artist.shade(0, 0.75)},
                                       {0.86f, artist.shade(0.95)},
                                       {1, artist.shade(0.2)}});
    artist.line(disc(1.04), artist.shade(rimShade), 0.2);
    artist.fill(disc(1), film);
    artist.fill(disc(0.17, {-0.32, -0.34}), artist.shade(1, 0.9));
}

} // namespace

void paintBullet(Artist& artist, const Figure& figure)
{
    const auto style = BulletStyle(figure.detail);
    const Path outline = bulletOutline(style);
    if (figure.motif == Motif::Warning) { // hollow and faint, so that it is not taken for a live one
        artist.fill(outline, artist.shade(-0.7, 0.3));
        artist.line(outline, artist.shade(0.3, 0.75), 0.18);
    } else if (style == BulletStyle::Ring) {
        paintRingBullet(artist);
    } else if (style == BulletStyle::Bubble) {
        paintBubbleBullet(artist);
    } else {
        artist.line(outline, artist.shade(rimShade), 2 * bulletRim);
        artist.fill(outline, artist.shade(0));
        artist.fill(resized(outline, 0.7), artist.shade(0.45));
        artist.fill(resized(outline, 0.52), artist.shade(1));
    }
}

/// An open diamond in a broken ring.
void paintFamiliar(Artist& artist)
{
    Path lines = regularPolygon(4, 0.62);
    for (int degrees = 45; degrees < 360; degrees += 90)
        lines.push_back(
            polyline({heading(degrees - 26) * 1.1, heading(degrees) * 1.1, heading(degrees + 26) * 1.1}).front());
    artist.halo(1.8, 0.3);
    artist.line(lines, artist.shade(-0.7, 0.45), 0.3);
    artist.line(lines, artist.shade(0.35, 0.85), 0.15);
}

/// A streak with a forked tail, which the floor shows through.
void paintOwnShot(Artist& artist)
{
    const Path streak = polygon({{1.6, 0}, {0.5, 0.75}, {-2.4, 0.55}, {-0.5, 0}, {-2.4, -0.55}, {0.5, -0.75}});
    artist.fill(streak, linearGradient({-2.4, 0}, artist.shade(-0.5, 0.1), {1.2, 0}, artist.shade(0, 0.55)));
}

/// A little pod of metal, like the ship.
void paintSatellite(Artist& artist)
{
    artist.plate(paired(polygon({{0.5, -0.3}, {1.35, 0.3}, {1.35, 1}, {0.5, 0.6}})), artist.shade(-0.15), 0.1);
    artist.plate(symmetric({{0, -1.3}, {0.7, -0.3}, {0.55, 0.85}}), artist.metal(0.6), 0.1);
    artist.fill(symmetric({{0, -0.65}, {0.3, -0.15}, {0.22, 0.45}}), artist.shade(-0.5));
}

} // namespace gloam
