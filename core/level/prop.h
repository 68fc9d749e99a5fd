// Something that is only to look at: a sprite, some text, or a layer of tiles.
#pragma once

#include "core/level/object.h"
#include "core/level/sprite.h"
#include "core/level/tile_grid.h"

namespace gloam {

/// Where in the picture of a level a prop lies.
enum class Depth {
    Floor,    // on the floor, under zones and walls
    Walls,    // on the walls, and still under all that moves
    Overhead, // over the action, as a roof or a treetop
};

/// It shows the first that it has of its tiles, its sprite and its text. That is laid out in a space of its own, which
/// is scaled, then turned, then put `at` its place.
struct Prop : Object {
    static constexpr Traits traits{Geometry::Point, Indexed::No, Scheduled::No,
                                   Movable::Yes,    Barrier::No, Pictorial::Yes};

    Vec2 at;
    std::optional<TileGrid> tiles;
    std::string sprite;      // with its origin at 0, 0, and at its own scale
    std::optional<int> cell; // shown still, in place of the sprite's frames
    std::string text;        // its lines are centred on 0, 0
    double textSize = 24;
    Color color{0xff, 0xff, 0xff}; // that it is multiplied by
    double opacity = 1;
    Vec2 scale{1, 1}; // below 0 it is flipped
    double angle = 0;
    Depth depth = Depth::Floor;
    int order = 0;      // within its depth: a higher one lies on top, and so does a later one of the same
    bool glows = false; // it is at full brightness, whatever the light

    /// Where a point of its own space lies in the level, before any motion.
    Vec2 toLevel(Vec2 own) const;

    static const Schema& schema();
    friend bool operator==(const Prop&, const Prop&) = default;
};

/// Round what it shows, in its own space. Empty if it shows nothing.
Box ownBoxOf(const Prop& prop, const Sprites& sprites);
/// The four corners of that box in the level, or none.
Points cornersOf(const Prop& prop, const Sprites& sprites);

/// The lines of `text`, each centred, in bold white on a transparent ground. `size` is in pixels.
Image imageOfLines(std::string_view text, int size);

} // namespace gloam
