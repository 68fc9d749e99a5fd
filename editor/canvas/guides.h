// Draws what an object's fields say about places: its paths, regions, destinations, reach and push, and its ghost.
#pragma once

#include "core/authoring/edit/route.h"
#include "core/level/fragment.h"

#include <QColor>

namespace gloam {

class Overlay;

/// Every object has the faint ones. Those that are highlighted also have labels, and their reach.
enum class GuideDetail { Faint, Full };

/// A push is drawn as the way that it carries the player in this many ticks.
constexpr double pushArrowTicks = 30;

/// An object's own place, or the centre of its box.
Vec2 centreOf(ConstRecord object);
/// Its pivot if it can have one, or else its own place.
Vec2 pathStartOf(ConstRecord object);
/// `field` holds a path of `object`.
Route routeOf(ConstRecord object, const Field& field, const Motion& motion);
/// What has the reach and the spread of `object`: itself, or for a wave of guards their sight.
ConstRecord coneOf(const Fragment& fragment, ConstRecord object);

/// `fragment` supplies the enemy types.
void paintGuides(Overlay& overlay, const Fragment& fragment, ConstRecord object, const Motion& motion,
                 const QColor& color, GuideDetail detail);
/// What a guard of `wave` sees as it appears, if no wall is in the way.
void paintCone(Overlay& overlay, const Wave& wave, const Sight& sight, const QColor& color);

/// The ground that a moving shape sweeps, and its outline at each place of its path. Returns whether it drew.
bool paintGhost(Overlay& overlay, const Shape& shape, const Motion& motion, Vec2 pivot, const QColor& color);
void paintOutline(Overlay& overlay, const Shape& shape, const Pose& pose, const QColor& color, Qt::PenStyle style);

} // namespace gloam
