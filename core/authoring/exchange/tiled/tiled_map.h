// What Gloam needs of a Tiled map, whichever of Tiled's two file formats it came in.
#pragma once

#include "core/authoring/exchange/tiled/tiled_cells.h"
#include "core/base/error.h"
#include "core/level/tile_grid.h"

#include <QColor>

#include <map>

namespace gloam {

struct TiledTile;
struct TiledTileset;

struct TiledImage {
    std::string name;   // as its file gives it; empty if there is no image
    Picture picture;    // null if it could not be had
    Vec2 size;          // the picture's, or else the stated one
    QColor transparent; // this colour and the others here are invalid where the file gives none
};

/// What a global id stands for.
struct TileUse {
    std::shared_ptr<const TiledTileset> set; // never null
    int id = 0;                              // within the set
    Tile flips;

    /// One that says nothing, if the set has nothing to say of it.
    const TiledTile& tile() const;
    /// Of its picture. Zero if that is unknown.
    Vec2 size() const;
};

enum class TiledShape { Rectangle, Ellipse, Capsule, Polygon, Polyline, Point, Text, Tile };

struct TiledText {
    std::string words;
    double size = 16;
    QColor color;
    bool wraps = false;
    std::string across; // its alignments
    std::string down;
};

struct TiledObject {
    int id = 0;
    std::string name;
    std::string className;
    TiledShape shape = TiledShape::Rectangle;
    Vec2 at;
    Vec2 size;
    double rotation = 0;
    double opacity = 1;
    bool isVisible = true;
    Points points; // from `at`
    std::optional<TileUse> tile;
    CopyOnWrite<TiledText> text;
    List<Property> properties; // its tile's come first, then its template's; of two with one name the later counts
};

struct TiledFrame {
    int tile = 0;
    double milliseconds = 0;
};

struct TiledTile {
    std::string className;
    List<Property> properties;
    List<TiledObject> shapes; // for collisions
    List<TiledFrame> frames;
    TiledImage image; // in a collection of images
    Vec2 partCorner;  // of that image, where the tile is only a part of it
    Vec2 partSize;
};

struct TiledTileset {
    std::string name;
    Vec2 tileSize;
    int margin = 0;
    int spacing = 0;
    Vec2 offset;
    std::optional<Vec2> diamond; // the cell of an isometric set, along whose edges its collision shapes are measured
    std::string objectAlignment;
    std::string renderSize;
    std::string fillMode;
    TiledImage image; // a collection of images has none
    std::map<int, TiledTile> tiles;
    bool isMissing = false; // its file could not be read
};

/// By their first global ids.
struct TiledTilesets : std::map<Gid, std::shared_ptr<const TiledTileset>> {
    /// An id that lies in no set gets an empty one.
    TileUse useOf(Gid gid) const;
};

/// What a layer passes on to the layers in it.
struct TiledLook {
    Vec2 offset;
    double opacity = 1;
    QColor tint;
    std::string blendMode;
    Vec2 parallax{1, 1};
    bool isVisible = true;
    bool isLocked = false;

    TiledLook within(const TiledLook& group) const;
};

struct TiledLayer {
    enum class Kind { Objects, Tiles, Image, Group };

    Kind kind = Kind::Group;
    int id = 0;
    std::string name;
    std::string className;
    TiledLook look;
    List<Property> properties;
    List<TiledObject> objects;
    std::string drawOrder;
    std::vector<TiledLayer> layers;
    TiledCells cells;
    TiledImage image;
    bool repeatsX = false;
    bool repeatsY = false;
};

enum class TiledOrientation { Orthogonal, Isometric, Oblique, Staggered, Hexagonal };

struct TiledMap {
    TiledOrientation orientation = TiledOrientation::Orthogonal;
    std::string renderOrder;
    Vec2 cells;
    Vec2 tileSize;
    Vec2 skew;
    bool isInfinite = false;
    bool staggersX = false;
    bool staggersEven = false;
    double hexSide = 0;
    QColor background;
    TiledTilesets tilesets;
    TiledLayer root; // a group, with the map's own properties

    bool isIsometric() const { return orientation == TiledOrientation::Isometric; }
    bool isHexagonal() const { return orientation == TiledOrientation::Hexagonal; }
    bool isStaggered() const { return orientation == TiledOrientation::Staggered || isHexagonal(); }
};

} // namespace gloam
