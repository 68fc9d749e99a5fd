// Reading and writing whole files, which the host does. Every file that Gloam saves goes through saveFile().
#pragma once

#include "core/base/text.h"

namespace gloam {

/// Throws an Error that names the file if it cannot be read or is over the size limit.
/// The files that are built into the program have paths such as ":/levels/classic.json".
std::string readFile(const std::string& path);

/// The same, as UTF-8 if a byte-order mark names another encoding.
std::string readTextFile(const std::string& path);

/// Replaces the file in one step. On failure it throws an Error that names the cause, and any old file is as it was.
/// A pipe or a device is written to instead.
void saveFile(const std::string& path, std::string_view bytes);

/// The paths of the files in `folder`, in the order of their names.
Strings filesIn(const std::string& folder);

} // namespace gloam
