// Maps of the Tiled editor, in and out. docs/tiled.md says what carries over.
#pragma once

#include "core/authoring/exchange/common/map_choices.h"
#include "core/authoring/exchange/common/xml_tree.h"
#include "core/files/json.h"
#include "core/level/level.h"

namespace gloam {

bool isTiledMap(Json root);

struct TiledImport {
    Level level;
    List<MapPart> parts;     // from the bottom up, each layer before its kinds of object
    bool isExported = false; // by Gloam, so nothing was guessed, and the level has no new record of an import
};

// `path` is the map's own. Its tilesets, pictures and templates are read from where it says, relative to that.
TiledImport importTiledMap(Json root, const std::string& path, const MapChoices& choices, Warnings& warnings);
TiledImport importTiledMap(const XmlElement& root, const std::string& path, const MapChoices& choices,
                           Warnings& warnings);

/// A .tmj file that comes back as the same level.
std::string levelToTiledJson(const Level& level);

} // namespace gloam
