// Any described record as a JSON file with a format name and a version. Each function throws Error on failure.
#pragma once

#include "core/base/error.h"
#include "core/base/schema.h"

namespace gloam {

struct FileKind {
    std::string_view format; // such as "gloam-level"
    int version = 1;         // the one that is written; a later one is refused
};

/// Validates first, so that the bytes can be read again. Each record in a list takes one line.
QByteArray recordToJson(FileKind kind, ConstRecord record);

/// Fills `record`, which holds its defaults, and validates it.
void recordFromJson(const QByteArray& bytes, FileKind kind, Record record, Warnings& warnings);

} // namespace gloam
