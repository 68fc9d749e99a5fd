// Polygons that are alike and stand side by side are drawn as one solid, such as the pieces that an import cuts a solid
// with a hole into. Only edges that are exactly horizontal or vertical count.
#pragma once

#include "core/level/level.h"
#include "core/render/raster/camera.h"

#include <unordered_map>

namespace gloam {

class Abutments {
public:
    /// A stretch of a horizontal or vertical line.
    struct Stretch {
        bool isVertical;
        double place; // across the line
        double from;  // along it
        double to;

        friend auto operator<=>(const Stretch&, const Stretch&) = default;
    };

    /// `shown` point into `all`. It keeps what it found for as long as both stay the same.
    void find(const List<Polygon>& all, const std::vector<const Polygon*>& shown);

    // `points` are the polygon's, where they stand.

    /// As gloam::rimOf(), less what abuts another.
    List<Points> rimOf(const Polygon& polygon, const Points& points) const;
    /// The edges that abut another are moved to the nearest border between pixels, so that no ground shows between.
    Points fillOf(const Polygon& polygon, const Points& points, const Camera& camera) const;

private:
    List<Polygon> m_all;
    std::vector<const Polygon*> m_shown;
    std::unordered_map<const Polygon*, std::vector<Stretch>> m_shared; // each in order
};

} // namespace gloam
