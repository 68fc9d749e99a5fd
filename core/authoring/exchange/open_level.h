// Opens every kind of file that can become a level or a pattern. Each function throws Error on failure.
#pragma once

#include "core/files/level_file.h"
#include "core/files/pattern_file.h"

namespace gloam {

struct OpenedLevel {
    Level level; // valid, and everything in it has an id
    /// Made from another kind of file, which saving must not overwrite.
    bool isImported = false;
    Warnings warnings;
};

/// Reads a level, a pattern, BulletML, a Tiled map or a Universal VTT map, whichever the content is.
OpenedLevel openLevel(const std::string& path);

/// The same for bytes that have been read. `path` is named in errors, and tells where Tiled's templates lie.
OpenedLevel openLevel(std::string bytes, const std::string& path);

/// Patterns such as "*.tmx" for every kind of file that openLevel() reads, for file dialogs.
Strings openableFilePatterns();

/// Reads a pattern file or BulletML, whichever the content is.
PatternFile openPattern(const std::string& path, Warnings& warnings);

} // namespace gloam
