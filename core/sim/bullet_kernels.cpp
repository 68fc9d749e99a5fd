#include "core/sim/bullet_kernels.h"

#include "core/base/angles.h"
#include "core/base/limits.h"

#include <numbers>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/sim/bullet_kernels.cpp"
#include <hwy/foreach_target.h>
// Comes after foreach_target.h, which compiles the rest of this file once for each instruction set.
#include <hwy/highway.h>

// No MulAdd in this file: it is fused on some instruction sets and not on others.
HWY_BEFORE_NAMESPACE();
namespace gloam::script::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

constexpr hn::ScalableTag<float> floats;
constexpr hn::ScalableTag<std::int32_t> ints;
constexpr hn::ScalableTag<double> doubles;
using Floats = hn::Vec<decltype(floats)>;
using Doubles = hn::Vec<decltype(doubles)>;

HWY_INLINE auto cellAlong(Floats place, double origin, float cellsPerPixel, int cells)
{
    const Floats cell = (place - hn::Set(floats, float(origin))) * hn::Set(floats, cellsPerPixel);
    return hn::ConvertTo(ints, hn::Min(hn::Max(cell, hn::Zero(floats)), hn::Set(floats, float(cells - 1))));
}

HWY_INLINE auto mayMeetWall(const Clearance& grid, Floats x, Floats y, Floats vx, Floats vy)
{
    constexpr float rounding = 0.02F; // of a place in the largest arena
    const auto cell = cellAlong(y, grid.origin.y, grid.cellsPerPixel, grid.rows) * hn::Set(ints, grid.columns) +
                      cellAlong(x, grid.origin.x, grid.cellsPerPixel, grid.columns);
    const auto steps =
        hn::GatherOffset(ints, reinterpret_cast<const std::int32_t*>(grid.cells.data()), cell) & hn::Set(ints, 0xff);
    const Floats room =
        hn::ConvertTo(floats, steps) * hn::Set(floats, Clearance::pixelsPerStep) - hn::Set(floats, rounding);
    return vx * vx + vy * vy > room * hn::Abs(room);
}

HWY_INLINE auto isOutside(Floats place, double low, double high)
{
    return hn::Or(place<hn::Set(floats, float(low)), place> hn::Set(floats, float(high)));
}

int moveClearBullets(BulletPool& pool, int begin, int end, const Hazards& given, int* doubtful)
{
    const Hazards hazards = given; // a copy, which the stores below cannot alias
    const int lanes = int(hn::Lanes(floats));
    int count = 0;
    int first = begin;
    for (; first + lanes <= end; first += lanes) {
        const Floats x = hn::LoadU(floats, &pool.x[first]);
        const Floats y = hn::LoadU(floats, &pool.y[first]);
        const Floats vx = hn::LoadU(floats, &pool.vx[first]);
        const Floats vy = hn::LoadU(floats, &pool.vy[first]);
        const Floats reach = hn::LoadU(floats, &pool.radius[first]) + hn::Set(floats, hazards.playerReach);
        const Floats apart = hn::Max(hn::Abs(x - hn::Set(floats, float(hazards.player.x))),
                                     hn::Abs(y - hn::Set(floats, float(hazards.player.y))));
        auto inDoubt = apart < reach + hn::Abs(vx) + hn::Abs(vy);
        inDoubt = hn::Or(inDoubt, isOutside(x + vx, hazards.bounds.min.x, hazards.bounds.max.x));
        inDoubt = hn::Or(inDoubt, isOutside(y + vy, hazards.bounds.min.y, hazards.bounds.max.y));
        const auto isExpired = hn::LoadU(ints, &pool.expiry[first]) < hn::Set(ints, hazards.tick + 1);
        inDoubt = hn::Or(inDoubt, hn::RebindMask(floats, isExpired));
        if (hazards.clearance) {
            const auto meetsWalls = hn::LoadU(ints, &pool.bounces[first]) > hn::Set(ints, BulletPool::passesWalls);
            inDoubt = hn::Or(
                inDoubt, hn::And(hn::RebindMask(floats, meetsWalls), mayMeetWall(*hazards.clearance, x, y, vx, vy)));
        }
        hn::StoreU(hn::IfThenElse(inDoubt, x, x + vx), floats, &pool.x[first]);
        hn::StoreU(hn::IfThenElse(inDoubt, y, y + vy), floats, &pool.y[first]);
        if (!hn::AllFalse(floats, inDoubt)) {
            hn::StoreU(hn::Compress(hn::Iota(ints, first), hn::RebindMask(ints, inDoubt)), ints, doubtful + count);
            count += int(hn::CountTrue(floats, inDoubt));
        }
    }
    for (; first < end; ++first)
        doubtful[count++] = first;
    return count;
}

