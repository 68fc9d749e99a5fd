// The lasers of one frame, sorted into bands.
#pragma once

#include "core/render/art/figure.h"
#include "core/render/decal_layer.h"
#include "core/render/stroke_layer.h"

namespace gloam {

struct Laser;

class LaserLayer {
public:
    void begin(const Camera& camera);
    /// Each is `fraction` of the way through its last move.
    /// `costumes` are by BulletLook::sprite(), with null for those that are missing.
    void add(std::span<const Laser> lasers, std::span<Costume* const> costumes, Team team, double fraction);
    void draw(const Band& band) const;

private:
    /// A point of a laser's centre line, in the image.
    struct Node {
        Vec2 at;
        double along = 0; // the line's length up to here
        double reach = 0; // how far from it the laser is drawn
    };

    void trace(const Points& line, double reach);
    void slideBack(double tail, double head);
    void taper();
    void addRibbon(Ribbon ribbon);
    void addCostume(Costume& costume, const Laser& laser);
    void addWarning(const Points& line, Pixel color);
    void addFlares(const Laser& laser, const Points& line, Pixel color);

    Camera m_camera;
    std::vector<Node> m_nodes; // of the laser that is being added
    StrokeLayer m_warnings;
    Bins<Ribbon> m_ribbons;
    DecalLayer m_costumes;
    StrokeLayer m_flares;
};

} // namespace gloam
