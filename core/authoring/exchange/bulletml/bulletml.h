// Turns BulletML into Gloam's own steps. docs/bulletml.md says how.
#pragma once

#include "core/authoring/exchange/common/xml_tree.h"
#include "core/files/pattern_file.h"

namespace gloam {

/// The top actions become the pattern `name`, and each action, bullet or fire that they refer to becomes
/// "name/label". Throws an Error that gives the line.
PatternFile patternFromBulletml(const XmlElement& root, const std::string& name, Warnings& warnings);

} // namespace gloam
