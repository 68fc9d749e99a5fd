// Looking up. The queries about light and movement are in the files of those subjects.
#include "core/geometry/obstacles.h"

#include "core/geometry/movers.h"

namespace gloam {

bool Obstacles::hasAny(Blocks what) const
{
    return m_walls->hasAny(what) || (m_movers && m_movers->hasAny(what));
}

void Obstacles::forEachFace(const Box& box, const std::function<void(const Edge&)>& visit) const
{
    m_walls->forEachFace(box, visit);
    if (!m_movers)
        return;
    m_movers->forEachNear(box, [&](const Mover& mover) {
        for (const Edge& face : mover.body().faces) {
            if (const Edge placed = mover.at(1).toLevel(face); clipped(placed, box))
                visit(placed);
        }
    });
}

ShapeId Obstacles::solidAt(Vec2 point, Blocks what) const
{
    ShapeId lowest = m_walls->solidAt(point, what, *m_open);
    if (!m_movers)
        return lowest;
    m_movers->forEachNear({point, point}, [&](const Mover& mover) {
        const Shape& shape = mover.body().shape;
        if ((lowest == 0 || shape.id < lowest) && m_open->stops(shape, what) &&
            mover.body().contains(mover.at(1).toBody(point)))
            lowest = shape.id;
    });
    return lowest;
}

} // namespace gloam
