// Makes props and sprites that look as Tiled draws a map's layers and objects.
#pragma once

#include "core/authoring/exchange/common/omissions.h"
#include "core/authoring/exchange/tiled/tiled_reading.h"
#include "core/level/prop.h"

class QImage;

namespace gloam {

/// A `look` is that of the layer within its groups. Where there is nothing to see, there is no prop.
class TiledArt {
    GLOAM_TRANSLATION_CONTEXT(Tiled)

public:
    /// It adds the sprites that its props use.
    TiledArt(const TiledMap& map, Sprites& sprites, TiledFiles& files, Omissions& omissions);

    std::optional<Prop> ofTiles(const TiledCells& cells, const TiledLook& look);
    /// An image that repeats covers `arena`.
    std::optional<Prop> ofImage(const TiledLayer& layer, const TiledLook& look, const Box& arena);
    /// Of a tile object or a text.
    std::optional<Prop> ofObject(const TiledObject& object, const TiledLook& look);
    /// A sprite for a token of this radius, which shows the tile at the size of the object. Empty if there is none.
    std::string spriteToWear(const TiledObject& object, const TileUse& tile, double radius);

    /// It counts against the limit on pictures each time, as it is traced each time.
    Picture pictureToTrace(const TiledImage& image);

private:
    /// How a tile is shown: as one cell of a sprite, or else as the whole sprite, which may be animated.
    struct Shown {
        std::string sprite; // empty if it cannot be
        std::optional<int> cell;
    };

    /// Without its transparent colour. Null if it is missing or damaged.
    Picture pictureOf(const TiledImage& image);
    Shown shownAs(const TileUse& tile, bool isAdditive);
    std::optional<Sprite> sheetOf(const TiledTileset& set);
    std::optional<Sprite> spriteOf(const TileUse& tile);
    std::optional<Sprite> animationOf(const TileUse& tile);
    QImage imageOf(const TiledTile& tile);
    std::string add(const std::string& name, Sprite sprite, bool isAdditive);
    Prop propWith(const TiledLook& look, double opacity = 1);
    Prop ofText(const TiledObject& object, const TiledLook& look);

    const TiledMap& m_map;
    Sprites& m_sprites;
    TiledFiles& m_files;
    Omissions& m_omissions;
    std::map<std::pair<Picture, QRgb>, Picture> m_pictures;                    // by the file and its transparent colour
    std::map<std::tuple<const TiledTileset*, int, bool>, std::string> m_names; // by tile, or -1 for the whole sheet
    std::map<std::tuple<const TiledTileset*, int, double>, std::string> m_worn; // by tile and radius
    Dictionary<int> m_timesNamed;
    std::int64_t m_pixels = 0; // that have been decoded or painted
    std::int64_t m_tracedPixels = 0;
};

} // namespace gloam
