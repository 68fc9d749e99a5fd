// Opens every kind of file that can become a level or a pattern. Each function throws Error on failure.
#pragma once

#include "core/authoring/exchange/common/map_choices.h"
#include "core/authoring/exchange/picture/tracing.h"
#include "core/files/level_file.h"
#include "core/files/pattern_file.h"

namespace gloam {

/// What the user can have done otherwise, where an import has to guess.
struct ImportOptions {
    MapChoices map;
    TraceOptions tracing;
    /// A level to refresh from a Tiled map, in place of making a new one. Any other kind of file is then an Error.
    std::optional<Level> into;
};

/// Which of the options bore on a file.
enum class Guesses { None, Map, Tracing };

struct OpenedLevel {
    Level level; // valid, and everything in it has an id
    /// Made from another kind of file, which saving must not overwrite.
    bool isImported = false;
    Warnings warnings;
    Guesses guesses = Guesses::None;
    List<MapPart> parts;  // of a map
    TraceOptions tracing; // as a picture was traced
};

/// Reads a level, a pattern, BulletML, a Tiled map, a Universal VTT map or a picture, whichever the content is.
OpenedLevel openLevel(const std::string& path);
OpenedLevel importLevel(const std::string& path, const ImportOptions& options);

/// The same for bytes that have been read. `path` is named in errors, and tells where a Tiled map's other files lie.
OpenedLevel openLevel(std::string bytes, const std::string& path, const ImportOptions& options = {});

/// Patterns such as "*.tmx" for every kind of file that openLevel() reads, for file dialogs.
Strings openableFilePatterns();

/// Reads a pattern file or BulletML, whichever the content is.
PatternFile openPattern(const std::string& path, Warnings& warnings);

} // namespace gloam
