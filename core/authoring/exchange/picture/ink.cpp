#include "core/authoring/exchange/picture/ink.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace gloam::tracing {
namespace {

constexpr int white = 255;

/// A picture's greys as two classes.
struct Tones {
    double dark = 0; // the mean of each
    double light = 0;
    double darkFraction = 0;
    double separation = 0; // the fraction of the variance that lies between the classes

    bool differ() const { return light - dark >= 12; }
    int greyAt(double fraction) const { return int(std::ceil(std::lerp(dark, light, fraction))); }
};

/// Otsu's method: the split that leaves the most variance between the classes.
Tones tonesOf(const Raster& greys)
{
    std::array<std::int64_t, white + 1> counts{};
    for (const std::uint8_t grey : greys.values())
        ++counts[grey];
    const auto total = double(greys.size().area());
    double sum = 0;
    double squares = 0;
    for (int grey = 0; grey <= white; ++grey) {
        sum += double(counts[grey] * grey);
        squares += double(counts[grey] * grey * grey);
    }
    const double variance = squares / total - (sum / total) * (sum / total);
    Tones best;
    double darkCount = 0;
    double darkSum = 0;
    for (int grey = 0; grey < white; ++grey) {
        darkCount += double(counts[grey]);
        darkSum += double(counts[grey] * grey);
        if (darkCount == 0 || darkCount == total)
            continue;
        Tones split{darkSum / darkCount, (sum - darkSum) / (total - darkCount), darkCount / total};
        const double contrast = split.light - split.dark;
        split.separation = split.darkFraction * (1 - split.darkFraction) * contrast * contrast / variance;
        if (split.separation > best.separation)
            best = split;
    }
    return best;
}

/// Whether much of it is transparent, and hardly anything that is drawn would show on white.
bool isLightOnNothing(const Image& image)
{
    std::int64_t drawn = 0;
    std::int64_t dark = 0;
    for (int y = 0; y < image.height() && !image.isOpaque(); ++y) {
        for (const Pixel pixel : std::span(image.row(y), std::size_t(image.width()))) {
            const bool isDrawn = alphaOf(pixel) > white / 2;
            drawn += int(isDrawn);
            dark += int(isDrawn && 2 * Color::of(pixel).grey() < alphaOf(pixel));
        }
    }
    return drawn < image.size().area() * 3 / 4 && dark * 100 < drawn;
}

Raster greysOf(const Image& image, bool isOnBlack)
{
    Raster greys(image.size());
    for (int y = 0; y < image.height(); ++y) {
        std::transform(image.row(y), image.row(y) + image.width(), &greys.at(0, y), [isOnBlack](Pixel pixel) {
            return std::uint8_t(Color::of(pixel).grey() + (isOnBlack ? 0 : white - alphaOf(pixel)));
        });
    }
    return greys;
}

/// Thin light lines on a dark ground, as on a blueprint. Wide light areas in a dark mass are rooms.
bool isLightLines(const Raster& greys, const Tones& tones)
{
    if (!tones.differ() || tones.darkFraction < 0.72)
        return false;
    const int middle = tones.greyAt(0.5);
    std::int64_t perimeter = 0;
    for (int y = 1; y < greys.height(); ++y) {
        for (int x = 1; x < greys.width(); ++x) {
            const bool isLight = greys.at(x, y) >= middle;
            perimeter +=
                int(isLight != (greys.at(x - 1, y) >= middle)) + int(isLight != (greys.at(x, y - 1) >= middle));
        }
    }
    const double lightArea = (1 - tones.darkFraction) * double(greys.size().area());
    return 2 * lightArea * 40 < double(perimeter) * greys.longerSide();
}

/// How bright the paper is in each square block. It can only dim slowly, so a block of ink takes after its neighbours.
Raster paperOf(const Raster& greys, int block)
{
    constexpr double dimming = 0.9; // at most, from one block to the next
    constexpr std::uint8_t dimmest = 48;
    Raster paper({(greys.width() + block - 1) / block, (greys.height() + block - 1) / block});
    std::ranges::fill(paper.values(), dimmest);
    const int stride = 1 + block / 32;
    for (int row = 0; row < paper.height(); ++row) {
        for (int column = 0; column < paper.width(); ++column) {
            std::vector<std::uint8_t> samples;
            for (int y = row * block; y < std::min(greys.height(), (row + 1) * block); y += stride) {
                for (int x = column * block; x < std::min(greys.width(), (column + 1) * block); x += stride)
                    samples.push_back(greys.at(x, y));
            }
            const auto bright = samples.begin() + std::ssize(samples) * 85 / 100;
            std::ranges::nth_element(samples, bright);
            for (int y = 0; y < paper.height(); ++y) {
                for (int x = 0; x < paper.width(); ++x) {
                    const double reached = *bright * std::pow(dimming, std::hypot(x - column, y - row));
                    paper.at(x, y) = std::max(paper.at(x, y), std::uint8_t(reached));
                }
            }
        }
    }
    return paper;
}

/// Flat-field correction: each grey as a fraction of the paper round it, which takes the shading out of a photograph.
Raster evenlyLit(Raster greys)
{
    const int block = std::max(8, greys.longerSide() / 32);
    const Raster paper = paperOf(greys, block);
    struct Between {
        int before;
        int after;
        float fraction;
    };
    const auto between = [block](int pixel, int blocks) {
        const float place = std::clamp((float(pixel) + 0.5F) / float(block) - 0.5F, 0.0F, float(blocks - 1));
        return Between{int(place), std::min(int(place) + 1, blocks - 1), place - std::floor(place)};
    };
    std::vector<Between> columns(greys.width());
    for (int x = 0; x < greys.width(); ++x)
        columns[x] = between(x, paper.width());
    std::vector<float> gains(paper.width());
    for (int y = 0; y < greys.height(); ++y) {
        const Between row = between(y, paper.height());
        for (int x = 0; x < paper.width(); ++x)
            gains[x] = white / std::lerp(float(paper.at(x, row.before)), float(paper.at(x, row.after)), row.fraction);
        for (int x = 0; x < greys.width(); ++x) {
            const auto [before, after, fraction] = columns[x];
            const float gain = gains[before] + (gains[after] - gains[before]) * fraction;
            greys.at(x, y) = std::uint8_t(std::min(white, int(float(greys.at(x, y)) * gain)));
        }
    }
    return greys;
}

} // namespace

