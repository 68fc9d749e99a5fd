// Each kind of item has an outline of its own. Unlike a bullet, it is dark inside and has a bright edge.
#include "core/level/enemy.h"
#include "core/render/art/artist.h"

namespace gloam {
namespace {

void paintItemTag(Artist& artist, const Path& outline)
{
    artist.plate(outline, artist.shade(0.35), 0.13);
    artist.fill(resized(outline, 0.74), artist.shade(-0.6));
}

Path heartOutline()
{
    return {{{0, 1.15}, {-2.1, -0.3}, {-0.7, -1.6}, {0, -0.6}, {0.7, -1.6}, {2.1, -0.3}, {0, 1.15}}};
}

} // namespace

void paintItem(Artist& artist, ItemKind kind)
{
    switch (kind) {
    case ItemKind::Points:
        paintItemTag(artist, regularPolygon(4, 1.25, 45));
        return artist.fill(regularPolygon(4, 0.42), artist.shade(0.7));
    case ItemKind::Power:
        paintItemTag(artist, symmetric({{0, -1.2}, {0.95, -0.3}, {0.95, 0.95}}));
        return artist.line(polyline({{-0.36, 0.25}, {0, -0.2}, {0.36, 0.25}}), artist.shade(0.9), 0.24);
    case ItemKind::Life:
        artist.halo(2.2, 0.5);
        return paintItemTag(artist, heartOutline());
    case ItemKind::Bomb:
        artist.halo(2.2, 0.5);
        artist.plate(polygon({{0.3, -0.75}, {0.75, -1.2}, {1.2, -0.75}, {0.75, -0.3}}), artist.shade(0.8), 0.13);
        paintItemTag(artist, regularPolygon(8, 1.05, 22.5));
        return artist.fill(starPolygon(6, 0.52, 0.22), artist.shade(0.8));
    case ItemKind::Star:
        return artist.fill(starPolygon(4, 1.2, 0.36), artist.shade(0, 0.65));
    }
}

} // namespace gloam
