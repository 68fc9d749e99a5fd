// The JSON Schema of a kind of file, made from its field descriptions, for text editors to complete and check with.
#pragma once

#include "core/files/record_file.h"

namespace gloam {

/// Draft 7, in English. It describes files as Gloam writes them; the reader is more forgiving.
std::string jsonSchemaOf(FileKind kind, const Schema& root);

} // namespace gloam
