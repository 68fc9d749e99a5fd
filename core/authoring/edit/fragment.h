// A fragment is a Level that holds some objects and what they use. The clipboard, prefabs and drops carry fragments.
#pragma once

#include "core/level/level.h"

namespace gloam {

/// The objects of `part`, on the base layer, with only the patterns and enemy types that they use.
Level fragmentOf(const Level& part);

/// A fragment that has patterns and no objects gets an emitter, for the one that its `name` names or else the first.
Level withEmitterIfBare(Level fragment);

/// Appends the objects of `fragment` to `level`, on `layer` and with no ids yet. Its patterns and enemy types come
/// along, under new names where `level` has different ones of the same name.
void addFragment(Level& level, Level fragment, Id layer);

} // namespace gloam
