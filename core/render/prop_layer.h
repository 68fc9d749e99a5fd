// The props of one frame: sprites, text and tile grids, at each depth.
#pragma once

#include "core/level/prop.h"
#include "core/render/decal_layer.h"
#include "core/render/raster/frame_cache.h"
#include "core/render/renderer.h"
#include "core/render/tile_overview.h"

namespace gloam {

class PropLayer {
public:
    explicit PropLayer(Wardrobe& wardrobe) : m_wardrobe(wardrobe) {}

    void begin(const World& world, const Camera& camera, const RenderOptions& options);
    /// Null is full light.
    void draw(Depth depth, const Band& band, const Band* lightMap) const
    {
        m_depths[std::size_t(depth)].draw(band, lightMap);
    }

private:
    /// A prop as this frame shows it.
    struct Shown {
        const Prop& prop;
        Affine toImage; // from its own space
        Pixel color;
        DecalLayer& layer;
    };

    /// The image in which a prop's text would be sharp. It has no size if none of it shows.
    struct Lettering {
        int fontSize = 0;
        double pixels = 0;
    };

    void shareMemoryAmong(std::span<const Shown> all);
    Lettering letteringOf(const Shown& shown);
    void addSprite(const Shown& shown);
    void addText(const Shown& shown);
    void addGrid(const Shown& shown);
    void addTiles(const Shown& shown, const TileLayout& layout, Rect cells);

    Wardrobe& m_wardrobe;
    std::array<DecalLayer, 3> m_depths;
    FrameCache<std::string, Box> m_textBoxes;                 // at a size of 1
    FrameCache<std::pair<std::string, int>, Texture> m_texts; // by their size
    FrameCache<Id, TileOverview> m_overviews;
    // This frame's shares of memory.
    int m_textHalvings = 0;
    double m_texelsPerOverview = 0;
    double m_tileRowsLeft = 0;
};

} // namespace gloam
