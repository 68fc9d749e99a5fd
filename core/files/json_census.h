// Measures JSON text without parsing it, as parsing takes many times its size in memory.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace gloam {

/// Takes any bytes. For text that is not JSON the result means little, and the parser finds the fault.
struct JsonCensus {
    explicit JsonCensus(std::string_view text);

    /// At least the number of values and keys.
    std::ptrdiff_t values = 1;
    /// What is between the quotation marks of each very long string of plain ASCII, such as an image in base64.
    std::vector<std::string_view> blobs;
    /// The size of all the rest.
    std::ptrdiff_t otherBytes = 0;
};

/// Throws an Error that names the limit if `utf8` is a Tiled or Universal VTT map with too much in it.
/// Gloam's own files, and the Tiled maps that it exports, are bound by the limits on levels instead.
void requireSmallEnoughMap(std::string_view utf8, const JsonCensus& census);

} // namespace gloam
