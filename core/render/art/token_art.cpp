// Each kind of token carries its own sign, so that its colour is never the only way to tell it.
#include "core/base/angles.h"
#include "core/render/art/artist.h"

namespace gloam {
namespace {

Path crossShape(double reach, double arm)
{
    return symmetric({{arm, -reach}, {arm, -arm}, {reach, -arm}, {reach, arm}, {arm, arm}, {arm, reach}});
}

Path emblemShape(int emblem)
{
    switch (emblem) {
    case 0:
        return paired(polygon({{0.2, -0.7}, {1, 0}, {0.2, 0.7}}));
    case 1:
        return disc(0.8);
    case 2:
        return moved(regularPolygon(3, 1.1), {0, 0.15});
    case 3:
        return regularPolygon(4, 1, 45);
    case 4:
        return crossShape(0.95, 0.3);
    case 5:
        return starPolygon(5, 1.15, 0.5);
    default:
        return symmetric({{0.85, -0.85}, {0.15, 0}, {0.85, 0.85}});
    }
}

void paintGem(Artist& artist, int sides)
{
    artist.halo(2.3, 0.55);
    const Path outline = regularPolygon(sides, 1);
    artist.plate(outline, linearGradient({0, -1}, artist.shade(0.75), {0, 1}, artist.shade(0.1)), 0.13);
    artist.fill(resized(outline, 0.8), linearGradient({0, -1}, artist.shade(0.15), {0, 1}, artist.shade(-0.3)));
}

} // namespace

void paintExit(Artist& artist, int sides)
{
    artist.halo(2.5, 0.8);
    const Path outline = regularPolygon(sides, 1, 180.0 / sides - 90);
    artist.plate(outline, artist.shade(0.55), 0.1);
    artist.fill(resized(outline, 0.84), artist.shade(-0.78));
    artist.line(resized(outline, 0.58), artist.shade(0), 0.11);
    artist.lamp(0.27);
}

/// A dark tag that holds a key, whose bow is its emblem.
void paintKey(Artist& artist, const Figure& figure)
{
    artist.halo(2.5, 0.7);
    const Path outline = regularPolygon(figure.detail, 1.25);
    artist.plate(outline, artist.shade(0.2), 0.1);
    artist.fill(resized(outline, 0.78), artist.shade(-0.62));
    artist.fill(moved(resized(emblemShape(figure.emblem), 0.44), {0, -0.3}), artist.shade(0.9));
    artist.line(polyline({{0, -0.1}, {0, 0.66}}), artist.shade(0.9), 0.17);
    artist.line(polyline({{0.08, 0.52}, {0.26, 0.52}}), artist.shade(0.9), 0.17);
}

void paintLock(Artist& artist, int emblem)
{
    artist.plate(disc(1), artist.shade(0.15), 0.14);
    artist.fill(disc(0.8), artist.shade(-0.8));
    artist.fill(resized(emblemShape(emblem), 0.54), artist.shade(0.75));
}

void paintEmitter(Artist& artist, bool isSentry)
{
    artist.halo(2.2, 0.4);
    artist.plate(polygon({{1.45, 0}, {0.6, 0.55}, {0.6, -0.55}}), artist.shade(0.2), 0.1);
    artist.plate(regularPolygon(6, 1, 0), artist.metal(0.62), 0.12);
    artist.fill(regularPolygon(6, 0.82, 0), artist.metal(0.16));
    if (isSentry) {
        const Contour eye{{0, -0.72},     {0.567, -0.24},  {0.567, 0.24}, {0, 0.72},
                          {-0.567, 0.24}, {-0.567, -0.24}, {0, -0.72}};
        artist.fill({eye}, artist.shade(0.85));
        artist.fill(disc(0.32, {0.08, 0}), artist.shade(-0.1));
        artist.fill(disc(0.16, {0.1, 0}), artist.shade(-1));
    } else {
        artist.lamp(0.4);
    }
}

void paintGrazeRing(Artist& artist)
{
    artist.line(disc(1), artist.shade(-0.9, 0.35), 0.11);
    artist.line(disc(1), artist.shade(0.6, 0.8), 0.045);
    for (int degrees = 45; degrees < 360; degrees += 90)
        artist.line(polyline({heading(degrees) * 0.86, heading(degrees)}), artist.shade(0.9), 0.06);
}

void paintPawn(Artist& artist, int sides)
{
    paintGem(artist, sides);
    artist.fill(disc(0.24), artist.shade(0.95));
}

void paintHealth(Artist& artist, int sides)
{
    paintGem(artist, sides);
    artist.fill(crossShape(0.5, 0.17), artist.shade(1));
}

void paintBonus(Artist& artist, int sides)
{
    paintGem(artist, sides);
    artist.fill(starPolygon(4, 0.5, 0.16), artist.shade(1));
}

/// An exclamation mark.
void paintAlert(Artist& artist)
{
    artist.halo(2, 0.6);
    artist.plate(disc(1), artist.shade(0), 0.14);
    artist.fill(symmetric({{0.2, -0.68}, {0.11, 0.2}}), artist.shade(1));
    artist.fill(disc(0.17, {0, 0.52}), artist.shade(1));
}

void paintShield(Artist& artist)
{
    const Path outline = regularPolygon(6, 1);
    artist.fill(outline, radialGradient(1, {}, {{0.6f, artist.shade(0, 0)}, {1, artist.shade(0, 0.3)}}));
    artist.line(outline, artist.shade(-0.9, 0.35), 0.08);
    artist.line(outline, artist.shade(0.6, 0.8), 0.035);
}

/// Crosshairs on a black ground, round a dot that is as large as what can be hit.
void paintHitPoint(Artist& artist)
{
    artist.fill(regularPolygon(4, 2.55), artist.shade(-1));
    artist.fill(starPolygon(4, 2.3, 0.7), artist.shade(0));
    artist.fill(disc(1.2), artist.shade(-1));
    artist.fill(disc(0.9), artist.shade(1));
}

} // namespace gloam
