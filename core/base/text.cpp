#include "core/base/text.h"

#include <bit>
#include <unordered_set>

namespace gloam {

std::string joined(const Strings& parts, std::string_view separator)
{
    std::string text = parts.value(0);
    for (std::ptrdiff_t index = 1; index < parts.size(); ++index)
        text.append(separator).append(parts[index]);
    return text;
}

Strings withoutRepeats(const Strings& strings)
{
    std::unordered_set<std::string_view> seen;
    Strings firsts;
    for (const std::string& text : strings) {
        const bool isNew = seen.insert(text).second;
        if (isNew)
            firsts.append(text);
    }
    return firsts;
}

Character firstCharacter(std::string_view text)
{
    const auto lead = std::uint8_t(text.front());
    const auto announced = std::size_t(std::countl_one(lead));
    Character character{char32_t(lead & 0x7f >> announced), 1};
    for (; character.bytes < std::min(announced, text.size()); ++character.bytes)
        character.code = character.code << 6 | char32_t(text[character.bytes] & 0x3f);
    return character;
}

std::u32string charactersOf(std::string_view text)
{
    std::u32string codes;
    for (; !text.empty(); text.remove_prefix(firstCharacter(text).bytes))
        codes += firstCharacter(text).code;
    return codes;
}

std::string_view shortened(std::string_view text, int count)
{
    std::size_t end = 0;
    for (; count > 0 && end < text.size(); --count)
        end += firstCharacter(text.substr(end)).bytes;
    return text.substr(0, end);
}

bool isSpace(char32_t code)
{
    constexpr std::u32string_view others = U"\x85\u00a0\u1680\u2028\u2029\u202f\u205f\u3000";
    if (code < 0x80)
        return code == ' ' || (code >= '\t' && code <= '\r');
    return (code >= 0x2000 && code <= 0x200a) || others.find(code) != std::u32string_view::npos;
}

std::string_view trimmed(std::string_view text)
{
    while (!text.empty() && isSpace(firstCharacter(text).code))
        text.remove_prefix(firstCharacter(text).bytes);
    for (std::ptrdiff_t last = std::ssize(text) - 1; last >= 0; --last) {
        const bool continuesCharacter = (text[last] & 0xc0) == 0x80;
        if (continuesCharacter)
            continue;
        const Character character = firstCharacter(text.substr(last));
        if (!isSpace(character.code) || character.bytes < text.substr(last).size())
            break;
        text = text.substr(0, last);
    }
    return text;
}

Strings wordsOf(std::string_view text)
{
    Strings words{""};
    while (!text.empty()) {
        const Character character = firstCharacter(text);
        if (isSpace(character.code))
            words.append({});
        else
            words.last() += text.substr(0, character.bytes);
        text.remove_prefix(character.bytes);
    }
    words.removeAll({});
    return words;
}

std::string lowercased(std::string_view text)
{
    std::string lower(text);
    for (char& letter : lower)
        letter = letter >= 'A' && letter <= 'Z' ? char(letter - 'A' + 'a') : letter;
    return lower;
}

std::string baseNameOf(const std::string& path)
{
    const std::string name = path.substr(path.rfind('/') + 1);
    return name.substr(0, name.rfind('.'));
}

bool NameOrder::operator()(std::string_view a, std::string_view b) const
{
    // UTF-8 sorts by code point. UTF-16 differs only in putting U+E000 to U+FFFF, which start with these bytes, last.
    const auto rank = [](char byte) { return std::uint8_t(byte) + (byte == '\xee' || byte == '\xef' ? 256 : 0); };
    return std::ranges::lexicographical_compare(a, b, {}, rank, rank);
}

} // namespace gloam
