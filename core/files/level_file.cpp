#include "core/files/level_file.h"

#include "core/base/files.h"
#include "core/base/limits.h"
#include "core/base/translate.h"
#include "core/files/json.h"
#include "core/files/migration.h"
#include "core/files/naming_file.h"

namespace gloam {

void saveLevel(const Level& level, const std::string& path)
{
    saveFile(path, namingFile(path, [&] { return levelToJson(level); }));
}

std::string levelToJson(const Level& level)
{
    return recordToJson(levelFileKind, ConstRecord::of(withAncestryAsSaved(level)));
}

Level levelFromJson(std::string_view bytes, Warnings& warnings)
{
    return levelFromParsedJson(JsonDocument(bytes).root(), warnings);
}

Level levelFromParsedJson(Json root, Warnings& warnings)
{
    Level level;
    // Most of a large level is walls, and a list that grows as they are read moves them all again and again.
    if (const auto walls = root.is(JsonType::Object) ? root.find("walls") : std::nullopt;
        walls && walls->is(JsonType::Array))
        level.walls.reserve(std::min<std::ptrdiff_t>(walls->elements().size(), limits::segments));
    const int version = recordFromJson(root, levelFileKind, Record::of(level), warnings);
    assignMissingIds(level);
    migrate(level, version);
    return level;
}

Strings shippedLevels()
{
    return filesIn(":/levels");
}

std::string shownText(const std::string& text, const std::string& levelPath)
{
    const bool isShipped = levelPath.starts_with(":/levels/") || levelPath.starts_with(":/games/");
    return isShipped ? translate("Levels", text.c_str()) : text;
}

} // namespace gloam