InkMask findInk(const Image& image, std::optional<InkTone> ink, std::optional<int> threshold)
{
    const bool isOnBlack = isLightOnNothing(image);
    Raster greys = greysOf(image, isOnBlack);
    Tones tones = tonesOf(greys);
    const bool isLight = ink ? ink == InkTone::Light : isOnBlack || isLightLines(greys, tones);
    const auto asInPicture = [isLight](int level) { return isLight ? white + 1 - level : level; };

    // From here on the ink is dark.
    if (isLight) {
        for (std::uint8_t& grey : greys.values())
            grey = white - grey;
        tones = tonesOf(greys);
    }
    if (constexpr double clean = 0.97; tones.differ() && tones.separation < clean) {
        Raster even = evenlyLit(greys);
        if (const Tones evenTones = tonesOf(even); evenTones.separation > tones.separation + 0.01) {
            greys = std::move(even);
            tones = evenTones;
        }
    }
    // Nearer the paper than the ink, since a thin line that falls between two pixels darkens each by only half.
    const int automatic = tones.differ() ? tones.greyAt(0.6) : 0;
    const int paperFrom = threshold ? asInPicture(*threshold) : automatic;
    const auto [least, most] = std::ranges::minmax(greys.values());
    for (std::uint8_t& grey : greys.values())
        grey = std::uint8_t(grey < paperFrom);
    return {std::move(greys), isLight ? InkTone::Light : InkTone::Dark, std::clamp(asInPicture(paperFrom), 1, white),
            isLight ? white - most : least, isLight ? white - least : most};
}

} // namespace gloam::tracing
