#include "core/authoring/exchange/tiled/tiled_map.h"

namespace gloam {

const TiledTile& TileUse::tile() const
{
    static const TiledTile plain;
    const auto found = set->tiles.find(id);
    return found == set->tiles.end() ? plain : found->second;
}

Vec2 TileUse::size() const
{
    if (!set->image.name.empty())
        return set->tileSize;
    return tile().partSize != Vec2{} ? tile().partSize : tile().image.size;
}

TileUse TiledTilesets::useOf(Gid gid) const
{
    static const auto none = std::make_shared<const TiledTileset>();
    constexpr int numberBits = 28;
    const Gid number = gid & ((1U << numberBits) - 1);
    const Tile flips = Tile::of(gid >> numberBits << Tile::numberBits);
    const auto after = upper_bound(number);
    if (after == begin())
        return {none, int(number), flips};
    return {std::prev(after)->second, int(number - std::prev(after)->first), flips};
}

TiledLook TiledLook::within(const TiledLook& group) const
{
    QColor both = tint.isValid() ? tint : group.tint;
    if (tint.isValid() && group.tint.isValid())
        both.setRgbF(tint.redF() * group.tint.redF(), tint.greenF() * group.tint.greenF(),
                     tint.blueF() * group.tint.blueF(), tint.alphaF() * group.tint.alphaF());
    return {offset + group.offset,
            opacity * group.opacity,
            both,
            blendMode.empty() ? group.blendMode : blendMode,
            {parallax.x * group.parallax.x, parallax.y * group.parallax.y},
            isVisible && group.isVisible,
            isLocked || group.isLocked};
}

} // namespace gloam
