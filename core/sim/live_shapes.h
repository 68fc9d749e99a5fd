// The shapes that take a part of their own in a run: the movers, and whatever hurts.
#pragma once

#include "core/barrage/hazard.h"
#include "core/level/level.h"

#include <memory>

namespace gloam {

class Conditions;
class World;

/// Where the movers are follows from the Conditions, so it is no state of a run. Copies share everything, and those
/// that come to the same clocks and conditions share the placing too.
class LiveShapes {
public:
    /// `index` is that of `level`.
    LiveShapes(const Level& level, const WallIndex& index, const Conditions& conditions);

    const WallIndex& index() const;
    /// Those that are present, on their way through the last tick. Null in a level that has none.
    const Movers* movers() const;
    /// Call it whenever the conditions have changed.
    void follow(const Conditions& conditions);
    /// Standing still, `fraction` of the way through the last tick.
    std::shared_ptr<const Movers> moversAt(double fraction, const Conditions& conditions) const;

    /// Visits the walls, polygons and zones that hurt and are present in `world`, which holds this.
    void forEachHazard(const World& world, const std::function<void(const Hazard&)>& visit) const;

private:
    struct Cast;
    struct Placing;

    std::shared_ptr<const Cast> m_cast;
    std::shared_ptr<const Placing> m_placing;
};

} // namespace gloam
