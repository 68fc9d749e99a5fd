// Fragments of levels on the clipboard and in drags.
#pragma once

#include "core/level/level.h"

class QMimeData;

namespace gloam {

/// Holds a level as JSON.
constexpr auto levelMimeType = "application/x-gloam-level";

/// Offers a fragment, as storedAsLevel() gives it, under levelMimeType and as text. The caller owns the result.
QMimeData* toMimeData(const Level& stored);

/// Reads levelMimeType, or else text. Throws an Error if that is no level.
Fragment fromMimeData(const QMimeData& data);

} // namespace gloam
