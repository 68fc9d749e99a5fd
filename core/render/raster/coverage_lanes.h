// Walks over what a Coverage covers, a vector of pixels at a time, for the kernel files.
// Highway includes it again for each instruction set, hence the toggle in place of `#pragma once`.
#if defined(GLOAM_COVERAGE_LANES) == defined(HWY_TARGET_TOGGLE)
#ifdef GLOAM_COVERAGE_LANES
#undef GLOAM_COVERAGE_LANES
#else
#define GLOAM_COVERAGE_LANES
#endif

#include "core/render/raster/coverage.h"
#include "core/render/raster/pixel_lanes.h"

HWY_BEFORE_NAMESPACE();
namespace gloam::HWY_NAMESPACE {

/// Lane k becomes the sum of lanes 0 to k.
template <int Shift = 1> HWY_INLINE Floats runningSum(Floats values)
{
    if constexpr (Shift >= hn::MaxLanes(floatTag)) {
        return values;
    } else {
        const auto earlier =
            hn::IndicesFromVec(floatTag, hn::Max(hn::Sub(laneNumbers(), hn::Set(intTag, Shift)), hn::Zero(intTag)));
        static constexpr auto hasOne = [] {
            std::array<float, Band::margin> lanes{};
            std::fill(lanes.begin() + Shift, lanes.end(), 1.0f);
            return lanes;
        }();
        return runningSum<Shift * 2>(
            hn::MulAdd(hn::TableLookupLanes(values, earlier), hn::LoadU(floatTag, hasOne.data()), values));
    }
}

HWY_INLINE Floats fractionsOf(Floats covered)
{
    return hn::Min(hn::Abs(covered), all(1));
}

HWY_INLINE bool showsAny(Floats fractions)
{
    return !hn::AllFalse(floatTag, hn::Gt(fractions, all(1.0f / 1024)));
}

/// Calls `painterOf(y)(x, fractions)` for each vector of pixels of which any is covered, and clears the cells.
template <class PainterOf> HWY_INLINE void forEachCovered(const Band& band, Coverage& coverage, PainterOf painterOf)
{
    const auto lastLane = hn::IndicesFromVec(floatTag, hn::Set(intTag, laneCount() - 1));
    for (int y = band.top; y < band.bottom; ++y) {
        const auto [first, last] = coverage.span(y - band.top);
        float* cells = coverage.cells(y - band.top);
        const auto paint = painterOf(y);
        Floats before = all(0);
        Floats fractions = all(0);
        bool isCovered = false;
        for (int x = first / laneCount() * laneCount(); x <= last; x += laneCount()) {
            if (const Floats changes = hn::LoadU(floatTag, cells + x);
                !hn::AllTrue(floatTag, hn::Eq(changes, all(0)))) {
                hn::StoreU(all(0), floatTag, cells + x);
                const Floats covered = hn::Add(before, runningSum(changes));
                if (const Floats edge = fractionsOf(covered); showsAny(edge))
                    paint(x, edge);
                before = hn::TableLookupLanes(covered, lastLane);
                fractions = fractionsOf(before);
                isCovered = showsAny(fractions);
            } else if (isCovered) {
                paint(x, fractions);
            }
        }
    }
}

} // namespace gloam::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
