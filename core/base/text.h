// Text, which is UTF-8 in a std::string. So are paths, and a file's bytes are a std::string too.
#pragma once

#include "core/base/list.h"

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace gloam {

using Strings = List<std::string>;

std::string joined(const Strings& parts, std::string_view separator);
/// The first of each, in their order.
Strings withoutRepeats(const Strings& strings);

struct Character {
    char32_t code = 0;
    std::size_t bytes = 0;
};

/// Of text that is not empty. Where the bytes are no UTF-8 the code means nothing, but they all lie in `text`.
Character firstCharacter(std::string_view text);
std::u32string charactersOf(std::string_view text);
/// No more than the first `count` characters.
std::string_view shortened(std::string_view text, int count);

/// Unicode's white space, such as a no-break space.
bool isSpace(char32_t code);
std::string_view trimmed(std::string_view text);
/// What lies between white space.
Strings wordsOf(std::string_view text);
/// Only A to Z change, which is enough for keywords.
std::string lowercased(std::string_view text);

/// A file's name without its folder and its last extension.
std::string baseNameOf(const std::string& path);

/// The order of UTF-16 code units, in which version 1 kept names. Parameters draw their random numbers in it.
struct NameOrder {
    using is_transparent = void;
    bool operator()(std::string_view a, std::string_view b) const;
};

} // namespace gloam
