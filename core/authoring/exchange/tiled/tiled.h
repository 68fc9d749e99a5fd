// Maps of the Tiled editor, in and out. docs/other-tools.md says what carries over.
#pragma once

#include "core/authoring/exchange/common/xml_tree.h"
#include "core/files/json.h"
#include "core/level/level.h"

namespace gloam {

bool isTiledMap(Json root);

// `path` is the map's own. Its templates are read from beside it.
Level levelFromTiledJson(Json root, const std::string& path, Warnings& warnings);
Level levelFromTiledXml(const XmlElement& root, const std::string& path, Warnings& warnings);

/// A .tmj file that comes back as the same level.
std::string levelToTiledJson(const Level& level);

} // namespace gloam
