// Turns a designer's files into a level's sprites and sounds, with a guess at how a picture is meant.
#pragma once

#include "core/level/level.h"

namespace gloam {

using AssetFile = std::variant<Picture, Audio>;

/// One of a level's sprites or sounds.
struct AssetId {
    Reference kind = Reference::None;
    std::string name;

    friend bool operator==(const AssetId&, const AssetId&) = default;
};

Reference kindOf(const AssetFile& file);
std::string_view bytesOf(const AssetFile& file);

/// Calls `visit` with the sprites or the sounds of a const or changeable fragment.
template <class AnyFragment, class Visit> auto withAssets(AnyFragment& fragment, Reference kind, Visit visit)
{
    return kind == Reference::Sprite ? visit(fragment.sprites) : visit(fragment.sounds);
}

/// The sprites, and then the sounds.
List<AssetId> assetsOf(const Fragment& fragment);
/// `asset` must be there.
AssetFile fileOf(const Fragment& fragment, const AssetId& asset);

/// A row or a column of square frames is cut into cells, and small cells are taken for pixel art.
Sprite guessedSprite(const Picture& picture);

/// Adds `file` under `name`, or a free name like it. If an asset has that very file already, it returns that one.
AssetId addAsset(Fragment& fragment, const std::string& name, const AssetFile& file);
/// `asset` must be there, and of the file's kind. It keeps its fields, as far as they fit the new file. A backdrop that
/// had its picture gets the new one, unless another sprite still has the old.
void replaceFile(Level& level, const AssetId& asset, const AssetFile& file);

} // namespace gloam
