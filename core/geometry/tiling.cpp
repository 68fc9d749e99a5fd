#include "core/geometry/tiling.h"

#include "core/base/assertion.h"
#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/geometry/shapes/faces.h"

namespace gloam {
namespace {

/// Small tiles are quick to remake after an edit, and large ones are quick for light to cross.
Grid tileGrid(Vec2 size)
{
    constexpr int mostAcross = 32;
    double side = 512;
    while (std::max(size.x, size.y) > side * mostAcross)
        side *= 2;
    const auto fit = [&](double extent) { return std::max(1, int(std::lround(extent / side))); };
    return {{}, side, fit(size.x), fit(size.y)};
}

/// Neighbouring ids tend to be edited together, so they share a shelf.
std::size_t shelfNumberOf(ShapeId id)
{
    return unsigned(id) / 64;
}

std::ptrdiff_t placeOnShelf(const List<Shape>& shelf, ShapeId id)
{
    const auto rank = [](const Shape& shape) { return unsigned(shape.id); };
    if (shelf.isEmpty() || rank(shelf.last()) < unsigned(id)) // new ids are usually the highest
        return shelf.size();
    return std::ranges::lower_bound(shelf, unsigned(id), {}, rank) - shelf.begin();
}

/// `old` without the shapes in `removed`, merged with `added`. All are in order of id.
template <class Item, class IdOf>
std::vector<Item> edited(const std::vector<Item>& old, const std::vector<ShapeId>& removed,
                         const std::vector<Item>& added, IdOf idOf)
{
    GLOAM_ASSERT(std::ranges::is_sorted(removed) && std::ranges::is_sorted(added, {}, idOf));
    std::vector<Item> items;
    items.reserve(old.size() + added.size());
    auto nextAdded = added.begin();
    auto nextRemoved = removed.begin();
    for (const Item& item : old) {
        while (nextAdded != added.end() && idOf(*nextAdded) < idOf(item))
            items.push_back(*nextAdded++);
        while (nextRemoved != removed.end() && *nextRemoved < idOf(item))
            ++nextRemoved;
        if (nextRemoved == removed.end() || *nextRemoved != idOf(item))
            items.push_back(item);
    }
    items.insert(items.end(), nextAdded, added.end());
    return items;
}

} // namespace

/// What an edit does to one tile.
struct Tiling::Change {
    std::vector<ShapeId> removed;
    TileContents added;

