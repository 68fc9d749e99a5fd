// The shapes, shades and strokes that figures are made of. Lengths are in radii of the figure.
#pragma once

#include "core/render/art/figure.h"

namespace gloam {

enum class ItemKind;

Path disc(double radius, Vec2 centre = {});
Path polygon(const Points& points);
Path polyline(const Points& points);
/// The first corner is at `degrees`.
Path regularPolygon(int sides, double radius, double degrees = -90);
Path starPolygon(int tips, double outer, double inner, double degrees = -90);
/// The closed outline through `half` and back through its mirror image, left to right.
Path symmetric(Points half);
/// `path` together with its mirror image, left to right.
Path paired(const Path& path);
Path resized(Path path, double factor);
Path widened(Path path, double factor);
Path moved(Path path, Vec2 by);

/// From the first colour at `from` to the second at `to`.
Paint linearGradient(Vec2 from, Pixel first, Vec2 to, Pixel second);
Paint radialGradient(double radius, Vec2 centre, std::vector<Paint::Stop> stops);

class Artist {
public:
    /// Adds to `drawing`, with the figure's centre at `centre`.
    Artist(Drawing& drawing, const Figure& figure, Pixel color, Vec2 centre);

    /// Turns all that is drawn from here on.
    void turn(double degrees);
    /// The figure's colour, from black at -1 through itself at 0 to white at 1.
    Pixel shade(double lightness, double opacity = 1) const;
    /// A grey from 0 to 1, with a trace of the figure's colour.
    Pixel metal(double lightness) const;

    void fill(Path path, Paint paint);
    void line(Path path, Paint paint, double width);
    /// Fills it inside a dark rim, which sets it off from any ground.
    void plate(Path path, Paint paint, double rim);
    void halo(double radius, double opacity, Vec2 centre = {});
    /// A glowing lamp with a white heart.
    void lamp(double radius, Vec2 centre = {});

private:
    Drawing& m_drawing;
    Pixel m_color;
    double m_opacity;
    Vec2 m_centre;
    Vec2 m_right; // one radius along the figure's own x axis
};

void paintBullet(Artist& artist, const Figure& figure);
void paintFamiliar(Artist& artist);
void paintOwnShot(Artist& artist);
void paintSatellite(Artist& artist);
void paintItem(Artist& artist, ItemKind kind);

void paintPawn(Artist& artist, int sides);
void paintExit(Artist& artist, int sides);
void paintKey(Artist& artist, const Figure& figure);
void paintHealth(Artist& artist, int sides);
void paintBonus(Artist& artist, int sides);
void paintLock(Artist& artist, int emblem);
void paintEmitter(Artist& artist, bool isSentry);
void paintAlert(Artist& artist);
void paintShield(Artist& artist);
void paintHitPoint(Artist& artist);
void paintGrazeRing(Artist& artist);

/// `bank` runs from -1 to 1.
void paintShip(Artist& artist, double bank);
void paintFlyer(Artist& artist, bool isDamaged);
void paintDiver(Artist& artist, bool isDamaged);
void paintTurret(Artist& artist, bool isDamaged);
void paintBoss(Artist& artist, bool isDamaged);
void paintGuard(Artist& artist, bool isDamaged);

} // namespace gloam
