// The ground that tiles and images cover, to be made solid or a zone.
#pragma once

#include "core/authoring/exchange/tiled/tiled_map.h"

#include <QTransform>

#include <functional>

namespace gloam {

/// Gathers what is merged into few shapes. A tile with collision shapes covers only those, and any other its cell.
/// `offset` is that of a layer and its groups together. Each function throws an Error past the limit on segments.
class TiledAreas {
public:
    explicit TiledAreas(const TiledMap& map) : m_map(map) {}

    void addTiles(const TiledCells& cells, Vec2 offset, const std::function<bool(const TileUse&)>& isWanted);
    void addTileObject(const TiledObject& object, const TileUse& tile, Vec2 offset);
    /// Where it is more opaque than not.
    void addImage(const Picture& picture, Vec2 offset);

    bool isEmpty() const { return m_merged.isEmpty() && m_outlines.isEmpty() && m_lines.isEmpty(); }
    /// None has a hole.
    List<Points> polygons() const;
    /// The collision shapes that are polylines.
    const List<Points>& lines() const { return m_lines; }

private:
    struct Shapes {
        List<Points> outlines;
        List<Points> lines;
    };

    static Shapes shapesOf(const TileUse& tile, const QTransform& transform);
    void add(const Shapes& shapes, Vec2 offset);

    const TiledMap& m_map;
    List<Points> m_merged;
    List<Points> m_outlines;
    List<Points> m_lines;
    std::ptrdiff_t m_points = 0;
};

/// Whether the tile has a shape that blocks, and not only points or the areas of sensors.
bool hasCollisionShapes(const TiledTile& tile);

} // namespace gloam
