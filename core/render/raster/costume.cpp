#include "core/render/raster/costume.h"

namespace gloam {

Costume::Costume(const Sprite& sprite, int serial)
    : m_sprite(sprite),
      m_serial(serial),
      m_pixels(sprite.image.pixels()),
      m_animation(sprite),
      m_cellCount(sprite.cellCount())
{
    const Vec2 before = originOf(sprite);
    const Vec2 after = box().max - before;
    m_reach = length({std::max(before.x, after.x), std::max(before.y, after.y)}) / radiusOf(sprite);
}

Affine Costume::wornAt(Vec2 at, double radius, double degrees) const
{
    return Affine::shift(at) * Affine::turn(m_sprite.facing ? degrees - *m_sprite.facing : 0) *
           Affine::scaling(radius / radiusOf(m_sprite)) * Affine::shift(-originOf(m_sprite));
}

Brush Costume::brush(int cell, const Affine& toImage, Pixel color)
{
    Texture& texture = m_cells[cell % m_cellCount];
    if (texture.image().isNull()) {
        const Vec2 corner = m_sprite.cornerOf(cell);
        const auto keepAlive = [whole = m_pixels](Pixel*) {};
        texture =
            Texture({m_sprite.cellSize(), m_pixels.stride(), {m_pixels.row(int(corner.y)) + int(corner.x), keepAlive}});
    }
    return texture.brush(toImage, m_sprite.additive ? glowing(color, 1) : color, m_sprite.crisp);
}

Brush Costume::repeatedOn(const Affine& toImage, Pixel color)
{
    Brush repeated = brush(m_currentCell, toImage * Affine::scaling(m_sprite.scale), tintOn(color));
    repeated.isLit = true;
    return repeated;
}

void Wardrobe::begin(const Sprites& sprites, int tick)
{
    m_tick = tick;
    if (m_sprites.isSharedWith(sprites))
        return;
    m_sprites = sprites;
    std::erase_if(m_costumes, [&](const auto& entry) {
        const Sprite* sprite = sprites.find(entry.first);
        return !sprite || *sprite != entry.second.sprite();
    });
}

Costume* Wardrobe::findNamed(const std::string& name)
{
    auto found = m_costumes.find(name);
    if (found == m_costumes.end()) {
        const Sprite* sprite = m_sprites.find(name);
        if (!sprite)
            return nullptr;
        found = m_costumes.try_emplace(name, *sprite, ++m_serials).first;
    }
    Costume& costume = found->second;
    costume.showTick(m_tick);
    return costume.isDamaged() ? nullptr : &costume;
}

} // namespace gloam
