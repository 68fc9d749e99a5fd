// How an export that needs a picture is handed one, so that no format depends on the renderer.
#pragma once

#include "core/level/level.h"

#include <functional>

namespace gloam {

enum class Lighting { Lit, Unlit };

/// Draws the whole arena of the level that it is given, which may be a part of the one being exported.
using DrawLevel = std::function<Image(const Level&, Lighting)>;

} // namespace gloam
