// The designer's sprites, made ready to draw.
#pragma once

#include "core/level/sprite.h"
#include "core/render/raster/texture.h"

#include <unordered_map>

namespace gloam {

/// One sprite, with a texture for each cell that has been drawn.
class Costume {
public:
    /// No other that meets the same Atlas has this `serial`.
    Costume(const Sprite& sprite, int serial);

    const Sprite& sprite() const { return m_sprite; }
    int serial() const { return m_serial; }
    bool isDamaged() const { return m_pixels.isNull(); }
    /// The cell that its animation shows in this frame.
    int currentCell() const { return m_currentCell; }
    void showTick(int tick) { m_currentCell = m_animation.cellAt(tick); }

    /// A cell, in its own pixels.
    Box box() const { return {{}, extentOf(m_sprite.cellSize())}; }
    /// How far it reaches from its wearer's place, in their radii.
    double reach() const { return m_reach; }
    /// Places a cell on a wearer that faces `degrees`.
    Affine wornAt(Vec2 at, double radius, double degrees) const;
    /// What it is multiplied by on a wearer of that colour.
    Pixel tintOn(Pixel wearer) const { return m_sprite.tinted ? wearer : whitePixel; }

    /// `toImage` places the cell's pixels, and is not flat. `color` multiplies them.
    Brush brush(int cell, const Affine& toImage, Pixel color);
    /// The current cell as a lit texture, on a surface of that colour. `toImage` places the surface.
    Brush repeatedOn(const Affine& toImage, Pixel color);

private:
    Sprite m_sprite;
    int m_serial;
    Image m_pixels;
    Animation m_animation;
    int m_cellCount;
    double m_reach;
    int m_currentCell = 0;
    std::unordered_map<int, Texture> m_cells;
};

/// Keeps each costume for as long as the levels that are drawn have its sprite unchanged.
class Wardrobe {
public:
    /// Call it between frames. It is the only time when costumes go away.
    void begin(const Sprites& sprites, int tick);
    const Sprites& sprites() const { return m_sprites; }
    /// Null if there is no such sprite, or its picture is damaged.
    Costume* find(const std::string& name) { return name.empty() ? nullptr : findNamed(name); }

private:
    Costume* findNamed(const std::string& name);

    Sprites m_sprites;
    int m_tick = 0;
    int m_serials = 0;
    std::unordered_map<std::string, Costume> m_costumes;
};

} // namespace gloam
