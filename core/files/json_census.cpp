#include "core/files/json_census.h"

#include "core/base/error.h"
#include "core/base/limits.h"

#include <algorithm>

namespace gloam {
namespace {

/// Where the string whose text starts at `start` is closed, or the end of the text.
std::size_t closingQuote(std::string_view text, std::size_t start)
{
    std::size_t at = start;
    while (at < text.size() && text[at] != '"')
        at += text[at] == '\\' ? 2 : 1;
    return std::min(at, text.size());
}

bool isBlob(std::string_view text)
{
    constexpr std::size_t shortest = 1 << 16;
    const auto isPlain = [](char letter) { return letter >= ' ' && letter <= '~' && letter != '\\'; };
    return text.size() >= shortest && std::ranges::all_of(text, isPlain);
}

bool isForeignMap(std::string_view text)
{
    const auto holds = [&](std::string_view part) { return text.find(part) != std::string_view::npos; };
    return (holds("\"tilewidth\"") || holds("\"map_size\"")) && !holds("\"gloam");
}

} // namespace

JsonCensus::JsonCensus(std::string_view text) : otherBytes(std::ssize(text))
{
    for (std::size_t at = 0; at < text.size(); ++at) {
        const char letter = text[at];
        values += letter == ',' || letter == ':' || letter == '[' || letter == '{';
        if (letter != '"')
            continue;
        const std::size_t start = at + 1;
        at = closingQuote(text, start);
        if (const std::string_view inside = text.substr(start, at - start); isBlob(inside)) {
            blobs.push_back(inside);
            otherBytes -= std::ssize(inside);
        }
    }
}

void requireSmallEnoughMap(std::string_view utf8, const JsonCensus& census)
{
    const bool hasTooMany = census.values > limits::mapValues;
    const bool isTooLong = census.otherBytes > limits::mapTextBytes;
    if (!(hasTooMany || isTooLong) || !isForeignMap(utf8))
        return;
    if (hasTooMany)
        throw Error(translate("Maps", "the map has more keys and values than the limit of %1").arg(limits::mapValues));
    throw Error(translate("Maps", "apart from images, the map is larger than the limit of %1 MiB")
                    .arg(limits::mapTextBytes >> 20));
}

} // namespace gloam
