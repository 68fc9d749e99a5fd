// Patterns, enemy types, sprites and sounds are used by name. These functions add and rename them without breaking a
// use.
#pragma once

#include "core/level/level.h"

namespace gloam {

/// Adds `pattern` under `name`, or under "name 2" and so on if a different pattern has that name, and returns the
/// name that it has in `level`. If it is there already under such a name, nothing is added.
std::string addPattern(Level& level, const std::string& name, const Pattern& pattern);

/// The same for pattern `name` out of `source`, and for the others in `source` that it calls. Calls follow new names.
std::string addPattern(Level& level, const std::string& name, const Patterns& source);

/// Pattern `name` with all that it calls, directly or not.
Patterns patternWithCallees(const Patterns& patterns, const std::string& name);

/// Removes the patterns, enemy types and assets that no object uses, directly or not.
void dropUnusedDefinitions(Fragment& fragment);

/// Moves the patterns, enemy types and assets of `guest` into `level` as addPattern() does. The guest's objects follow.
void adoptDefinitions(Level& level, Fragment& guest);

/// `wanted` if `taken` lacks it, or else the first free one of "wanted 2", "wanted 3" and so on.
std::string freeName(const std::string& wanted, const Strings& taken);

/// Renames a pattern, an enemy type or an asset, and every use of it. Throws an Error if `to` is empty or taken.
void rename(Level& level, Reference what, const std::string& from, const std::string& to);

/// Makes the uses of `from` in `record` name `to`. An empty one clears them, apart from those that must name something.
void redirectUses(Record record, Reference what, const std::string& from, const std::string& to);

/// The patterns, enemy types, sprites or sounds that there are.
Strings namesDefined(const Fragment& fragment, Reference what);

/// The names of that kind which `record` and the records inside it use, each once.
Strings namesUsed(ConstRecord record, Reference what);

/// Those that something in the level names.
Sounds soundsUsedIn(const Level& level);

} // namespace gloam
