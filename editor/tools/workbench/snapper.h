// Pulls the pointer to the grid, to walls and to round angles.
#pragma once

#include "core/geometry/shapes/shape.h"
#include "editor/canvas/canvas_input.h"

#include <functional>

namespace gloam {

class Canvas;

/// What a place caught on.
enum class SnapKind { Nothing, Grid, Angle, Edge, Midpoint, Crossing, Vertex };

struct Snap {
    Vec2 at;
    SnapKind kind = SnapKind::Nothing;
};

/// The particulars of one gesture.
struct SnapRules {
    bool toWalls = true;
    /// Where angles are measured from.
    std::optional<Vec2> from;
    /// Where the place was before the gesture, if that is not `from`.
    std::optional<Vec2> start;
    /// Vertices that are not in the level yet.
    Points ownVertices;
    /// Edges that are moving with the pointer.
    std::function<bool(const Edge&)> ignores;
};

/// Ctrl suspends all snapping, and Shift holds the angle to a multiple of 15°. A gesture that runs straight across
/// or down stays on its line, even if that lies between two of the grid's.
class Snapper {
public:
    explicit Snapper(const Canvas& canvas) : m_canvas(canvas) {}

    Snap snap(const Pointer& pointer, const SnapRules& rules = {}) const;
    /// A whole number of degrees, which multiples of 15 attract.
    double snapAngle(double degrees, Qt::KeyboardModifiers modifiers) const;
    /// The nearest point of the grid, or if that is off, a place as round as the zoom allows.
    Vec2 rounded(Vec2 place) const;
    /// How near the pointer must be to catch or pick something, in pixels of the level.
    double reach() const;

    bool usesGrid = true;
    bool usesWalls = true;
    bool usesAngles = true;

private:
    Vec2 unsnapped(Vec2 place) const;
    std::vector<Segment> edgesNear(Vec2 place, const SnapRules& rules) const;
    std::optional<Snap> toCorner(Vec2 place, const std::vector<Segment>& edges, const Points& ownVertices) const;
    std::optional<Snap> toEdge(Vec2 place, const Segment& edge) const;
    std::optional<Snap> alongAxis(const Pointer& pointer, const SnapRules& rules,
                                  const std::vector<Segment>& edges) const;
    Snap toAngle(Vec2 place, Vec2 from, const std::vector<Segment>& edges) const;

    const Canvas& m_canvas;
};

/// Each kind has a shape of its own.
void paintSnap(Overlay& overlay, const Snap& snap);

} // namespace gloam
