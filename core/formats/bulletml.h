// Turns BulletML into Gloam's own steps. docs/bulletml.md says how.
#pragma once

#include "core/formats/pattern_file.h"
#include "core/formats/xml_tree.h"
#include "core/level/level.h"

namespace gloam {

/// The top actions become the pattern `name`, and each action, bullet or fire that they refer to becomes
/// "name/label". Throws an Error that gives the line.
PatternFile patternFromBulletml(const XmlElement& root, const QString& name, Warnings& warnings);

/// A small arena in which the player must outlast the pattern.
Level levelOfPattern(const PatternFile& file);

} // namespace gloam
