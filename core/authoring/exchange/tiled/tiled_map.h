// What Gloam needs of a Tiled map, whichever of Tiled's two file formats it came in.
#pragma once

#include "core/authoring/exchange/common/map_budget.h"
#include "core/authoring/exchange/common/xml_tree.h"
#include "core/base/image.h"
#include "core/files/json.h"
#include "core/files/properties.h"

#include <functional>

namespace gloam {

enum class TiledShape { Rectangle, Ellipse, Capsule, Polygon, Polyline, Point, Text, Tile };

struct TiledObject {
    int id = 0;
    std::string name;
    std::string className;
    TiledShape shape = TiledShape::Rectangle;
    Vec2 at;
    Vec2 size;
    double rotation = 0;
    Points points;             // from `at`
    List<Property> properties; // a template's come first; of two with one name the later counts
};

/// A rectangle of a tile layer's cells.
struct TiledChunk {
    int x = 0;
    int y = 0;
    Size size;
    std::vector<bool> isFilled; // row by row
    std::string base64;         // in place of that, if the file packs its cells
};

struct TiledLayer {
    enum class Kind { Objects, Tiles, Image, Group };

    Kind kind = Kind::Group;
    int id = 0;
    std::string name;
    std::string className;
    Vec2 offset;
    bool isVisible = true;
    bool isLocked = false;
    List<Property> properties;
    List<TiledObject> objects;
    List<TiledLayer> layers;
    List<TiledChunk> chunks; // read only if the layer has a class
    std::string compression;
};

struct TiledMap {
    std::string orientation;
    Vec2 cells;
    Vec2 tileSize;
    bool staggersX = false;
    double hexSide = 0;
    TiledLayer root;  // a group, with the map's own properties
    MapBudget budget; // as reading it left that

    bool isIsometric() const { return orientation == "isometric"; }
    bool isStaggered() const { return orientation == "staggered" || orientation == "hexagonal"; }
};

// By the names that both formats use.
std::optional<TiledShape> tiledShapeNamed(std::string_view name);
std::optional<TiledLayer::Kind> tiledLayerKindNamed(std::string_view name);

/// Gives the object of the template file that a map names.
using TiledTemplates = std::function<TiledObject(const std::string& path)>;

// These throw an Error placed at a line or a path.
TiledMap tiledMapFromXml(const XmlElement& root, const TiledTemplates& templates);
TiledMap tiledMapFromJson(Json root, const TiledTemplates& templates);
TiledObject tiledTemplateFromXml(const XmlElement& root);
TiledObject tiledTemplateFromJson(Json root);

} // namespace gloam
