#include "core/render/raster/row_kernels.h"

#include <algorithm>
#include <array>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/render/raster/row_kernels.cpp"
#include <hwy/foreach_target.h>
// Comes after foreach_target.h, which compiles the rest of this file once for each instruction set.
#include "core/render/raster/pixel_lanes.h"

HWY_BEFORE_NAMESPACE();
namespace gloam::HWY_NAMESPACE {

void fillRow(Pixel* out, int count, Pixel color)
{
    // Exact, since what lies after the row's end may be drawn already.
    int x = 0;
    for (; x + laneCount() <= count; x += laneCount())
        hn::StoreU(hn::Set(pixelTag, color), pixelTag, out + x);
    if (x < count) {
        const auto isInside = hn::RebindMask(pixelTag, hn::Lt(laneNumbers(), hn::Set(intTag, count - x)));
        hn::StoreU(hn::IfThenElse(isInside, hn::Set(pixelTag, color), hn::LoadU(pixelTag, out + x)), pixelTag, out + x);
    }
}

void multiplyRows(Pixel* out, int count, const Pixel* a, const Pixel* b)
{
    for (int x = 0; x < count; x += laneCount())
        hn::StoreU(multiplied(hn::LoadU(pixelTag, a + x), hn::LoadU(pixelTag, b + x)), pixelTag, out + x);
}

void maskRow(Pixel* out, int count, const Pixel* mask, const Pixel* other)
{
    for (int x = 0; x < count; x += laneCount()) {
        const Words grey = hn::BitCast(wordTag, picked<1, 128, 1, 128>(hn::LoadU(pixelTag, mask + x)));
        const Words kept = hn::Add(grey, hn::ShiftRight<7>(grey)); // 255 becomes 256
        hn::StoreU(mixed(hn::LoadU(pixelTag, other + x), hn::LoadU(pixelTag, out + x), kept), pixelTag, out + x);
    }
}

HWY_INLINE Pixels loadAtMost(const Pixel* pixels, int count)
{
    if (count >= laneCount())
        return hn::LoadU(pixelTag, pixels);
    std::array<Pixel, Band::margin> padded{};
    std::copy_n(pixels, count, padded.begin());
    return hn::LoadU(pixelTag, padded.data());
}

void mixRows(Pixel* out, int count, const Pixel* from, const Pixel* to, float fraction, Pixel ground)
{
    const Words factor = factorOf(all(fraction));
    for (int x = 0; x < count; x += laneCount()) {
        const Pixels mix = mixed(loadAtMost(from + x, count - x), loadAtMost(to + x, count - x), factor);
        hn::StoreU(over(mix, hn::Set(pixelTag, ground)), pixelTag, out + x);
    }
}

void averageRows(Pixel* out, const Image& image, std::span<const Tap> rows)
{
    const int count = image.width();
    for (int x = 0; x < count; x += laneCount()) {
        Words blueRed = hn::Set(wordTag, 128); // for rounding
        Words greenAlpha = blueRed;
        for (const Tap row : rows) {
            const Pixels pixels = loadAtMost(image.row(row.source) + x, count - x);
            blueRed = hn::Add(blueRed, hn::Mul(blueAndRed(pixels), hn::Set(wordTag, row.weight)));
            greenAlpha = hn::Add(greenAlpha, hn::Mul(greenAndAlpha(pixels), hn::Set(wordTag, row.weight)));
        }
        hn::StoreU(packed(blueRed, greenAlpha), pixelTag, out + x);
    }
}

void stretchRow(Pixel* out, int count, const Pixel* row, float start, float step, int last)
{
    for (int x = 0; x < count; x += laneCount()) {
        const Floats unbounded = hn::MulAdd(countingFrom(float(x)), all(step), all(start));
        const Floats place = hn::Min(hn::Max(unbounded, all(0)), all(float(last)));
        const Ints index = hn::ConvertTo(intTag, place);
        const Words fraction = factorOf(hn::Sub(place, hn::ConvertTo(floatTag, index)));
        hn::StoreU(mixed(gathered(row, index), gathered(row + 1, index), fraction), pixelTag, out + x);
    }
}

void spreadRow(Pixel* out, int count, const Pixel* source, std::ptrdiff_t step, std::span<const std::uint16_t> weights)
{
    for (int x = 0; x < count; x += laneCount()) {
        Pixels lightest = hn::Zero(pixelTag);
        for (std::ptrdiff_t at = x; const std::uint16_t weight : weights) {
            lightest = lighter(lightest, scaled(hn::LoadU(pixelTag, source + at), hn::Set(wordTag, weight)));
            at += step;
        }
        hn::StoreU(lightest, pixelTag, out + x);
    }
}

} // namespace gloam::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace gloam {

HWY_EXPORT(fillRow);
HWY_EXPORT(multiplyRows);
HWY_EXPORT(maskRow);
HWY_EXPORT(mixRows);
HWY_EXPORT(averageRows);
HWY_EXPORT(stretchRow);
HWY_EXPORT(spreadRow);

void fillRow(Pixel* out, int count, Pixel color)
{
    HWY_DYNAMIC_DISPATCH(fillRow)(out, count, color);
}

void fillBand(const Band& band, Pixel color)
{
    for (int y = band.top; y < band.bottom; ++y)
        fillRow(band.row(y), band.width, color);
}

void multiplyRows(Pixel* out, int count, const Pixel* a, const Pixel* b)
{
    HWY_DYNAMIC_DISPATCH(multiplyRows)(out, count, a, b);
}

void maskRow(Pixel* out, int count, const Pixel* mask, const Pixel* other)
{
    HWY_DYNAMIC_DISPATCH(maskRow)(out, count, mask, other);
}

void mixRows(Pixel* out, int count, const Pixel* from, const Pixel* to, float fraction, Pixel ground)
{
    HWY_DYNAMIC_DISPATCH(mixRows)(out, count, from, to, fraction, ground);
}

void averageRows(Pixel* out, const Image& image, std::span<const Tap> rows)
{
    HWY_DYNAMIC_DISPATCH(averageRows)(out, image, rows);
}

void stretchRow(Pixel* out, int count, const Pixel* row, float start, float step, int last)
{
    HWY_DYNAMIC_DISPATCH(stretchRow)(out, count, row, start, step, last);
}

void spreadRow(Pixel* out, int count, const Pixel* source, std::ptrdiff_t step, std::span<const std::uint16_t> weights)
{
    HWY_DYNAMIC_DISPATCH(spreadRow)(out, count, source, step, weights);
}

} // namespace gloam
#endif
