#include "core/render/raster/sprite_kernels.h"

#include <algorithm>
#include <bit>
#include <ranges>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/render/raster/sprite_kernels.cpp"
#include <hwy/foreach_target.h>
// Comes after foreach_target.h, which compiles the rest of this file once for each instruction set.
#include "core/render/raster/pixel_lanes.h"

HWY_BEFORE_NAMESPACE();
namespace gloam::HWY_NAMESPACE {

/// StampWork::hidden reaches one patch past the band on every side.
constexpr int stripLength = Band::rows + 2 * Patch::side;

/// Nothing is hidden yet, but for the rows outside the band: that is how stamps are cut to it.
HWY_INLINE void clearHidden(const Band& band, std::vector<std::uint16_t>& hidden)
{
    const int strips = band.width / Patch::side + 3;
    hidden.assign(std::size_t(strips) * stripLength, 0xffff);
    for (int strip = 0; strip < strips; ++strip)
        std::fill_n(&hidden[strip * stripLength + Patch::side], band.bottom - band.top, 0);
}

/// Returns a bit for each row of the patch that is not wholly hidden, and then hides what the patch covers.
/// It lies `shift` columns into the strip at `hidden`.
HWY_INLINE unsigned rowsShownBy(const Patch& patch, std::uint16_t* hidden, int shift)
{
    constexpr hn::CappedTag<std::uint16_t, Patch::side> tag;
    unsigned rows = 0;
    for (std::size_t row = 0; row < Patch::side; row += hn::Lanes(tag)) {
        const auto here = hn::LoadU(tag, hidden + row);
        const auto next = hn::LoadU(tag, hidden + stripLength + row);
        const auto above =
            hn::Or(hn::ShiftRightSame(here, shift), hn::ShiftLeftSame(hn::ShiftLeft<1>(next), 15 - shift));
        std::array<std::uint8_t, 8> bits{};
        hn::StoreMaskBits(tag, hn::Ne(hn::AndNot(above, hn::Load(tag, &patch.shown[row])), hn::Zero(tag)), bits.data());
        rows |= unsigned(bits[0] | bits[1] << 8) << row;

        const auto solid = hn::Load(tag, &patch.solid[row]);
        hn::StoreU(hn::Or(here, hn::ShiftLeftSame(solid, shift)), tag, hidden + row);
        hn::StoreU(hn::Or(next, hn::ShiftRightSame(hn::ShiftRight<1>(solid), 15 - shift)), tag,
                   hidden + stripLength + row);
    }
    return rows;
}

/// Goes from the last stamp to the first, adding to the `count` jobs so far, and returns how many there are then.
HWY_INLINE std::size_t listJobs(const Band band, std::span<const Stamp> stamps, StampWork& work, std::size_t count)
{
    std::uint16_t* const hidden = work.hidden.data();
    const auto list = [&](const Patch& patch, int x, int y, TexelKind kind, Pixel color) HWY_ATTR {
        if (x <= -Patch::side || x >= band.width)
            return;
        const auto column = unsigned(x + Patch::side);
        std::uint16_t* const corner = hidden + column / Patch::side * stripLength + (y - band.top + Patch::side);
        const unsigned rows = rowsShownBy(patch, corner, int(column % Patch::side));
        if (count == work.jobs.size())
            work.jobs.resize(2 * count + 16);
        work.jobs[count] = {&patch, x, y, std::uint16_t(rows), kind, color};
        count += rows != 0;
    };
    for (const Stamp& stamp : std::views::reverse(stamps)) {
        const StampImage& sprite = *stamp.sprite;
        if (sprite.patches.size() == 1) { // as most bullets are
            list(sprite.patches.front(), stamp.x, stamp.y, sprite.kind, stamp.color);
            continue;
        }
        const int end = std::min<int>(sprite.height, band.bottom - stamp.y);
        for (int row = std::max(band.top - stamp.y, 0) / Patch::side; row * Patch::side < end; ++row) {
            for (int column = 0; column < sprite.columns; ++column)
                list(sprite.patches[row * sprite.columns + column], stamp.x + column * Patch::side,
                     stamp.y + row * Patch::side, sprite.kind, stamp.color);
        }
    }
    return count;
}

/// Replaces the ground in the job's rows with `blend(texels, ground)`.
template <class Blend> HWY_INLINE void blendRows(const Band& band, const StampWork::Job& job, Blend blend)
{
    for (unsigned rows = job.rows; rows != 0; rows &= rows - 1) {
        const int row = std::countr_zero(rows);
        const std::uint32_t* texels = job.patch->texels[row].data();
        Pixel* pixels = band.row(job.y + row) + job.x;
        HWY_UNROLL(4)
        for (int x = 0; x < Patch::side; x += laneCount())
            hn::StoreU(blend(hn::Load(pixelTag, texels + x), hn::LoadU(pixelTag, pixels + x)), pixelTag, pixels + x);
    }
}

HWY_INLINE void drawJob(const Band& band, const StampWork::Job job)
{
    const Pixels color = hn::Set(pixelTag, job.color);
    if (job.kind == TexelKind::Figure) {
        const Words blueRed = blueAndRed(color);
        const Words green = greenAndAlpha(hn::Set(pixelTag, job.color & 0xffffff));
        blendRows(band, job, [&](Pixels source, Pixels ground) HWY_ATTR {
            const Words kept = transparency(source);
            const Words tint = hn::BitCast(wordTag, picked<1, 128, 1, 128>(source));
            const Pixels mix = packed(hn::Add(hn::Mul(blueAndRed(ground), kept), hn::Mul(blueRed, tint)),
                                      hn::Add(hn::Mul(greenAndAlpha(ground), kept), hn::Mul(green, tint)));
            return added(mix, picked<0, 0, 0, 3>(source));
        });
    } else if (job.kind == TexelKind::Light && job.color == 0xffffffff) {
        blendRows(band, job, [](Pixels source, Pixels ground) HWY_ATTR { return added(source, ground); });
    } else {
        blendRows(band, job,
                  [&](Pixels source, Pixels ground) HWY_ATTR { return over(multiplied(source, color), ground); });
    }
}

void drawStamps(const Band& band, StampLists stamps, StampWork& work)
{
    const Band local = band; // the compiler cannot tell that stores to pixels leave `band` alone
    clearHidden(local, work.hidden);
    std::size_t count = 0;
    for (const std::span<const Stamp> list : std::views::reverse(stamps))
        count = listJobs(local, list, work, count);
    for (; count > 0; --count)
        drawJob(local, work.jobs[count - 1]);
}

void projectAxis(float* out, int count, const float* places, const float* speeds, float rewind, float origin,
                 float scale)
{
    const auto project = [&](auto tag, int index) HWY_ATTR {
        const auto place = hn::Sub(hn::LoadU(tag, places + index), hn::Set(tag, origin));
        const auto back = hn::Mul(hn::LoadU(tag, speeds + index), hn::Set(tag, rewind));
        hn::StoreU(hn::Mul(hn::Sub(place, back), hn::Set(tag, scale)), tag, out + index);
    };
    int index = 0;
    for (; index + laneCount() <= count; index += laneCount())
        project(floatTag, index);
    for (; index < count; ++index)
        project(hn::CappedTag<float, 1>(), index);
}

} // namespace gloam::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace gloam {

HWY_EXPORT(drawStamps);
HWY_EXPORT(projectAxis);

void projectAxis(float* out, int count, const float* places, const float* speeds, float rewind, float origin,
                 float scale)
{
    HWY_DYNAMIC_DISPATCH(projectAxis)(out, count, places, speeds, rewind, origin, scale);
}

void drawStamps(const Band& band, StampLists stamps, StampWork& work)
{
    if (!stamps.empty())
        HWY_DYNAMIC_DISPATCH(drawStamps)(band, stamps, work);
}

} // namespace gloam
#endif
