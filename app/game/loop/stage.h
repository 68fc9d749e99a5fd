// Where the level's picture, the HUD and the menus lie in a view of any size.
#pragma once

#include "app/game/host/area.h"
#include "core/render/raster/camera.h"

#include <optional>

namespace gloam {

enum class Framing {
    Backdrop,     // scenery behind a menu, at one pixel of the level to a unit
    Filling,      // the middle of what the player sees, large enough to fill the view
    Hud,          // all that the player may see, as large as fits beside or under the HUD
    HudAndButtons // likewise, above a row of buttons
};

/// Screens are laid out in units. A page of 1280 × 720 units is scaled to fit, and lies in the middle of the view.
struct Stage {
    static constexpr Area page{0, 0, 1280, 720};

    /// `seen` is the part of the level that the player may see.
    Stage(Size viewSize, Framing framing, const Box& seen);

    Vec2 fromPixel(Vec2 pixel) const { return bounds.topLeft() + pixel / scale; }
    Vec2 toPixel(Vec2 units) const { return units * scale - bounds.topLeft() * scale; }
    Vec2 fromLevel(Vec2 place) const { return fromPixel(pixels.topLeft() + camera.toImage(place)); }
    Vec2 toLevel(Vec2 units) const { return camera.toLevel(toPixel(units) - pixels.topLeft()); }
    Area picture() const { return {fromPixel(pixels.topLeft()), pixels.size() / scale}; }
    bool isHudBeside() const { return hud.height() > hud.width(); }
    /// The empty room to the left of the picture, if it is wide enough to write in.
    std::optional<Area> aside() const;

    Vec2 size;      // of the view, in device pixels
    double scale;   // device pixels to a unit
    Area bounds;    // the whole view
    Area hud;       // a column beside the picture where there is room, and else a strip above it
    Area buttonRow; // along the foot of the view
    Area pixels;    // the picture, in whole device pixels
    Camera camera;
};

} // namespace gloam
