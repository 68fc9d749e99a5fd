// Where the level's picture, the HUD and the menus lie in a view of any size.
#pragma once

#include "app/game/host/area.h"
#include "core/render/raster/camera.h"

#include <optional>

namespace gloam {

enum class Framing {
    Backdrop,     // scenery behind a menu, of which a part is fitted to the masthead
    Filling,      // the middle of what the player sees, large enough to fill the view
    Hud,          // all that the player may see, as large as fits beside or under the HUD
    HudAndButtons // likewise, above a row of buttons
};

/// Screens are laid out in units, on a page of 1280 × 720 that is scaled to fit and lies in the middle of the view.
/// Where units would be too small to read and touch, the page is smaller instead, down to 400 × 700 or 700 × 400.
struct Stage {
    static constexpr Vec2 fullPage{1280, 720};

    /// `seen` is the part of the level that the player may see. A unit is `leastScale` device pixels or more, if the
    /// view has room for the smallest page. `scroll` is how far the page has been moved up.
    Stage(Size viewSize, Framing framing, const Box& seen, double leastScale = 0, double scroll = 0);

    Vec2 fromPixel(Vec2 pixel) const { return bounds.topLeft() + pixel / scale; }
    Vec2 toPixel(Vec2 units) const { return units * scale - bounds.topLeft() * scale; }
    Vec2 fromLevel(Vec2 place) const { return fromPixel(pixels.topLeft() + camera.toImage(place)); }
    Vec2 toLevel(Vec2 units) const { return camera.toLevel(toPixel(units) - pixels.topLeft()); }
    Area picture() const { return {fromPixel(pixels.topLeft()), pixels.size() / scale}; }
    bool isHudBeside() const { return hud.height() > hud.width(); }
    bool isCompact() const { return page.width() < 1000 || isLow(); }
    bool isNarrow() const { return page.width() < 690; }
    bool isLow() const { return page.height() < 600; }
    /// The empty room to the left of the picture, or else under it, if it is large enough to write in.
    std::optional<Area> aside() const;
    /// Where the main menu has the game's title.
    Area masthead() const;

    Vec2 size;      // of the view, in device pixels
    double scale;   // device pixels to a unit
    Area page;      // its top left corner is the origin
    Area bounds;    // the whole view
    Area hud;       // a column beside the picture where there is room, and else a strip above it
    Area buttonRow; // along the foot of the view
    Area pixels;    // the picture, in whole device pixels
    Camera camera;

private:
    void frame(const Box& seen, bool hasButtons);
};

} // namespace gloam
