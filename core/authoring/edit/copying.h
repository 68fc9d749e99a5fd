// Takes fragments out of one level and puts them into another, for the clipboard, prefabs and drops.
#pragma once

#include "core/level/level.h"

namespace gloam {

/// The objects of `original`, on the base layer, with only the patterns, enemy types and assets that they use.
Fragment copyOf(Fragment original);

/// Appends the objects of `fragment` to `level`, on `layer` and with no ids yet. Its patterns, enemy types and assets
/// come along, under new names where `level` has different ones of the same name.
void addFragment(Level& level, Fragment fragment, Id layer);

// A fragment is stored as a level.

Level storedAsLevel(Fragment fragment, Vec2 size);
/// One that has patterns and no objects gets an emitter, for the pattern that its name names or else the first.
Fragment fragmentIn(Level stored);

} // namespace gloam
