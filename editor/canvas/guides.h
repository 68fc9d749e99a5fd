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

/// The ground that moving shapes sweep, and their outlines at each place of their paths.
class Ghosts {
public:
    Ghosts(Overlay& overlay, const QColor& color) : m_overlay(overlay), m_color(color) {}

    /// Draws its outlines at once.
    void add(const Shape& shape, const Motion& motion, Vec2 pivot);
    /// Of those that show.
    int count() const { return m_count; }
    /// As one area, so that what many shapes pass over is no more hidden than what one does.
    void paintGround() const;

private:
    Overlay& m_overlay;
    QColor m_color;
    List<Points> m_ground;
    int m_count = 0;
};

void paintOutline(Overlay& overlay, const Shape& shape, const Pose& pose, const QColor& color, Qt::PenStyle style);

} // namespace gloam
