// Puts a designer's sprites, textures, tiles and text into an SVG file. Each picture is stored once.
#pragma once

#include "core/authoring/exchange/common/omissions.h"
#include "core/authoring/exchange/svg/svg_stream.h"
#include "core/level/level.h"

#include <map>

namespace gloam {

/// It refers to its arguments. Sprites show their first frames, and `color` is the wearer's, for one that is tinted.
class SvgArt {
public:
    SvgArt(const Sprites& sprites, SvgStream& svg, Omissions& omissions)
        : m_sprites(sprites), m_svg(svg), m_omissions(omissions)
    {
    }

    /// What to fill or stroke with. Empty if there is no such sprite.
    std::string paintOf(const std::string& texture, Color color);

    void write(const Prop& prop);
    // These two return whether it wears a sprite.
    bool writeSprite(const Token& token);
    bool writeSprite(const Wall& door);

private:
    /// The id of that cell's image, multiplied by `tint`. It is defined when first asked for.
    std::string imageOf(const Sprite& sprite, int cell, Color tint);
    void writeCell(const Sprite& sprite, int cell, Color tint, const std::string& transform,
                   const std::string& title = {});
    void writeTiles(const TileGrid& grid, Color color);
    void writeTile(const TileGrid& grid, Tile tile, Vec2 place, Color color);
    void writeLines(const Prop& prop);

    const Sprites& m_sprites;
    SvgStream& m_svg;
    Omissions& m_omissions;
    std::map<std::tuple<const Sprite*, int, Pixel>, std::string> m_images;
    std::map<std::string, std::string> m_paints; // by the id of their image
    std::int64_t m_tileCells = 0;
};

} // namespace gloam
