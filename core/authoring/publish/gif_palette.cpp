#include "core/authoring/publish/gif_palette.h"

#include "core/base/assertion.h"

#include <gif_lib.h>

#include <algorithm>
#include <array>

namespace gloam {

/// giflib's median cut sorts the samples into boxes. It knows only five bits of each part, which would leave bands in
/// the dark, so each colour is then the mean of the samples in its box.
GifPalette::GifPalette(std::span<const Pixel> samples) : m_nearest(1 << 18, size)
{
    GLOAM_ASSERT(!samples.empty());
    std::vector<GifByteType> reds;
    std::vector<GifByteType> greens;
    std::vector<GifByteType> blues;
    for (const Pixel sample : samples) {
        const Color color = Color::of(sample);
        reds.push_back(color.red);
        greens.push_back(color.green);
        blues.push_back(color.blue);
    }
    std::vector<GifByteType> boxes(samples.size());
    std::array<GifColorType, size + 1> centres{};
    int count = size;
    if (GifQuantizeBuffer(unsigned(samples.size()), 1, &count, reds.data(), greens.data(), blues.data(), boxes.data(),
                          centres.data()) != GIF_OK)
        throw std::bad_alloc();

    struct Sum {
        std::int64_t red = 0, green = 0, blue = 0, count = 0;
    };
    std::array<Sum, size> sums{};
    for (std::size_t k = 0; k < samples.size(); ++k) {
        Sum& sum = sums.at(boxes[k]);
        sum = {sum.red + reds[k], sum.green + greens[k], sum.blue + blues[k], sum.count + 1};
    }
    for (const Sum& sum : sums) {
        const auto mean = [&](std::int64_t total) { return std::uint8_t((total + sum.count / 2) / sum.count); };
        if (sum.count > 0)
            m_colors.emplace_back(mean(sum.red), mean(sum.green), mean(sum.blue));
    }
}

/// Ordered dithering, whose pattern stands still. Error diffusion would crawl, and make every frame differ everywhere.
std::vector<std::uint8_t> GifPalette::indexesOf(const Image& image)
{
    constexpr int bayer[4][4]{{0, 8, 2, 10}, {12, 4, 14, 6}, {3, 11, 1, 9}, {15, 7, 13, 5}};
    std::vector<std::uint8_t> indexes(std::size_t(image.size().area()));
    auto index = indexes.begin();
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x) {
            const Color color = Color::of(image.at(x, y));
            const auto dithered = [nudge = bayer[y % 4][x % 4] / 2 - 4](int part) {
                return std::clamp(part + nudge, 0, 255);
            };
            *index++ = nearestTo(dithered(color.red), dithered(color.green), dithered(color.blue));
        }
    }
    return indexes;
}

std::uint8_t GifPalette::nearestTo(int red, int green, int blue)
{
    std::uint8_t& nearest = m_nearest[red >> 2 << 12 | green >> 2 << 6 | blue >> 2];
    if (nearest == size) {
        const auto squaredGap = [](int part, int other) {
            return ((part & ~3) + 2 - other) * ((part & ~3) + 2 - other);
        };
        const auto distance = [&](Color color) {
            return 3 * squaredGap(red, color.red) + 4 * squaredGap(green, color.green) +
                   2 * squaredGap(blue, color.blue);
        };
        nearest = std::uint8_t(std::ranges::min_element(m_colors, {}, distance) - m_colors.begin());
    }
    return nearest;
}

} // namespace gloam
