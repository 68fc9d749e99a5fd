// The vector art of everything that is drawn as a sprite: bullets, tokens, craft and marks.
#pragma once

#include "core/barrage/bullets.h"
#include "core/render/art/drawing.h"

#include <cstdint>

namespace gloam {

/// The comments say what a Figure's `detail` holds.
enum class Motif : std::uint8_t {
    Bullet,   // a BulletStyle
    Warning,  // likewise
    Familiar, // a harmless bullet
    OwnShot,
    Satellite, // a harmless bullet of the player's
    Item,      // an ItemKind
    Pawn,      // the number of sides
    Exit,      // likewise
    Key,       // likewise, and `emblem`
    Health,    // likewise
    Bonus,     // likewise
    Lock,      // only `emblem`
    Emitter,   // 1 for a sentry
    Ship,      // the bank, from 0 to 2 × bankSteps
    Flyer,     // 1 when damaged
    Diver,     // likewise
    Turret,    // likewise
    Boss,      // likewise
    Guard,     // likewise
    Alert,     // over a guard that sees the player
    Shield,    // round an enemy that cannot be hurt
    HitPoint,
    GrazeRing,
};

constexpr int bankSteps = 4;
/// Emblems run from 1 to this; 0 is for the doors that need no key.
constexpr int emblemCount = 6;

/// A drawing, apart from its place, turn and colour.
struct Figure {
    Motif motif = Motif::Bullet;
    std::uint8_t detail = 0;
    std::uint8_t emblem = 0; // tells one key, and its doors, from another without their colour
    std::uint8_t opacity = 255;
    float radius = 1;

    friend bool operator==(const Figure&, const Figure&) = default;
};

/// Whose fire it is.
enum class Team { Enemy, Player };

/// Its built-in look, which is an orb for one that wears a sprite.
Figure bulletFigure(BulletLook look, float radius, Team team = Team::Enemy);

/// Of one that wears a sprite, less the bits that number that.
constexpr Pixel wearerColorOf(BulletLook look)
{
    const Pixel color = pixelOf(look.red, look.green, look.blue);
    return (color & 0xfff8f8f8) | (color >> 5 & 0x070707);
}

/// No figure reaches further from its centre than this many radii.
constexpr double figureExtent = 2.6;

/// Whether it looks different when turned. Those that do face right, at 0 degrees.
bool isTurnable(const Figure& figure);

/// It uses only mixtures of `color`, black and white, so one sprite serves every colour.
Drawing drawingOf(const Figure& figure, Pixel color, Vec2 centre, double degrees);

} // namespace gloam
