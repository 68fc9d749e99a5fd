// The solids, walls, doors and windows of one frame.
#pragma once

#include "core/level/level.h"
#include "core/render/abutments.h"
#include "core/render/figure_layer.h"
#include "core/render/fill_layer.h"
#include "core/render/renderer.h"
#include "core/render/soak_layer.h"
#include "core/render/stroke_layer.h"

#include <unordered_map>

namespace gloam {

class WallLayer {
public:
    explicit WallLayer(Wardrobe& wardrobe) : m_wardrobe(wardrobe) {}

    /// The locks on doors go to `locks`, and the outlines of what has art on top to `soak`.
    void begin(const World& world, const Camera& camera, const RenderOptions& options, FigureLayer& locks,
               SoakLayer& soak);
    /// Null is full light.
    void draw(const Band& band, const Band* lightMap, Coverage& coverage) const;

private:
    /// In the order of drawing.
    struct InSight {
        std::vector<const Polygon*> polygons;
        std::vector<const Wall*> walls;
    };

    InSight findInSight(const World& world, const Box& sight);
    std::ptrdiff_t positionOf(Id id, const Level& level);
    // `points` are the object's, where they stand.
    void addPolygon(const Polygon& polygon, const Points& points);
    void addWall(const Wall& wall, const Points& points);
    void addDoor(const Wall& door, const Points& points, bool isOpen);
    // These draw what it wears. They return false if that is nothing, so that its built-in look shows.
    bool addSkin(const Polygon& polygon, const Points& points, const Pose& pose, SoakLayer& soak);
    bool addSkin(const Wall& wall, const Points& points, const Pose& pose, SoakLayer& soak);

    void addGhost(const Points& chain, Pixel color);
    void addTeeth(const Points& chain, bool isPresent);
    void addShadow(const Points& points, double width);

    Wardrobe& m_wardrobe;
    Abutments m_abutments;
    StrokeLayer m_shadows; // on the floor, at the foot of each wall
    StrokeLayer m_lines;
    StrokeLayer m_unshaded; // what must show in the dark, and doors, whose key's colour a light would falsify
    FillLayer m_solids;
    DecalLayer m_doors; // those that wear sprites
    /// Where each id was last seen among the walls followed by the polygons. It is checked on every use.
    std::unordered_map<Id, std::ptrdiff_t> m_positions;
};

} // namespace gloam
