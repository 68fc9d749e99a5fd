// Measures JSON text without parsing it, as parsing takes many times its size in memory.
#pragma once

#include <QByteArrayView>

#include <string_view>
#include <vector>

namespace gloam {

/// Takes any bytes. For text that is not JSON the result means little, and the parser finds the fault.
struct JsonCensus {
    explicit JsonCensus(QByteArrayView utf8);

    /// At least the number of values and keys.
    qsizetype values = 1;
    /// What is between the quotation marks of each very long string of plain ASCII, such as an image in base64.
    std::vector<std::string_view> blobs;
    /// The size of all the rest.
    qsizetype otherBytes = 0;
};

/// Throws an Error that names the limit if `utf8` is a Tiled or Universal VTT map with too much in it.
/// Gloam's own files, and the Tiled maps that it exports, are bound by the limits on levels instead.
void requireSmallEnoughMap(QByteArrayView utf8, const JsonCensus& census);

} // namespace gloam
