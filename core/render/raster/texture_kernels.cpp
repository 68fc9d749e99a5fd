#include "core/render/raster/texture_kernels.h"

#include "core/render/raster/row_kernels.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/render/raster/texture_kernels.cpp"
#include <hwy/foreach_target.h>
// These come after foreach_target.h, which compiles the rest of this file once for each instruction set.
#include "core/render/raster/coverage_lanes.h"
#include "core/render/raster/pixel_lanes.h"

HWY_BEFORE_NAMESPACE();
namespace gloam::HWY_NAMESPACE {

/// A pixel is judged a hair past its centre, so that rounding cannot give a centre that lies on a border to both sides.
constexpr Vec2 judgedAt{0.5009, 0.5007};

/// Reads a brush, along one row of the image at a time. Outside its picture that repeats, or else goes on as at its
/// edge.
template <bool Repeats> class Sampler {
public:
    HWY_INLINE Sampler(const Brush& brush, Vec2 shift)
        : m_texels(brush.texels.row(0)),
          m_stride(int(brush.texels.stride())),
          m_size(brush.texels.size()),
          m_toTexel(brush.toTexel * Affine::shift(judgedAt - shift)),
          m_stepU(float(m_toTexel.x.x)),
          m_stepV(float(m_toTexel.x.y)),
          m_color(brush.color),
          m_isCrisp(brush.isCrisp),
          m_readsRows(m_stepV == 0 && m_size.width >= laneCount())
    {
    }

    /// From the number of a pixel.
    const Affine& toTexel() const { return m_toTexel; }

    /// Floats would place a far pixel too roughly, so they count from this one.
    HWY_INLINE void startAt(int x, int y)
    {
        Vec2 start = m_toTexel(Vec2{double(x), double(y)});
        if constexpr (Repeats)
            start = {std::fmod(start.x, m_size.width), std::fmod(start.y, m_size.height)};
        m_startU = float(start.x);
        m_startV = float(start.y);
    }

    /// Where in the picture the vector lies that begins so many pixels past the start.
    HWY_INLINE Floats uAfter(int pixels) const
    {
        return hn::MulAdd(countingFrom(float(pixels)), all(m_stepU), all(m_startU));
    }

    HWY_INLINE Floats vAfter(int pixels) const
    {
        return hn::MulAdd(countingFrom(float(pixels)), all(m_stepV), all(m_startV));
    }

    HWY_INLINE Pixels at(Floats u, Floats v) const
    {
        const Pixels texels = m_isCrisp ? nearest(u, v) : blended(u, v);
        return m_color == whitePixel ? texels : multiplied(texels, hn::Set(pixelTag, m_color));
    }

private:
    static HWY_INLINE Floats within(Floats place, int count)
    {
        if constexpr (Repeats)
            place = hn::NegMulAdd(hn::Floor(hn::Mul(place, all(1 / float(count)))), all(float(count)), place);
        return hn::Min(hn::Max(place, all(0)), all(float(count) - (Repeats ? 1.0f / 512 : 1)));
    }

    /// The next texel along an axis that has `count`.
    static HWY_INLINE Ints following(Ints texel, int count)
    {
        const Ints next = hn::Add(texel, hn::Set(intTag, 1));
        return hn::IfThenElse(hn::Eq(next, hn::Set(intTag, count)), Repeats ? hn::Zero(intTag) : texel, next);
    }

    /// Texels that lie close in one row take one load and a shuffle, which is several times as quick as a gather.
    HWY_INLINE Pixels fetched(Ints x, Ints y) const
    {
        if (m_readsRows) {
            const int lowest = hn::GetLane(x) - (m_stepU < 0 ? laneCount() - 1 : 0);
            const int first = std::clamp(lowest, 0, m_size.width - laneCount());
            const Ints lanes = hn::Sub(x, hn::Set(intTag, first));
            if (hn::AllTrue(intTag, hn::Eq(hn::And(lanes, hn::Set(intTag, -laneCount())), hn::Zero(intTag)))) {
                const Pixel* run = m_texels + std::ptrdiff_t{hn::GetLane(y)} * m_stride + first;
                return hn::TableLookupLanes(hn::LoadU(pixelTag, run), hn::IndicesFromVec(pixelTag, lanes));
            }
        }
        return gathered(m_texels, hn::Add(hn::Mul(y, hn::Set(intTag, m_stride)), x));
    }

    HWY_INLINE Pixels nearest(Floats u, Floats v) const
    {
        return fetched(hn::ConvertTo(intTag, within(u, m_size.width)), hn::ConvertTo(intTag, within(v, m_size.height)));
    }

    HWY_INLINE Pixels blended(Floats u, Floats v) const
    {
        const Floats x = within(hn::Sub(u, all(0.5f)), m_size.width);
        const Floats y = within(hn::Sub(v, all(0.5f)), m_size.height);
        const Ints left = hn::ConvertTo(intTag, x);
        const Ints top = hn::ConvertTo(intTag, y);
        const Ints right = following(left, m_size.width);
        const Ints bottom = following(top, m_size.height);
        const Words across = factorOf(hn::Sub(x, hn::ConvertTo(floatTag, left)));
        const Words down = factorOf(hn::Sub(y, hn::ConvertTo(floatTag, top)));
        return mixed(mixed(fetched(left, top), fetched(right, top), across),
                     mixed(fetched(left, bottom), fetched(right, bottom), across), down);
    }

    const Pixel* m_texels;
    int m_stride;
    Size m_size;
    Affine m_toTexel;
    float m_stepU;
    float m_stepV;
    float m_startU = 0;
    float m_startV = 0;
    Pixel m_color;
    bool m_isCrisp;
    bool m_readsRows;
};

HWY_INLINE Pixels litBy(const Band* lightMap, Pixels source, int x, int y)
{
    return lightMap ? multiplied(source, hn::LoadU(pixelTag, lightMap->row(y) + x)) : source;
}

/// The pixels that lie inside some straight sides.
class Window {
public:
    /// Keeps those for which `dot(slope, pixel) + offset` is positive.
    void keep(Vec2 slope, double offset)
    {
        constexpr double least = 1e-30; // a level side then crosses each row far to its left or right
        const double across = std::abs(slope.x) < least ? least : slope.x;
        m_sides[m_count++] = {-offset / across, -slope.y / across, across > 0};
    }

