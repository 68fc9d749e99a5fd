// Opens every kind of file that can become a level, and saves Gloam's own. Each function throws Error on failure.
#pragma once

#include "core/formats/record_file.h"
#include "core/level/level.h"

namespace gloam {

constexpr FileKind levelFileKind{"gloam-level"};

struct OpenedLevel {
    Level level; // valid, and everything in it has an id
    /// Made from another kind of file, which saving must not overwrite.
    bool isImported = false;
    Warnings warnings;
};

/// Reads a level, a pattern, BulletML, a Tiled map or a Universal VTT map, whichever the content is.
OpenedLevel openLevel(const QString& path);

/// The same for bytes that have been read. `path` is named in errors, and tells where Tiled's templates lie.
OpenedLevel openLevel(const QByteArray& bytes, const QString& path);

/// Writes Gloam's format, whatever the extension. It refuses a level that would not open again.
void saveLevel(const Level& level, const QString& path);

/// What saveLevel() writes. Equal levels give equal bytes.
QByteArray levelToJson(const Level& level);

/// Reads Gloam's format only, and no other file.
Level levelFromJson(const QByteArray& bytes, Warnings& warnings);
Level levelFromParsedJson(Json root, Warnings& warnings);

/// Patterns such as "*.tmx" for every kind of file that openLevel() reads, for file dialogs.
QStringList openableFilePatterns();

/// The paths of the levels built into the program, such as ":/levels/classic.json", in the order of their names.
QStringList shippedLevels();

/// The name or description of a shipped level, translated. Any other level's text stays as its author wrote it.
QString shownText(const QString& text, const QString& levelPath);

} // namespace gloam