/// 1 - x²/d₁ (1 - x²/d₂ (...)), with the innermost divisor first.
HWY_INLINE Doubles nestedSeries(Doubles squared, std::array<double, 5> divisors)
{
    Doubles sum = hn::Set(doubles, 1);
    HWY_UNROLL(5)
    for (const double divisor : divisors)
        sum = hn::Set(doubles, 1) - squared * hn::Set(doubles, 1 / divisor) * sum;
    return sum;
}

/// As good as a float can hold, and exact at multiples of 90. `degrees` is from 0 to 360.
HWY_INLINE void headings(Doubles degrees, Doubles& x, Doubles& y)
{
    const Doubles quarter = hn::Round(degrees * hn::Set(doubles, 1.0 / 90));
    const Doubles rest = (degrees - quarter * hn::Set(doubles, 90)) * hn::Set(doubles, std::numbers::pi / 180);
    const Doubles cosine = nestedSeries(rest * rest, {90, 56, 30, 12, 2});
    const Doubles sine = rest * nestedSeries(rest * rest, {110, 72, 42, 20, 6});
    // The cosine and the sine of the whole quarters: 1 0 -1 0 1, and 0 1 0 -1 0.
    const Doubles fromHalf = hn::Set(doubles, 2) - quarter;
    const Doubles along = hn::Abs(fromHalf) - hn::Set(doubles, 1);
    const Doubles across = fromHalf * (hn::Set(doubles, 1) - hn::Abs(along));
    x = cosine * along - sine * across;
    y = sine * along + cosine * across;
}

void steerBullets(BulletPool& pool, Steering& steering)
{
    constexpr hn::Rebind<float, decltype(doubles)> narrow;
    const auto bounded = [](Doubles speed) HWY_ATTR {
        return hn::Min(hn::Max(speed, hn::Set(doubles, -limits::speed)), hn::Set(doubles, limits::speed));
    };
    std::array<float, Steering::capacity> vx;
    std::array<float, Steering::capacity> vy;
    std::array<float, Steering::capacity> facing;
    const int lanes = int(hn::Lanes(doubles));
    for (int spare = steering.count; spare % lanes != 0; ++spare)
        steering.direction[spare] = steering.speed[spare] = steering.driftX[spare] = steering.driftY[spare] = 0;
    for (int first = 0; first < steering.count; first += lanes) {
        const Doubles direction = hn::LoadU(doubles, &steering.direction[first]);
        const Doubles turns = hn::Floor(direction * hn::Set(doubles, 1.0 / 360));
        const Doubles wrapped = hn::Min(hn::Abs(direction - turns * hn::Set(doubles, 360)), hn::Set(doubles, 360));
        Doubles x;
        Doubles y;
        headings(wrapped, x, y);
        const Doubles speed = bounded(hn::LoadU(doubles, &steering.speed[first]));
        x = x * speed + bounded(hn::LoadU(doubles, &steering.driftX[first]));
        y = y * speed + bounded(hn::LoadU(doubles, &steering.driftY[first]));
        hn::StoreU(hn::DemoteTo(narrow, x), narrow, &vx[first]);
        hn::StoreU(hn::DemoteTo(narrow, y), narrow, &vy[first]);
        hn::StoreU(hn::DemoteTo(narrow, wrapped), narrow, &facing[first]);
    }
    for (int entry = 0; entry < steering.count; ++entry) {
        const int bullet = steering.bullet[entry];
        const bool goesAskew = steering.speed[entry] < 0 || steering.driftX[entry] != 0 || steering.driftY[entry] != 0;
        pool.vx[bullet] = vx[entry];
        pool.vy[bullet] = vy[entry];
        pool.facing[bullet] = goesAskew && isDirectional(pool.look[bullet].style)
                                  ? float(wrapDegrees(angleOf(pool.velocity(bullet))))
                                  : facing[entry];
    }
    steering.count = 0;
}

} // namespace gloam::script::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace gloam::script {

HWY_EXPORT(moveClearBullets);
HWY_EXPORT(steerBullets);

int moveClearBullets(BulletPool& pool, int begin, int end, const Hazards& hazards, int* doubtful)
{
    return HWY_DYNAMIC_DISPATCH(moveClearBullets)(pool, begin, end, hazards, doubtful);
}

void steerBullets(BulletPool& pool, Steering& steering)
{
    HWY_DYNAMIC_DISPATCH(steerBullets)(pool, steering);
}

} // namespace gloam::script
#endif
