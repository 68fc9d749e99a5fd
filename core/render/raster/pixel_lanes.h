// Arithmetic on vectors of premultiplied ARGB pixels, for the kernel files.
// Highway includes it again for each instruction set, hence the toggle in place of `#pragma once`.
#if defined(GLOAM_PIXEL_LANES) == defined(HWY_TARGET_TOGGLE)
#ifdef GLOAM_PIXEL_LANES
#undef GLOAM_PIXEL_LANES
#else
#define GLOAM_PIXEL_LANES
#endif

#include "core/render/raster/frame.h"

#include <hwy/highway.h>

#include <array>
#include <cstdint>

HWY_BEFORE_NAMESPACE();
namespace gloam::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

constexpr hn::CappedTag<std::uint32_t, Band::margin> pixelTag;
constexpr hn::RebindToSigned<decltype(pixelTag)> intTag;
constexpr hn::RebindToFloat<decltype(pixelTag)> floatTag;
constexpr hn::Repartition<std::uint16_t, decltype(pixelTag)> wordTag;
constexpr hn::Repartition<std::uint8_t, decltype(pixelTag)> byteTag;

using Pixels = hn::Vec<decltype(pixelTag)>;
using Ints = hn::Vec<decltype(intTag)>;
using Floats = hn::Vec<decltype(floatTag)>;
/// Two to a pixel. As a factor, 256 stands for one.
using Words = hn::Vec<decltype(wordTag)>;

HWY_INLINE int laneCount()
{
    return int(hn::Lanes(pixelTag));
}

HWY_INLINE Floats all(float value)
{
    return hn::Set(floatTag, value);
}

/// 0, 1, 2 and so on. Highway's Iota writes its lanes to memory one by one, which stalls an inner loop.
HWY_INLINE Ints laneNumbers()
{
    static constexpr std::array<std::int32_t, Band::margin> numbers{0, 1, 2,  3,  4,  5,  6,  7,
                                                                    8, 9, 10, 11, 12, 13, 14, 15};
    return hn::LoadU(intTag, numbers.data());
}

/// `first`, and one more in each further lane.
HWY_INLINE Floats countingFrom(float first)
{
    return hn::Add(hn::ConvertTo(floatTag, laneNumbers()), all(first));
}

HWY_INLINE Floats clampedToUnit(Floats value)
{
    return hn::Min(hn::Max(value, all(0)), all(1));
}

HWY_INLINE Words blueAndRed(Pixels pixels)
{
    return hn::And(hn::BitCast(wordTag, pixels), hn::Set(wordTag, 0xff));
}

HWY_INLINE Words greenAndAlpha(Pixels pixels)
{
    return hn::ShiftRight<8>(hn::BitCast(wordTag, pixels));
}

/// Packs channels that are 256 times too large.
HWY_INLINE Pixels packed(Words blueRed, Words greenAlpha)
{
    return hn::BitCast(pixelTag, hn::OrAnd(hn::ShiftRight<8>(blueRed), greenAlpha, hn::Set(wordTag, 0xff00)));
}

/// Rearranges the four bytes of each pixel. An index of 128 gives 0.
template <int Blue, int Green, int Red, int Alpha> HWY_INLINE Pixels picked(Pixels pixels)
{
    constexpr std::uint32_t first = Blue | Green << 8 | Red << 16 | std::uint32_t{Alpha} << 24;
    alignas(16) static constexpr std::uint32_t indices[4] = {first, first + 0x04040404, first + 0x08080808,
                                                             first + 0x0c0c0c0c};
    return hn::TableLookupBytesOr0(pixels, hn::LoadDup128(pixelTag, indices));
}

/// Added to a small float, this leaves the nearest whole number in its low bits. That is much quicker than NearestInt.
constexpr float rounder = 0x1p23f;

HWY_INLINE Words factorOf(Floats fraction)
{
    return hn::BitCast(wordTag,
                       picked<0, 1, 0, 1>(hn::BitCast(pixelTag, hn::MulAdd(fraction, all(256), all(rounder)))));
}

HWY_INLINE Pixels scaled(Pixels pixels, Words factor)
{
    return packed(hn::Mul(blueAndRed(pixels), factor), hn::Mul(greenAndAlpha(pixels), factor));
}

HWY_INLINE Pixels mixed(Pixels from, Pixels to, Words fraction)
{
    const Words rest = hn::Sub(hn::Set(wordTag, 256), fraction);
    return packed(hn::Add(hn::Mul(blueAndRed(from), rest), hn::Mul(blueAndRed(to), fraction)),
                  hn::Add(hn::Mul(greenAndAlpha(from), rest), hn::Mul(greenAndAlpha(to), fraction)));
}

/// Channel by channel. White on either side gives the other side exactly.
HWY_INLINE Pixels multiplied(Pixels a, Pixels b)
{
    const Words bias = hn::Set(wordTag, 255);
    return packed(hn::Add(hn::Mul(blueAndRed(a), blueAndRed(b)), bias),
                  hn::Add(hn::Mul(greenAndAlpha(a), greenAndAlpha(b)), bias));
}

/// Channel by channel, stopping at 255.
HWY_INLINE Pixels added(Pixels a, Pixels b)
{
    return hn::BitCast(pixelTag, hn::SaturatedAdd(hn::BitCast(byteTag, a), hn::BitCast(byteTag, b)));
}

/// Channel by channel.
HWY_INLINE Pixels darker(Pixels a, Pixels b)
{
    return hn::BitCast(pixelTag, hn::Min(hn::BitCast(byteTag, a), hn::BitCast(byteTag, b)));
}

/// Channel by channel.
HWY_INLINE Pixels lighter(Pixels a, Pixels b)
{
    return hn::BitCast(pixelTag, hn::Max(hn::BitCast(byteTag, a), hn::BitCast(byteTag, b)));
}

/// The fraction of the ground that shows through `source`.
HWY_INLINE Words transparency(Pixels source)
{
    return hn::Sub(hn::Set(wordTag, 256), hn::BitCast(wordTag, picked<3, 128, 3, 128>(source)));
}

/// `source` laid over `ground`. A source with colour but no alpha hides nothing, so it glows.
HWY_INLINE Pixels over(Pixels source, Pixels ground)
{
    return added(source, scaled(ground, transparency(source)));
}

HWY_INLINE void blendInto(Pixel* ground, Pixels source)
{
    hn::StoreU(over(source, hn::LoadU(pixelTag, ground)), pixelTag, ground);
}

HWY_INLINE Pixels gathered(const Pixel* pixels, Ints indices)
{
    return hn::GatherIndex(pixelTag, pixels, indices);
}

} // namespace gloam::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
