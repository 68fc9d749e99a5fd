// The first step in telling what a file is, which goes by its content and never by its name.
#pragma once

#include "core/base/error.h"

namespace gloam {

enum class FileSyntax { Json, Xml, Picture };

/// A damaged file of a format that Gloam reads has its syntax, so that its reader can name the fault. For any other
/// file it throws unknownKindOfFile().
FileSyntax syntaxOf(std::string_view bytes);

/// It lists the kinds that Gloam reads.
Error unknownKindOfFile();

} // namespace gloam
