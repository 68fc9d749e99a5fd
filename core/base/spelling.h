// Finds what a misspelt word was meant to be.
#pragma once

#include "core/base/text.h"

namespace gloam {

/// How many letters must be added, dropped or changed to turn one word into the other. The case of A to Z does not
/// count.
int editDistance(const std::string& from, const std::string& to);

/// The first of the least distant among `words`, which must not be empty.
std::string nearestWord(const std::string& word, const Strings& words);

} // namespace gloam
