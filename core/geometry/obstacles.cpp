#include "core/geometry/obstacles.h"

namespace gloam {

bool Obstacles::hasAny(Blocks what) const
{
    return m_walls->hasAny(what);
}
void Obstacles::forEachFace(const Box& box, const std::function<void(const Edge&)>& visit) const
{
    m_walls->forEachFace(box, visit);
}
ShapeId Obstacles::solidAt(Vec2 point, Blocks what) const
{
    return m_walls->solidAt(point, what, *m_open);
}
Points Obstacles::visibility(Vec2 eye, double reach) const
{
    return m_walls->visibility(eye, reach, *m_open);
}
bool Obstacles::sees(Vec2 eye, Vec2 target) const
{
    return m_walls->sees(eye, target, *m_open);
}
std::optional<WallHit> Obstacles::sweepPoint(Vec2 from, Vec2 to, Blocks what, double) const
{
    return m_walls->sweepPoint(from, to, what, *m_open);
}
Slide Obstacles::slideCircle(Vec2 from, Vec2 move, double radius) const
{
    return m_walls->slideCircle(from, move, radius, *m_open);
}
bool Obstacles::fits(Vec2 centre, double radius) const
{
    return m_walls->fits(centre, radius, *m_open);
}
Vec2 Obstacles::pushOut(Vec2 centre, double radius) const
{
    return m_walls->pushOut(centre, radius, *m_open);
}

} // namespace gloam
