// Decides what becomes of each tile and object of a map: by the user's choice, or else by its author's conventions.
#pragma once

#include "core/authoring/exchange/common/map_choices.h"
#include "core/authoring/exchange/tiled/tiled_words.h"

namespace gloam {

struct PlannedObject {
    const TiledObject* source = nullptr;
    std::string kind;     // its class, or else its name, or else a word for its shape
    std::string ownClass; // in lower case, if its class is one of Gloam's; "player" for the start
    MapUse use = MapUse::LeftOut;
    bool isChosen = false;
    bool showsArt = false;
};

/// A layer that is no group.
struct PlannedLayer {
    const TiledLayer* source = nullptr;
    std::string name; // that no other has
    std::string key;  // nor this, which a new name does not change if the map numbers its layers
    TiledLook look;   // with that of its groups
    Marking marking = Marking::None;
    bool isOverhead = false;
    std::optional<MapUse> chosen;
    bool showsArt = false; // of its tiles or its image
    bool isGuessing = true;
    std::vector<PlannedObject> objects;

    /// Of one of its tiles, or with none, of its image.
    MapUse guessFor(const TiledTile& tile = {}) const;
    MapUse useOf(const TiledTile& tile = {}) const { return chosen.value_or(guessFor(tile)); }
};

struct TiledPlan {
    /// It points into `map`. One that Gloam exported goes by classes alone.
    TiledPlan(const TiledMap& map, const MapChoices& choices, bool isExported);

    std::vector<PlannedLayer> layers; // from the bottom up
    List<MapPart> parts;
    bool hasTileLayers = false;
    bool isPainted = false; // some layer has tiles or an image
};

} // namespace gloam
