#include "core/render/scaling.h"

#include "core/base/parallel.h"
#include "core/render/frame.h"

#include <vector>

namespace gloam {
namespace {

/// A pixel with 16 bits to a channel, so that one multiplication weighs all four.
using WidePixel = std::uint64_t;
constexpr WidePixel inEachChannel = 0x0001'0001'0001'0001;

WidePixel wideOf(Pixel pixel)
{
    return (pixel | WidePixel{pixel} << 24) & 255 * inEachChannel;
}

/// `sum` is of weights that add up to 256.
WidePixel averageOf(WidePixel sum)
{
    return (sum + 128 * inEachChannel) >> 8 & 255 * inEachChannel;
}

/// What an old row or column gives to a new one.
struct Tap {
    int source;
    unsigned weight; // out of 256
};

std::vector<std::vector<Tap>> tapsOf(int oldCount, int newCount)
{
    const auto startOf = [&](int source) { return int(std::int64_t{source} * newCount * 256 / oldCount); };
    std::vector<std::vector<Tap>> taps(newCount);
    for (int source = 0; source < oldCount; ++source) {
        for (int start = startOf(source); start < startOf(source + 1);) {
            const int end = std::min(startOf(source + 1), start / 256 * 256 + 256);
            taps[start / 256].push_back({source, unsigned(end - start)});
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
        std::vector<WidePixel> sums;
        for (int y = band * Band::rows; y < std::min((band + 1) * Band::rows, size.height); ++y) {
            sums.assign(image.width(), 0);
            for (const Tap tap : rows[y]) {
                const Pixel* source = image.row(tap.source);
                for (WidePixel& sum : sums)
                    sum += wideOf(*source++) * tap.weight;
            }
            Pixel* out = scaled.row(y);
            for (const std::vector<Tap>& taps : columns) {
                WidePixel sum = 0;
                for (const Tap tap : taps)
                    sum += averageOf(sums[tap.source]) * tap.weight;
                *out++ = Pixel(averageOf(sum) | averageOf(sum) >> 24);
            }
        }
    });
    return scaled;
}

} // namespace gloam
