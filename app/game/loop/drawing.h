// The lettering and the few shapes that the game's screens are made of. Sizes are in the Stage's units.
#pragma once

#include "app/game/host/host.h"

namespace gloam {

namespace lettering {

constexpr Color bright{0xf6, 0xf3, 0xec};

constexpr Lettering banner{52, Weight::Light, bright, true};
constexpr Lettering heading{34, Weight::Light, bright};
constexpr Lettering figure{26, Weight::DemiBold, bright};
constexpr Lettering item{20, Weight::Medium};
constexpr Lettering body{18};
constexpr Lettering remark{15, Weight::Normal, palette::dimText};
constexpr Lettering caption{13, Weight::DemiBold, palette::dimText, true};

} // namespace lettering

/// `factor` times as bright. What does not fit makes it paler.
Color lighter(Color color, double factor);

/// From red at 0, through yellow, to green at 1.
Color healthColor(double fraction);

/// One line of plain text, centred from top to bottom. It shrinks a little to fit, and is then cut short.
void drawLine(Painter& painter, const Area& box, const std::string& text, const Lettering& style,
              Align side = Align::Left);
/// Wrapped, and centred from top to bottom. It shrinks to fit, and is then cut short.
void drawFitted(Painter& painter, const Area& box, const std::string& text, const Lettering& style, int leastSize,
                Align side = Align::Left);
/// A dark sheet for text to lie on.
void drawSheet(Painter& painter, const Area& box);
/// `picture` is null until it has been made.
void drawPictureOrBlank(Painter& painter, const Area& box, const Image& picture);
/// A bar that is filled from the left, by `fraction` from 0 to 1.
void drawMeter(Painter& painter, const Area& box, double fraction, const Color& color);
/// A key's name in a frame. Returns its width.
double drawKeyCap(Painter& painter, Vec2 leftMiddle, const std::string& name);
double keyCapWidth(const std::string& name);
/// A regular polygon with a corner at the top, as tokens are drawn.
void drawEmblem(Painter& painter, Vec2 centre, double radius, int sides, const Color& color);

} // namespace gloam