    bool isEmpty() const { return removed.empty() && added.edges.empty() && added.solids.empty(); }
};

Tiling::Tiling(Vec2 size) : m_arena{{}, onLattice(size)}, m_grid(tileGrid(size))
{
    for (int index = 0; index < m_grid.cellCount(); ++index)
        m_tiles.push_back(std::make_shared<const IndexTile>(m_grid.partOf(m_arena, index), TileContents(), 0));
}

Tiling::Tiling(const Tiling& older, std::span<const Shape> changed, std::span<const ShapeId> removed,
               const Tiling* twin)
    : m_arena(older.m_arena),
      m_grid(older.m_grid),
      m_tiles(older.m_tiles),
      m_racks(older.m_racks),
      m_shapesByBlocks(older.m_shapesByBlocks),
      m_hurtingCount(older.m_hurtingCount),
      m_faceCount(older.m_faceCount),
      m_olderClearance(older.m_clearance.peek())
{
    if (!m_olderClearance) {
        m_olderClearance = older.m_olderClearance;
        m_changedSinceClearance = older.m_changedSinceClearance;
    }

    std::vector<ShapeId> ids(removed.begin(), removed.end());
    for (const ShapeId id : removed)
        forget(id);
    for (const Shape& shape : changed) {
        store(shape);
        ids.push_back(shape.id);
    }
    std::ranges::sort(ids);
    ids.erase(std::unique(ids.begin(), ids.end()), ids.end());

    std::vector<Change> changes(m_tiles.size());
    for (const ShapeId id : ids) {
        if (const Shape* before = older.shape(id))
            trace(*before, false, changes);
    }
    for (const ShapeId id : ids) {
        if (const Shape* after = shape(id))
            trace(*after, true, changes);
    }
    remakeTiles(changes, twin);
    for (std::size_t set = 0; set < m_shapesByBlocks.size(); ++set) {
        if (m_shapesByBlocks[set] > 0)
            m_blocks = m_blocks | Blocks(set);
    }
}

const Shape* Tiling::shape(ShapeId id) const
{
    const List<Shape>& shelf = shelfOf(id);
    const std::ptrdiff_t place = placeOnShelf(shelf, id);
    return place < shelf.size() && shelf[place].id == id ? &shelf[place] : nullptr;
}

const Clearance& Tiling::clearance() const
{
    return m_clearance.get([this] { return measureClearance(*this, m_olderClearance.get(), m_changedSinceClearance); });
}

void Tiling::forEachEdge(const Box& box, EdgeRole leftOut, const std::function<void(const Edge&)>& visit) const
{
    if (box.isEmpty())
        return;
    // An edge lies in many tiles and cells. The one that holds its first point within the box reports it.
    const auto firstPoint = [&](const Edge& edge) -> std::optional<Vec2> {
        if (edge.role == leftOut)
            return {};
        if (box.contains(edge.a))
            return edge.a;
        const std::optional<Segment> part = clipped(edge, box);
        return part ? std::optional(part->a) : std::nullopt;
    };
    m_grid.forEachCell(box, [&](int index) {
        const IndexTile& near = tile(index);
        if (box.intersected(near.box()) == near.box()) {
            for (const Edge& edge : near.edges()) {
                if (const auto first = firstPoint(edge); first && m_grid.cellAt(*first) == index)
                    visit(edge);
            }
            return;
        }
        near.cells().forEachCell(box, [&](int cell) {
            for (const int k : near.edgesIn(cell)) {
                const auto first = firstPoint(near.edges()[k]);
                if (first && near.cells().cellAt(*first) == cell && m_grid.cellAt(*first) == index)
                    visit(near.edges()[k]);
            }
        });
    });
}

const List<Shape>& Tiling::shelfOf(ShapeId id) const
{
    const Rack& rack = m_racks[shelfNumberOf(id) / std::tuple_size_v<Rack> % m_racks.size()].read();
    return rack[shelfNumberOf(id) % rack.size()];
}

List<Shape>& Tiling::shelfToChange(ShapeId id)
{
    Rack& rack = m_racks[shelfNumberOf(id) / std::tuple_size_v<Rack> % m_racks.size()].write();
    return rack[shelfNumberOf(id) % rack.size()];
}

void Tiling::store(const Shape& shape)
{
    List<Shape>& shelf = shelfToChange(shape.id);
    const std::ptrdiff_t place = placeOnShelf(shelf, shape.id);
    if (place < shelf.size() && shelf[place].id == shape.id)
        shelf[place] = shape;
    else
        shelf.insert(place, shape);
}

void Tiling::forget(ShapeId id)
{
    if (shape(id))
        shelfToChange(id).removeAt(placeOnShelf(shelfOf(id), id));
}

/// Notes that `shape` comes or goes, in each tile that it touches.
void Tiling::trace(const Shape& shape, bool isAdded, std::vector<Change>& changes)
{
    const Box box = Box::of(shape.points);
    m_shapesByBlocks[int(shape.blocks)] += isAdded ? 1 : -1;
    GLOAM_ASSERT(m_shapesByBlocks[int(shape.blocks)] >= 0);
    if (shape.hurts)
        m_hurtingCount += isAdded ? 1 : -1;
    m_changedSinceClearance = m_changedSinceClearance.united(box.grown(shape.thickness / 2));

    for (int k = 0; k < shape.edgeCount(); ++k) {
        Edge edge = shape.edge(k);
        if (shape.isThick()) {
            edge.role = EdgeRole::Centre;
            edge.blocks = Blocks::Nothing;
        }
        traceEdge(edge, isAdded, changes);
    }
    if (shape.kind == ShapeKind::Solid)
        traceSolid({box, shape}, isAdded, changes);
    if (!shape.isThick())
        return;

    const std::vector<Edge> faces = facesOf(shape);
    m_faceCount += isAdded ? std::ssize(faces) : -std::ssize(faces);
    GLOAM_ASSERT(m_faceCount >= 0);
    if (m_faceCount > limits::faces)
        throw Error(translate("WallIndex", "the outlines of the solid walls have too many sides; the limit is %1")
                        .arg(limits::faces));
    for (const Edge& face : faces)
        traceEdge(face, isAdded, changes);
    const Points outline = cornersOf(faces);
    traceSolid({Box::of(outline), {shape.id, outline, shape.blocks, shape.kind, 0, shape.hurts}}, isAdded, changes);
}

inline void Tiling::traceEdge(const Edge& edge, bool isAdded, std::vector<Change>& changes) const
{
    m_grid.forEachCell(edge, Grid::slack, [&](int index) {
        if (isAdded)
            changes[index].added.edges.push_back(edge);
        else
            changes[index].removed.push_back(edge.shape);
    });
}

void Tiling::traceSolid(const Solid& solid, bool isAdded, std::vector<Change>& changes) const
{
    m_grid.forEachCell(solid.box, [&](int index) {
        if (isAdded)
            changes[index].added.solids.push_back(solid);
        else
            changes[index].removed.push_back(solid.shape.id);
    });
}

void Tiling::remakeTiles(const std::vector<Change>& changes, const Tiling* twin)
{
    int crossingsAllowed = limits::crossings;
    for (std::size_t index = 0; index < changes.size(); ++index) {
        if (changes[index].isEmpty())
            crossingsAllowed -= m_tiles[index]->crossings();
    }
    for (std::size_t index = 0; index < changes.size(); ++index) {
        if (changes[index].isEmpty())
            continue;
        const auto& [removed, added] = changes[index];
        const IndexTile& old = *m_tiles[index];
        TileContents contents{
            edited(old.edges(), removed, added.edges, [](const Edge& edge) { return edge.shape; }),
            edited(old.solids(), removed, added.solids, [](const Solid& solid) { return solid.shape.id; })};
        // The twin has all these shapes and maybe more, so equal counts mean equal contents.
        if (twin && twin->m_tiles[index]->edges().size() == contents.edges.size() &&
            twin->m_tiles[index]->solids().size() == contents.solids.size())
            m_tiles[index] = twin->m_tiles[index];
        else
            m_tiles[index] = std::make_shared<const IndexTile>(old.box(), std::move(contents), crossingsAllowed);
        crossingsAllowed -= m_tiles[index]->crossings();
        if (crossingsAllowed < 0)
            throw Error(
                translate("WallIndex", "the walls have too many crossings; the limit is %1").arg(limits::crossings));
    }
}

} // namespace gloam
