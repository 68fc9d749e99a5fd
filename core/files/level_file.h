// Levels in Gloam's own format. Each function throws Error on failure.
#pragma once

#include "core/files/record_file.h"
#include "core/level/level.h"

namespace gloam {

constexpr FileKind levelFileKind{"gloam-level"};

/// Writes Gloam's format, whatever the extension. It refuses a level that would not open again.
void saveLevel(const Level& level, const std::string& path);

/// What saveLevel() writes. Equal levels give equal bytes.
std::string levelToJson(const Level& level);

/// Reads Gloam's format only, and no other file.
Level levelFromJson(std::string_view bytes, Warnings& warnings);
Level levelFromParsedJson(Json root, Warnings& warnings);

/// The paths of the levels built into the program, such as ":/levels/classic.json", in the order of their names.
Strings shippedLevels();

/// The name or description of a shipped level, translated. Any other level's text stays as its author wrote it.
std::string shownText(const std::string& text, const std::string& levelPath);

} // namespace gloam
