// Any described record as a JSON file with a format name and a version. Each function throws Error on failure.
#pragma once

#include "core/base/error.h"
#include "core/schema/schema.h"

namespace gloam {

class Json;
class JsonWriter;

struct FileKind {
    std::string_view format; // such as "gloam-level"
    int version = 2;         // the one that is written; a later one is refused
};

/// Validates first, so that the bytes can be read again. Each record in a list takes one line.
std::string recordToJson(FileKind kind, ConstRecord record);

/// Fills `record`, which holds its defaults, and validates it. Returns the file's version; see migration.h.
int recordFromJson(std::string_view bytes, FileKind kind, Record record, Warnings& warnings);
int recordFromJson(Json root, FileKind kind, Record record, Warnings& warnings);

/// Whether `root` says that it is of this kind, in any version.
bool isOfKind(Json root, FileKind kind);
/// Whether `root` is of this kind, in a later version than can be read.
bool isNewer(Json root, FileKind kind);
/// Throws an Error unless `root` is of this kind and of a version that can be read, which it returns.
int requireKind(Json root, FileKind kind);

/// Opens the file's object, and writes its format and version.
void beginFile(FileKind kind, JsonWriter& json);
/// Closes that object. Throws an Error if the file would be too large to open again.
std::string endFile(JsonWriter& json);

} // namespace gloam
