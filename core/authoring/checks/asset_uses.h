// Finds where a level names its sprites and sounds, and removes one with its uses.
#pragma once

#include "core/level/level.h"

namespace gloam {

/// It lies in an object, in a pattern or an enemy type, or else in the level's own settings.
struct AssetUse {
    Reference kind = Reference::None;
    std::string name;
    const Field* field = nullptr;
    Id object = noId;
    Reference ownerKind = Reference::None;
    std::string owner; // the pattern or the enemy type
    std::optional<int> phase;
    std::optional<int> step; // counted as forEachStep() meets them

    friend bool operator==(const AssetUse&, const AssetUse&) = default;
};

/// Also of those that the level lacks. A field that means nothing where it stands is no use. The backdrop is a use of
/// the first sprite that has its picture.
List<AssetUse> assetUsesIn(const Level& level);

/// Such as "Enemy › bat › Phase 2 › Music", translated. For an object, that begins with `objectTitle`.
std::string placeOf(const AssetUse& use, const std::string& objectTitle = {});

/// What wore or played it goes back to the built-in look or sound, and the props that showed it go too. So does
/// the backdrop, if no other sprite has its picture.
void removeAsset(Level& level, Reference kind, const std::string& name);

} // namespace gloam