    /// Narrows a run of pixels in row `y`.
    HWY_INLINE void narrow(int y, int& first, int& end) const
    {
        for (int index = 0; index < m_count; ++index) {
            const Side& side = m_sides[index];
            const int crossing = int(std::clamp<double>(side.x + side.perRow * y + 1, first, end));
            (side.isLeft ? first : end) = crossing;
        }
    }

private:
    struct Side {
        double x; // in row 0
        double perRow;
        bool isLeft;
    };

    std::array<Side, 6> m_sides;
    int m_count = 0;
};

/// How much of a pixel lies on a picture that is `count` texels long.
HWY_INLINE Floats fractionOn(Floats place, float count, float pixelsPerTexel)
{
    const Floats depth = hn::MulAdd(hn::Min(place, hn::Sub(all(count), place)), all(pixelsPerTexel), all(0.5f));
    return hn::Min(hn::Max(depth, all(0)), all(std::min(count * pixelsPerTexel, 1.0f)));
}

HWY_FLATTEN void drawDecal(const Band& target, const Band* lightMap, const Decal& decal, Vec2 shift)
{
    const Band band = target; // the compiler cannot tell that stores to pixels leave `target` alone
    const Band* light = decal.brush.isLit ? lightMap : nullptr;
    const bool hasSoftEdges = decal.hasSoftEdges;
    Sampler<false> sampler(decal.brush, shift);
    const Affine& toTexel = sampler.toTexel();
    const Vec2 size = extentOf(decal.brush.texels.size());
    const Vec2 slopeU{toTexel.x.x, toTexel.y.x};
    const Vec2 slopeV{toTexel.x.y, toTexel.y.y};
    const Vec2 fringe = hasSoftEdges ? Vec2{length(slopeU), length(slopeV)} / 2 : Vec2(); // half a pixel, in texels
    const float perU = hasSoftEdges ? float(0.5 / fringe.x) : 0;
    const float perV = hasSoftEdges ? float(0.5 / fringe.y) : 0;

    Window window;
    if (slopeU.x * slopeU.y != 0 || slopeV.x * slopeV.y != 0) { // or else its box is all of it
        window.keep(slopeU, toTexel.origin.x + fringe.x);
        window.keep(-slopeU, size.x - toTexel.origin.x + fringe.x);
        window.keep(slopeV, toTexel.origin.y + fringe.y);
        window.keep(-slopeV, size.y - toTexel.origin.y + fringe.y);
    }
    if (decal.cuts) {
        for (const Decal::Cut& cut : *decal.cuts)
            window.keep(cut.inwards, dot(cut.inwards, judgedAt - shift - cut.point));
    }

    const Vec2 from = decal.box.min + shift - judgedAt;
    const Vec2 to = decal.box.max + shift - judgedAt;
    const auto after = [](double place, int least, int most) {
        return int(std::clamp<double>(place + 1, least, most));
    };
    const int left = after(from.x, 0, band.width);
    const int right = after(to.x, left, band.width);
    const int bottom = after(to.y, band.top, band.bottom);
    for (int y = after(from.y, band.top, band.bottom); y < bottom; ++y) {
        int first = left;
        int end = right;
        window.narrow(y, first, end);
        sampler.startAt(first, y);
        for (int x = first; x < end; x += laneCount()) {
            const Floats u = sampler.uAfter(x - first);
            const Floats v = sampler.vAfter(x - first);
            Pixels source = sampler.at(u, v);
            if (hasSoftEdges) {
                source = scaled(
                    source, factorOf(hn::Mul(fractionOn(u, float(size.x), perU), fractionOn(v, float(size.y), perV))));
            }
            const auto isInside = hn::RebindMask(pixelTag, hn::Lt(laneNumbers(), hn::Set(intTag, end - x)));
            blendInto(band.row(y) + x, hn::IfThenElseZero(isInside, litBy(light, source, x, y)));
        }
    }
}

HWY_FLATTEN void textureCovered(const Band& band, const Band* lightMap, Coverage& coverage, const Brush& brush)
{
    const Band* light = brush.isLit ? lightMap : nullptr;
    Sampler<true> sampler(brush, {});
    forEachCovered(band, coverage, [&](int y) HWY_ATTR {
        sampler.startAt(0, y);
        return [&, y, row = band.row(y)](int x, Floats fractions) HWY_ATTR {
            const Pixels source = sampler.at(sampler.uAfter(x), sampler.vAfter(x));
            blendInto(row + x, scaled(litBy(light, source, x, y), factorOf(fractions)));
        };
    });
}

HWY_FLATTEN void lightenCovered(const Band& band, Coverage& coverage, const Brush& brush)
{
    Sampler<false> sampler(brush, {});
    forEachCovered(band, coverage, [&](int y) HWY_ATTR {
        sampler.startAt(0, y);
        return [&, row = band.row(y)](int x, Floats fractions) HWY_ATTR {
            const Pixels source = sampler.at(sampler.uAfter(x), sampler.vAfter(x));
            const Pixels ground = hn::LoadU(pixelTag, row + x);
            hn::StoreU(darker(added(ground, scaled(source, factorOf(fractions))), lighter(ground, source)), pixelTag,
                       row + x);
        };
    });
}

} // namespace gloam::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace gloam {

HWY_EXPORT(drawDecal);
HWY_EXPORT(textureCovered);
HWY_EXPORT(lightenCovered);

void drawDecal(const Band& band, const Band* lightMap, const Decal& decal, Vec2 shift)
{
    HWY_DYNAMIC_DISPATCH(drawDecal)(band, lightMap, decal, shift);
}

void textureCovered(const Band& band, const Band* lightMap, Coverage& coverage, const Brush& brush)
{
    HWY_DYNAMIC_DISPATCH(textureCovered)(band, lightMap, coverage, brush);
}

void lightenCovered(const Band& band, Coverage& coverage, const Brush& brush)
{
    HWY_DYNAMIC_DISPATCH(lightenCovered)(band, coverage, brush);
}

Image imageOf(const Decal& decal, Size size)
{
    return imageByBands(size, [&](const Band& band) {
        fillBand(band, clearPixel);
        drawDecal(band, nullptr, decal);
    });
}

} // namespace gloam
#endif
