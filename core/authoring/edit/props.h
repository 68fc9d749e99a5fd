// Makes props, and says and changes which of them lies on which.
#pragma once

#include "core/level/level.h"

namespace gloam {

/// The `order` that puts a later prop on all the others of that depth.
int orderOnTop(const Fragment& fragment, Depth depth);

/// A prop at 0, 0 that shows `sprite`, which `level` has, with that sprite. It is no larger than the arena.
Fragment propShowing(const Level& level, const std::string& sprite);

/// The indexes of the props, in the order in which they are drawn.
std::vector<std::ptrdiff_t> propsFromBottomUp(const Fragment& fragment);

enum class Restacking { ToBack, Backward, Forward, ToFront };

/// Moves the props with these rising `ids` within their depths. A single step passes the next prop that they overlap.
void restackProps(Fragment& fragment, const List<Id>& ids, Restacking way);

} // namespace gloam
