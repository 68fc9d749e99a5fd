// A whole level as plain data. Its lists are shared until changed, so a copy costs almost nothing.
#pragma once

#include "core/level/fragment.h"
#include "core/level/rules.h"

namespace gloam {

/// The spacing of the editor's grid, in pixels, until the user changes it.
constexpr int usualGridSize = 16;

enum class FloorStyle { Plain, Tiles };

/// What ties the scores and replays of version 1 to a level that was migrated from it. Both are in hexadecimal.
/// A file leaves them out while they can be worked out from the level.
struct Ancestry {
    std::string hash;     // that version 1 knew the level by
    std::string playHash; // of the level as it was migrated; the tie holds for as long as the level has this one
    Properties properties;

    static const Schema& schema();
    friend bool operator==(const Ancestry&, const Ancestry&) = default;
};

struct Level : Fragment {
    std::string name;
    std::string description;
    Vec2 size{960, 640};
    Color ambient{0x40, 0x40, 0x50};
    Color floor{0x9a, 0x9c, 0xa8};
    FloorStyle floorStyle = FloorStyle::Plain;
    std::string floorTexture; // a sprite
    Picture backdrop;         // in place of the floor
    Box backdropRegion;       // see backdropBoxOf()
    Vec2 scroll;              // of the backdrop or the floor, in pixels a tick
    std::string music;
    EventSounds eventSounds;
    Rules rules;
    bool isBaseHidden = false; // see baseLayerOf()
    bool isBaseLocked = false;
    List<Layer> layers; // from the bottom up
    std::optional<Ancestry> ancestry;
    std::string importRecord; // what importing its map again must know; see exchange/common/import_record.h
    Properties properties;

    Box arena() const { return {{0, 0}, size}; }
    /// The rules that span objects: unique ids, and the limits on segments and on assets.
    void check() const;
    static const Schema& schema();
    friend bool operator==(const Level&, const Level&) = default;
};

/// Gives each layer and object that has no id the lowest free one, in the order of the file.
void assignMissingIds(Level& level);

/// The first token of `kind`, or null.
const Token* findToken(const Fragment& fragment, TokenKind kind);

/// The stated goal, or else Exit if there is one, or else Endless.
Goal goalOf(const Level& level);

/// Whether any emitter or enemy type is a sentry of that kind.
bool hasSentry(const Level& level, Sentry kind);
/// Whether any enemy type has a cone of sight.
bool hasGuard(const Level& level);

/// How much the player sees at once: the stated view or else 1280 × 800, and never more than the arena.
Vec2 viewOf(const Level& level);
/// A box of that size, centred on `place` as far as the arena allows.
Box viewAround(const Level& level, Vec2 place);

/// What the backdrop is stretched over: the stated region, or else the arena.
Box backdropBoxOf(const Level& level);
/// The layer of the objects that name none. Its id is noId, and it has no name.
Layer baseLayerOf(const Level& level);

std::ptrdiff_t segmentCount(const Fragment& fragment);
/// Of the different files of its sprites and sounds.
std::int64_t assetBytesOf(const Fragment& fragment);

} // namespace gloam
