#include "core/render/raster/scaling.h"

#include "core/base/parallel.h"
#include "core/render/raster/row_kernels.h"

#include <vector>

namespace gloam {
namespace {

Pixel averageOf(const Pixel* row, std::span<const Tap> columns)
{
    // With 16 bits to a channel, one multiplication weighs all four.
    constexpr std::uint64_t inEachChannel = 0x0001'0001'0001'0001;
    std::uint64_t sum = 128 * inEachChannel; // for rounding
    for (const Tap column : columns) {
        const std::uint64_t pixel = row[column.source];
        sum += ((pixel | pixel << 24) & 255 * inEachChannel) * column.weight;
    }
    const std::uint64_t average = sum >> 8 & 255 * inEachChannel;
    return Pixel(average | average >> 24);
}

/// For each new row or column, the old ones that it overlaps.
std::vector<std::vector<Tap>> tapsOf(int oldCount, int newCount)
{
    const auto startOf = [&](int source) { return int(std::int64_t{source} * newCount * 256 / oldCount); };
    std::vector<std::vector<Tap>> taps(newCount);
    for (int source = 0; source < oldCount; ++source) {
        for (int start = startOf(source); start < startOf(source + 1);) {
            const int end = std::min(startOf(source + 1), start / 256 * 256 + 256);
            taps[start / 256].push_back({source, std::uint16_t(end - start)});
            start = end;
        }
    }
    return taps;
}

} // namespace

Image scaledTo(const Image& image, Size size)
{
    if (image.size() == size)
        return image;
    const auto columns = tapsOf(image.width(), size.width);
    const auto rows = tapsOf(image.height(), size.height);
    Image scaled(size);
    parallelFor(bandCount(size.height), [&](int band) {
        std::vector<Pixel> row(image.width() + Band::margin);
        for (int y = band * Band::rows; y < std::min((band + 1) * Band::rows, size.height); ++y) {
            averageRows(row.data(), image, rows[y]);
            std::ranges::transform(columns, scaled.row(y),
                                   [&](const auto& taps) { return averageOf(row.data(), taps); });
        }
    });
    return scaled;
}

} // namespace gloam
