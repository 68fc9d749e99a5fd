// The patterns, obstacles and templates that come with the program.
#pragma once

#include "core/level/level.h"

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

/// A level that is built in for making others from.
struct LevelPreset {
    std::string name;        // its file
    std::string title;       // translated
    std::string description; // translated; one line
    Level level;
};

/// In the gallery's order. Each is a small level, whose player shows it off by walking to the right.
List<LevelPreset> obstaclePresets();

/// What is placed of such a level: all but the player.
Fragment obstacleIn(Fragment preset);

/// What a new level can start as. The first has only a player and a light.
List<LevelPreset> levelTemplates();
/// That first one.
Level starterLevel();

/// The path of the game file that comes with the program.
std::string shippedGame();

/// What a sign says until its designer changes that.
std::string starterSignText();

} // namespace gloam
