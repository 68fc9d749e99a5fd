// Finds the words that can come next in a script's text.
#pragma once

#include "core/files/script_text.h"

namespace gloam {

/// What the level round a script has.
struct LevelNames {
    Strings patterns;
    Strings signals;
    Strings sprites;
    Strings sounds;
};

/// `before` is the text up to the word being typed, and `script` what the text last meant.
Strings completionsAfter(std::string_view before, const Pattern& script, bool isForEnemy, const LevelNames& level = {});

} // namespace gloam
