// Building, editing and looking up. The queries about light and movement have files of their own.
#include "core/geometry/wall_index.h"

#include "core/geometry/tiling.h"

#include <utility>

namespace gloam {
namespace {

/// `fixed`, which has no movers, after the edit that gave `whole`. An edit of movers alone leaves it as it is.
std::shared_ptr<const Tiling> withoutMovers(const std::shared_ptr<const Tiling>& fixed, std::span<const Shape> changed,
                                            std::span<const ShapeId> removed, const Tiling& whole)
{
    std::vector<Shape> staying;
    std::vector<ShapeId> going(removed.begin(), removed.end());
    for (const Shape& shape : changed) {
        if (whole.shape(shape.id)->isMover)
            going.push_back(shape.id);
        else
            staying.push_back(shape);
    }
    std::erase_if(going, [&](ShapeId id) { return !fixed->shape(id); });
    return staying.empty() && going.empty() ? fixed : std::make_shared<const Tiling>(*fixed, staying, going, &whole);
}

} // namespace

WallIndex::WallIndex() : WallIndex({1, 1}) {}

WallIndex::WallIndex(Vec2 size, std::span<const Shape> shapes) : m_tiling(std::make_shared<const Tiling>(size))
{
    update(shapes);
}

void WallIndex::update(std::span<const Shape> changed, std::span<const ShapeId> removed)
{
    if (changed.empty() && removed.empty())
        return;
    auto whole = std::make_shared<const Tiling>(*m_tiling, changed, removed);

    List<ShapeId> movers = m_movers;
    for (const Shape& shape : changed) {
        if (shape.isMover)
            movers.append(shape.id);
    }
    movers.removeIf([&](ShapeId id) { return !whole->shape(id) || !whole->shape(id)->isMover; });
    std::ranges::sort(movers);
    movers.resize(std::unique(movers.begin(), movers.end()) - movers.begin());

    m_fixed = movers.isEmpty() ? nullptr : withoutMovers(m_fixed ? m_fixed : m_tiling, changed, removed, *whole);
    m_tiling = std::move(whole);
    m_movers = std::move(movers);
}

WallIndex WallIndex::fixedPart() const
{
    WallIndex part = *this;
    if (m_fixed)
        part.m_tiling = std::exchange(part.m_fixed, nullptr);
    part.m_movers = {};
    return part;
}

bool WallIndex::hasHurting() const
{
    return m_tiling->hasHurting();
}

Box WallIndex::arena() const
{
    return m_tiling->arena();
}

const Shape* WallIndex::shape(ShapeId id) const
{
    return m_tiling->shape(id);
}

bool WallIndex::hasAny(Blocks what) const
{
    return m_tiling->hasAny(what);
}

const Clearance& WallIndex::clearance() const
{
    return m_tiling->clearance();
}

void WallIndex::forEachEdge(const Box& box, const std::function<void(const Edge&)>& visit) const
{
    m_tiling->forEachEdge(box, EdgeRole::Face, [&](const Edge& edge) {
        visit(edge.role == EdgeRole::Centre ? shape(edge.shape)->edge(edge.index) : edge);
    });
}

void WallIndex::forEachFace(const Box& box, const std::function<void(const Edge&)>& visit) const
{
    m_tiling->forEachEdge(box, EdgeRole::Centre, visit);
}

std::vector<ShapeId> WallIndex::shapesIn(const Box& box) const
{
    std::vector<ShapeId> ids;
    if (box.isEmpty())
        return ids;
    forEachFace(box, [&](const Edge& edge) { ids.push_back(edge.shape); });
    for (const Solid& solid : m_tiling->tile(m_tiling->grid().cellAt(box.min)).solids()) {
        if (solid.box.contains(box.min) && encloses(solid.shape.points, box.min))
            ids.push_back(solid.shape.id);
    }
    std::ranges::sort(ids);
    ids.erase(std::unique(ids.begin(), ids.end()), ids.end());
    return ids;
}

ShapeId WallIndex::solidAt(Vec2 point, Blocks what, const OpenDoors& open) const
{
    for (const Solid& solid : m_tiling->tile(m_tiling->grid().cellAt(point)).solids()) {
        if (solid.box.contains(point) && open.stops(solid.shape, what) && encloses(solid.shape.points, point))
            return solid.shape.id;
    }
    return 0;
}

} // namespace gloam
