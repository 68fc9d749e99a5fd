// Where the level's picture, the HUD and the menus lie in a view of any size.
#pragma once

#include "core/render/camera.h"

#include <QRect>

namespace gloam {

enum class Framing {
    Backdrop,     // scenery behind a menu, at one pixel of the level to a unit
    Filling,      // the middle of what the player sees, large enough to fill the view
    Hud,          // all that the player may see, as large as fits beside or under the HUD
    HudAndButtons // likewise, above a row of buttons
};

/// Screens are laid out in units. A page of 1280 × 720 units is scaled to fit, and lies in the middle of the view.
struct Stage {
    static constexpr QRectF page{0, 0, 1280, 720};

    /// `seen` is the part of the level that the player may see.
    Stage(QSize viewSize, Framing framing, const Box& seen);

    QPointF toUnits(QPointF pixel) const { return bounds.topLeft() + pixel / scale; }
    QPointF toUnits(Vec2 place) const { return toUnits(pixels.topLeft() + toQt(camera.toImage(place))); }
    Vec2 toLevel(QPointF units) const;
    QTransform unitsToPixels() const;
    QRectF picture() const;
    bool isHudBeside() const { return hud.height() > hud.width(); }

    QSize size;       // of the view, in device pixels
    double scale;     // device pixels to a unit
    QRectF bounds;    // the whole view
    QRectF hud;       // a column beside the picture where there is room, and else a strip above it
    QRectF buttonRow; // along the foot of the view
    QRect pixels;     // the picture, in device pixels
    Camera camera;
};

} // namespace gloam
