#include "core/render/sprite_kernels.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/render/sprite_kernels.cpp"
#include <hwy/foreach_target.h>
// Comes after foreach_target.h, which compiles the rest of this file once for each instruction set.
#include "core/render/pixel_lanes.h"

HWY_BEFORE_NAMESPACE();
namespace gloam::HWY_NAMESPACE {

HWY_INLINE void drawStamp(const Band& band, const Stamp stamp)
{
    const Sprite& sprite = *stamp.sprite;
    const int top = std::max<int>(stamp.y, band.top);
    const int rows = std::min(stamp.y + sprite.height, band.bottom) - top;
    const int first = std::max(-stamp.x, 0) & -laneCount();
    const int end = std::min<int>(sprite.width, band.width - stamp.x);
    const std::ptrdiff_t texelStride = blocksFor(sprite.width) * Band::margin;
    const Pixels color = hn::Set(pixelTag, stamp.color & 0xffffff);
    const Words blueRed = blueAndRed(color);
    const Words greenAlpha = greenAndAlpha(color);

    for (int column = first; column < end; column += laneCount()) {
        const auto* texels =
            reinterpret_cast<const std::uint32_t*>(sprite.blocks.data()) + (top - stamp.y) * texelStride + column;
        QRgb* pixels = band.row(top) + stamp.x + column;
        for (int row = 0; row < rows; ++row, texels += texelStride, pixels += band.stride) {
            const Pixels source = hn::Load(pixelTag, texels);
            const Pixels ground = hn::LoadU(pixelTag, pixels);
            const Words kept = transparency(source);
            const Words tint = hn::BitCast(wordTag, picked<1, 128, 1, 128>(source));
            const Pixels mix = packed(hn::Add(hn::Mul(blueAndRed(ground), kept), hn::Mul(blueRed, tint)),
                                      hn::Add(hn::Mul(greenAndAlpha(ground), kept), hn::Mul(greenAlpha, tint)));
            hn::StoreU(added(mix, picked<0, 0, 0, 3>(source)), pixelTag, pixels);
        }
    }
}

void drawStamps(const Band& band, std::span<const Stamp> stamps)
{
    const Band local = band; // the compiler cannot tell that stores to pixels leave `band` alone
    for (const Stamp& stamp : stamps)
        drawStamp(local, stamp);
}

} // namespace gloam::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace gloam {

HWY_EXPORT(drawStamps);

void drawStamps(const Band& band, std::span<const Stamp> stamps)
{
    HWY_DYNAMIC_DISPATCH(drawStamps)(band, stamps);
}

} // namespace gloam
#endif
