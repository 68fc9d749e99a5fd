// The patterns that come with the program.
#pragma once

#include "core/pattern/pattern.h"

namespace gloam {

struct Preset {
    std::string name;        // its file in resources/patterns, and the name that it takes in a level
    std::string title;       // translated
    std::string description; // translated; one line
    Pattern pattern;         // calls no other pattern
};

/// In the gallery's order, simplest first.
List<Preset> presets();

/// `name` must be that of a preset, such as "single", "ring" or "spiral".
Pattern presetPattern(const std::string& name);

} // namespace gloam
