// The ship and the enemies. Each is drawn as its right half and mirrored; an enemy's radius is half its width.
#include "core/render/art/artist.h"

namespace gloam {
namespace {

Paint hullGradient(const Artist& artist, double top, double bottom)
{
    return linearGradient({0, top}, artist.metal(0.5), {0, bottom}, artist.metal(0.2));
}

Paint colorGradient(const Artist& artist, double top, double bottom)
{
    return linearGradient({0, top}, artist.shade(0.25), {0, bottom}, artist.shade(-0.4));
}

/// An engine's flame, from its nozzle at `root` to its tip at `tip`, both on one upright line.
void paintJet(Artist& artist, Vec2 root, double tip, double halfWidth)
{
    const auto flame = [&](double width, double end) {
        return moved(symmetric({{width, 0}, {width * 0.8, end * 0.4}, {0, end}}), root);
    };
    const double length = tip - root.y;
    artist.halo(halfWidth * 3, 0.8, root + Vec2{0, length * 0.2});
    artist.fill(flame(halfWidth, length), linearGradient(root, artist.shade(0.1), {root.x, tip}, artist.shade(0, 0.1)));
    artist.fill(flame(halfWidth / 2, length * 0.6), artist.shade(0.95));
}

/// The wing that dips looks shorter and darker. `dip` runs from -1, raised, to 1.
void paintShipWing(Artist& artist, double side, double dip)
{
    const double span = side * (1 - 0.16 * std::abs(dip) - 0.22 * dip);
    const Path wing =
        polygon({{0.2, -0.55}, {1.15, 0.35}, {1.3, -0.15}, {1.48, 0.55}, {1.4, 1.1}, {0.75, 0.8}, {0.2, 0.95}});
    artist.plate(widened(wing, span),
                 linearGradient({0, -0.5}, artist.shade(0.3 - 0.4 * dip), {0, 1.1}, artist.shade(-0.25 - 0.35 * dip)),
                 0.09);
    artist.line(widened(polyline({{0.42, -0.14}, {1.16, 0.56}}), span), artist.shade(0.85), 0.1);
}

void paintBossWings(Artist& artist, bool isDamaged)
{
    const Path blade =
        polygon({{0.62, -0.3}, {0.84, -0.52}, {1, -0.12}, {0.95, 0.26}, {0.78, 0.62}, {0.8, 0.16}, {0.66, 0.02}});
    const Path stump = polygon(
        {{0.62, -0.3}, {0.84, -0.52}, {1, -0.12}, {0.9, -0.04}, {0.92, 0.1}, {0.81, 0.03}, {0.78, 0.13}, {0.66, 0.02}});
    artist.plate(isDamaged ? stump : blade, colorGradient(artist, -0.5, 0.6), 0.016);
    artist.plate(widened(blade, -1), colorGradient(artist, -0.5, 0.6), 0.016);
    artist.line(paired(polyline({{0.84, -0.47}, {0.975, -0.13}})), artist.shade(0.75), 0.016);

    const Path arm = polygon({{0.2, -0.32}, {0.52, -0.42}, {0.8, -0.26}, {0.86, -0.06}, {0.66, 0.14}, {0.2, 0.24}});
    for (const double x : {0.42, 0.57}) {
        const double muzzle = 0.72 - 0.6 * x;
        artist.plate(paired(polygon({{x - 0.04, 0}, {x + 0.04, 0}, {x + 0.025, muzzle}, {x - 0.025, muzzle}})),
                     artist.metal(0.62), 0.014);
    }
    artist.plate(paired(arm), hullGradient(artist, -0.45, 0.2), 0.016);
    artist.fill(
        paired(polygon({{0.32, -0.25}, {0.51, -0.32}, {0.73, -0.2}, {0.76, -0.08}, {0.62, 0.05}, {0.32, 0.11}})),
        artist.metal(0.13));
    artist.line(paired(polyline({{0.34, -0.34}, {0.52, -0.4}, {0.78, -0.255}})), artist.metal(0.85), 0.014);
    for (const double x : {0.4, 0.46})
        artist.line(paired(polyline({{x, -0.18}, {x, 0.02}})), artist.shade(0.1), 0.022);
    artist.lamp(0.055, {-0.62, -0.11});
    if (!isDamaged)
        artist.lamp(0.055, {0.62, -0.11});
}

/// Scorch marks and glowing cracks, which fit the middle of any enemy.
void paintDamage(Artist& artist)
{
    const List<Points> cracks{{{0.14, -0.1}, {0.28, -0.2}, {0.36, -0.1}, {0.52, -0.22}, {0.62, -0.1}, {0.74, -0.14}},
                              {{-0.13, 0.1}, {-0.24, 0.14}, {-0.32, 0}, {-0.48, 0.07}, {-0.56, -0.02}},
                              {{-0.08, -0.16}, {-0.17, -0.27}, {-0.12, -0.35}, {-0.2, -0.46}}};
    for (const Points& crack : cracks) {
        artist.line(polyline(crack), artist.shade(-1, 0.4), 0.14);
        artist.line(polyline(crack), artist.shade(-0.1), 0.04);
        artist.line(polyline(crack), artist.shade(0.9), 0.015);
    }
}

} // namespace

void paintShip(Artist& artist, double bank)
{
    artist.turn(90); // it is drawn nose up
    artist.halo(2.4, 0.35);
    paintJet(artist, {0, 1}, 2.3, 0.28);
    paintShipWing(artist, -1, -bank);
    paintShipWing(artist, 1, bank);
    const Path body = symmetric({{0, -1.7}, {0.24, -1.05}, {0.42, 0.2}, {0.42, 0.8}, {0.26, 1.1}});
    artist.plate(body, linearGradient({-0.4, 0}, artist.metal(1), {0.5, 0}, artist.metal(0.62)), 0.09);
    const Path canopy = symmetric({{0, -0.85}, {0.19, -0.3}, {0.15, 0.25}, {0, 0.36}});
    artist.fill(moved(canopy, {0.1 * bank, 0}),
                linearGradient({0, -0.8}, artist.shade(-0.75), {0, 0.4}, artist.shade(-0.1)));
}

void paintFlyer(Artist& artist, bool isDamaged)
{
    artist.halo(1, 0.3);
    const Path wing = polygon(
        {{0.15, -0.2}, {0.58, -0.46}, {1, -0.16}, {0.92, 0.36}, {0.72, 0.04}, {0.54, 0.24}, {0.4, 0.06}, {0.15, 0.22}});
    artist.plate(paired(wing), colorGradient(artist, -0.45, 0.35), 0.04);
    artist.fill(paired(polygon({{0.2, -0.08}, {0.58, -0.3}, {0.84, -0.1}, {0.57, -0.14}, {0.25, 0.06}})),
                artist.shade(-0.7));
    artist.line(paired(polyline({{0.22, -0.22}, {0.58, -0.43}, {0.97, -0.15}})), artist.shade(0.7), 0.035);
    artist.plate(symmetric({{0, -0.28}, {0.17, -0.46}, {0.29, -0.05}, {0.2, 0.3}, {0, 0.52}}),
                 hullGradient(artist, -0.45, 0.5), 0.04);
    artist.lamp(0.13, {0, 0.06});
    if (isDamaged)
        paintDamage(artist);
}

void paintDiver(Artist& artist, bool isDamaged)
{
    artist.halo(1.1, 0.3);
    paintJet(artist, {0, -0.6}, -1.25, 0.15);
    const Path fin = polygon({{0.18, -0.34}, {0.55, -0.42}, {0.98, -0.86}, {0.84, -0.1}, {0.2, 0.52}});
    artist.plate(paired(fin), colorGradient(artist, -0.8, 0.5), 0.04);
    artist.fill(paired(polygon({{0.3, -0.16}, {0.6, -0.24}, {0.8, -0.46}, {0.72, -0.16}, {0.3, 0.22}})),
                artist.shade(-0.7));
    artist.line(paired(polyline({{0.95, -0.78}, {0.82, -0.11}, {0.26, 0.44}})), artist.shade(0.7), 0.035);
    artist.plate(symmetric({{0.17, -0.62}, {0.32, -0.2}, {0.24, 0.36}, {0, 0.95}}), hullGradient(artist, -0.6, 0.9),
                 0.04);
    artist.line(polyline({{0, 0.3}, {0, 0.68}}), artist.shade(0.3), 0.05);
    artist.lamp(0.15, {0, -0.06});
    if (isDamaged)
        paintDamage(artist);
}

void paintTurret(Artist& artist, bool isDamaged)
{
    artist.halo(1.3, 0.3);
    artist.plate(starPolygon(6, 0.92, 0.66, 30), artist.shade(-0.15), 0.04);
    artist.plate(disc(0.64), artist.metal(0.45), 0.04);
    for (const double y : {-0.25, 0.07})
        artist.plate(polygon({{0, y}, {1.05, y}, {1.05, y + 0.18}, {0, y + 0.18}}), artist.metal(0.8), 0.04);
    artist.plate(regularPolygon(8, 0.46, 22.5), artist.metal(0.2), 0.04);
    artist.lamp(0.2);
    if (isDamaged)
        paintDamage(artist);
}

void paintBoss(Artist& artist, bool isDamaged)
{
    artist.halo(1.15, 0.3);
    for (const double x : {-0.16, 0.16})
        paintJet(artist, {x, -0.54}, -0.86, 0.07);
    paintBossWings(artist, isDamaged);
    artist.plate(paired(polygon({{0.1, 0.3}, {0.27, 0.2}, {0.25, 0.5}, {0.1, 0.74}, {0.14, 0.48}})),
                 colorGradient(artist, 0.2, 0.75), 0.016);
    const Path body =
        symmetric({{0, -0.44}, {0.08, -0.55}, {0.24, -0.55}, {0.36, -0.2}, {0.33, 0.2}, {0.13, 0.42}, {0, 0.5}});
    artist.plate(body, linearGradient({0, -0.55}, artist.metal(0.68), {0, 0.5}, artist.metal(0.26)), 0.018);
    artist.fill(paired(polygon({{0.1, -0.48}, {0.2, -0.48}, {0.27, -0.27}, {0.1, -0.33}})), artist.shade(-0.15));
    artist.plate(regularPolygon(6, 0.25), artist.metal(0.1), 0.012);
    artist.line(regularPolygon(6, 0.2), artist.shade(0), 0.016);
    artist.lamp(isDamaged ? 0.15 : 0.115);
    if (isDamaged)
        paintDamage(artist);
}

/// From above: shoulders, and a helmet whose visor shows where it looks.
void paintGuard(Artist& artist, bool isDamaged)
{
    artist.turn(90); // it is drawn looking up
    artist.halo(1.6, 0.35);
    artist.plate(symmetric({{0, -1.2}, {0.42, -0.55}}), artist.shade(0.6), 0.08);
    const Path shoulders = symmetric({{0.45, -0.4}, {0.78, -0.5}, {1, -0.15}, {0.94, 0.36}, {0.5, 0.74}});
    artist.plate(shoulders, colorGradient(artist, -0.5, 0.75), 0.08);
    artist.plate(disc(0.58), hullGradient(artist, -0.6, 0.6), 0.08);
    artist.fill(symmetric({{0, -0.54}, {0.3, -0.45}, {0.48, -0.2}, {0.24, -0.18}, {0, -0.22}}), artist.shade(0.92));
    if (isDamaged)
        paintDamage(artist);
}

} // namespace gloam
