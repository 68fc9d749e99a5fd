#include "core/barrage/bullet_kernels.h"

#include "core/base/angles.h"
#include "core/base/assertion.h"
#include "core/base/limits.h"

#include <bit>
#include <cstring>
#include <numbers>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/barrage/bullet_kernels.cpp"
#include <hwy/foreach_target.h>
// Comes after foreach_target.h, which compiles the rest of this file once for each instruction set.
#include <hwy/highway.h>

// No MulAdd in this file: it is fused on some instruction sets and not on others.
HWY_BEFORE_NAMESPACE();
namespace gloam::script::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

constexpr hn::ScalableTag<float> floats;
constexpr hn::ScalableTag<std::int32_t> ints;
constexpr hn::CappedTag<float, TweenLanes::lanes> tweenFloats;
constexpr hn::CappedTag<std::int32_t, TweenLanes::lanes> tweenInts;
using Floats = hn::Vec<decltype(floats)>;
using GlideFloats = hn::Vec<decltype(tweenFloats)>;

/// For each byte, the positions of its set bits. Highway 1.0's Compress copies such a table on every use under AVX2.
constexpr auto setBitsOf = [] {
    std::array<std::array<std::int32_t, 8>, 256> table{};
    for (unsigned byte = 0; byte < table.size(); ++byte) {
        for (unsigned left = byte, found = 0; left != 0; left &= left - 1)
            table[byte][found++] = std::countr_zero(left);
    }
    return table;
}();
constexpr hn::CappedTag<std::int32_t, 8> byteInts; // a lane for each bit of a byte, or fewer

HWY_INLINE auto cellAlong(Floats place, double origin, float cellsPerPixel, int cells)
{
    const Floats cell = hn::Mul(hn::Sub(place, hn::Set(floats, float(origin))), hn::Set(floats, cellsPerPixel));
    return hn::ConvertTo(ints, hn::Min(hn::Max(cell, hn::Zero(floats)), hn::Set(floats, float(cells - 1))));
}

/// Looks up the clearance at the middle of each move, for whole vectors of bullets. Plain loads beat a gather here.
HWY_INLINE void lookUpRoom(const Bullets& bullets, int begin, int end, const Clearance& grid, std::uint8_t* steps)
{
    const auto middleOf = [](const float* place, const float* velocity) HWY_ATTR {
        return hn::Add(hn::LoadU(floats, place), hn::Mul(hn::LoadU(floats, velocity), hn::Set(floats, 0.5F)));
    };
    const int lanes = int(hn::Lanes(floats));
    std::array<std::int32_t, Shortlist::batch> cells;
    int count = 0;
    for (int first = begin; first + lanes <= end; first += lanes, count += lanes) {
        const auto row =
            cellAlong(middleOf(&bullets.y[first], &bullets.vy[first]), grid.origin.y, grid.cellsPerPixel, grid.rows);
        const auto column =
            cellAlong(middleOf(&bullets.x[first], &bullets.vx[first]), grid.origin.x, grid.cellsPerPixel, grid.columns);
        hn::StoreU(hn::Add(hn::Mul(row, hn::Set(ints, grid.columns)), column), ints, &cells[count]);
    }
    const std::uint8_t* const room = grid.cells.data();
    HWY_UNROLL(8)
    for (int k = 0; k < count; ++k)
        steps[k] = room[cells[k]];
}

/// Judges a move by the room round its middle, from which it reaches only half as far.
HWY_INLINE auto mayMeetWall(const std::uint8_t* steps, Floats vx, Floats vy)
{
    constexpr float rounding = 0.02F; // of a place in the largest arena
    constexpr hn::Rebind<std::uint8_t, decltype(ints)> bytes;
    const Floats stepCount = hn::ConvertTo(floats, hn::PromoteTo(ints, hn::LoadU(bytes, steps)));
    const Floats room =
        hn::Sub(hn::Mul(stepCount, hn::Set(floats, Clearance::pixelsPerStep)), hn::Set(floats, rounding));
    const Floats squaredReach = hn::Mul(hn::Add(hn::Mul(vx, vx), hn::Mul(vy, vy)), hn::Set(floats, 0.25F));
    return hn::Gt(squaredReach, hn::Mul(room, hn::Abs(room)));
}

HWY_INLINE auto isOutside(Floats place, double low, double high)
{
    return hn::Or(hn::Lt(place, hn::Set(floats, float(low))), hn::Gt(place, hn::Set(floats, float(high))));
}

/// Appends the bullets of the `chosen` lanes, counted from `first`, and returns the list's new end.
HWY_INLINE int* listLanes(hn::Mask<decltype(floats)> chosen, int first, int* end)
{
    std::array<std::uint8_t, (hn::MaxLanes(floats) + 63) / 64 * 8> bits;
    hn::StoreMaskBits(floats, chosen, bits.data());
    for (int lane = 0; lane < int(hn::Lanes(floats)); lane += 8) {
        const std::uint8_t byte = bits[lane / 8];
        hn::StoreU(hn::Add(hn::LoadU(byteInts, setBitsOf[byte].data()), hn::Set(byteInts, first + lane)), byteInts,
                   end);
        end += hwy::PopCount(byte);
    }
    return end;
}

void moveClearBullets(BulletPool& pool, int begin, int end, const FlightBounds& given, Shortlist& nearWalls,
                      Shortlist& nearMovers, Shortlist& doubtful)
{
    GLOAM_ASSERT(end - begin <= Shortlist::batch);
    const FlightBounds bounds = given; // a copy, which the stores below cannot alias
    const int lanes = int(hn::Lanes(floats));
    // As many are left over as with 512-bit vectors, so that the lists, and the work that they count, are the same.
    const int tail = end - (end - begin) % std::max(lanes, 16);
    std::array<std::uint8_t, Shortlist::batch> steps;
    if (bounds.clearance)
        lookUpRoom(pool, begin, tail, *bounds.clearance, steps.data());
    std::array<std::uint8_t, Shortlist::batch> stepsToMover;
    if (bounds.moverClearance)
        lookUpRoom(pool, begin, tail, *bounds.moverClearance, stepsToMover.data());
    int* nearWallsEnd = nearWalls.room.data();
    int* nearMoversEnd = nearMovers.room.data();
    int* doubtfulEnd = doubtful.room.data();
    int first = begin;
    for (; first < tail; first += lanes) {
        const Floats x = hn::LoadU(floats, &pool.x[first]);
        const Floats y = hn::LoadU(floats, &pool.y[first]);
        const Floats vx = hn::LoadU(floats, &pool.vx[first]);
        const Floats vy = hn::LoadU(floats, &pool.vy[first]);
        const Floats nextX = hn::Add(x, vx);
        const Floats nextY = hn::Add(y, vy);
        const Floats reach = hn::Add(hn::LoadU(floats, &pool.radius[first]), hn::Set(floats, bounds.playerReach));
        const Floats apart = hn::Max(hn::Abs(hn::Sub(x, hn::Set(floats, float(bounds.player.x)))),
                                     hn::Abs(hn::Sub(y, hn::Set(floats, float(bounds.player.y)))));
        auto inDoubt = hn::Lt(apart, hn::Add(hn::Add(reach, hn::Abs(vx)), hn::Abs(vy)));
        inDoubt = hn::Or(inDoubt, isOutside(nextX, bounds.arena.min.x, bounds.arena.max.x));
        inDoubt = hn::Or(inDoubt, isOutside(nextY, bounds.arena.min.y, bounds.arena.max.y));
        const auto isExpired = hn::Lt(hn::LoadU(ints, &pool.expiry[first]), hn::Set(ints, bounds.tick + 1));
        inDoubt = hn::Or(inDoubt, hn::RebindMask(floats, isExpired));
        const auto isNear = [&](const auto& room) HWY_ATTR {
            const auto meetsWalls =
                hn::Gt(hn::LoadU(ints, &pool.bounces[first]), hn::Set(ints, BulletPool::passesWalls));
            return hn::And(hn::RebindMask(floats, meetsWalls), mayMeetWall(&room[first - begin], vx, vy));
        };
        if (!hn::AllFalse(floats, inDoubt))
            doubtfulEnd = listLanes(inDoubt, first, doubtfulEnd);
        if (bounds.moverClearance) {
            const auto isNearMover = isNear(stepsToMover);
            nearMoversEnd = listLanes(hn::AndNot(inDoubt, isNearMover), first, nearMoversEnd);
            inDoubt = hn::Or(inDoubt, isNearMover);
        }
        if (bounds.clearance) {
            const auto isNearWall = isNear(steps);
            nearWallsEnd = listLanes(hn::AndNot(inDoubt, isNearWall), first, nearWallsEnd);
            inDoubt = hn::Or(inDoubt, isNearWall);
        }
        hn::StoreU(hn::IfThenElse(inDoubt, x, nextX), floats, &pool.x[first]);
        hn::StoreU(hn::IfThenElse(inDoubt, y, nextY), floats, &pool.y[first]);
    }
    for (; first < end; ++first)
        *doubtfulEnd++ = first;
    nearWalls.count = int(nearWallsEnd - nearWalls.room.data());
    nearMovers.count = int(nearMoversEnd - nearMovers.room.data());
    doubtful.count = int(doubtfulEnd - doubtful.room.data());
}

/// Stream compaction: each vector is shuffled so that its kept lanes come first, and is stored whole. Writing never
/// gets ahead of reading, so the spare lanes fall only on values that have been read.
void closeGaps(std::span<void* const> columns, int size, std::span<const int> gone)
{
    const auto lanes = unsigned(hn::Lanes(byteInts));
    const int start = std::ranges::min(gone);
    const auto count = unsigned(size - start);
    std::vector<std::uint8_t> keptBits(count / 8 + 1, 0xff); // counted from `start`
    for (const int index : gone)
        keptBits[unsigned(index - start) / 8] ^= 1U << unsigned(index - start) % 8;
    const auto keptFrom = [bits = keptBits.data()](unsigned index) { return unsigned(bits[index / 8]) >> index % 8; };

    for (void* const column : columns) {
        std::int32_t* write = static_cast<std::int32_t*>(column) + start;
        const std::int32_t* const values = write;
        unsigned read = 0;
        for (; read + lanes <= count; read += lanes) {
            const unsigned kept = keptFrom(read) & ((1U << lanes) - 1);
            const auto order = hn::SetTableIndices(byteInts, setBitsOf[kept].data());
            hn::StoreU(hn::TableLookupLanes(hn::LoadU(byteInts, values + read), order), byteInts, write);
            write += hwy::PopCount(kept);
        }
        for (; read < count; write += keptFrom(read++) & 1)
            std::memmove(write, values + read, sizeof(*write));
        GLOAM_ASSERT(write == values + count - gone.size()); // no index came twice
    }
}

HWY_INLINE GlideFloats splat(float value)
{
    return hn::Set(tweenFloats, value);
}

/// 1 - x²/a (1 - x²/b (1 - x²/c (1 - x²/d)))
HWY_INLINE GlideFloats nestedSeries(GlideFloats squared, float a, float b, float c, float d)
{
    const auto nest = [&squared](float divisor, GlideFloats inner)
                          HWY_ATTR { return hn::Sub(splat(1), hn::Mul(hn::Mul(squared, splat(1 / divisor)), inner)); };
    return nest(a, nest(b, nest(c, nest(d, splat(1)))));
}

/// As heading() in angles.h, to the precision of a float. `degrees` is from 0 to 360.
HWY_INLINE void headings(GlideFloats degrees, GlideFloats& x, GlideFloats& y)
{
    const GlideFloats quarter = hn::Round(hn::Mul(degrees, splat(1.0F / 90)));
    const GlideFloats rest =
        hn::Mul(hn::Sub(degrees, hn::Mul(quarter, splat(90))), splat(std::numbers::pi_v<float> / 180));
    const GlideFloats cosine = nestedSeries(hn::Mul(rest, rest), 2, 12, 30, 56);
    const GlideFloats sine = hn::Mul(rest, nestedSeries(hn::Mul(rest, rest), 6, 20, 42, 72));
    // The cosine and the sine of the whole quarters: 1 0 -1 0 1, and 0 1 0 -1 0.
    const GlideFloats along = hn::Sub(hn::Abs(hn::Sub(splat(2), quarter)), splat(1));
    const GlideFloats across = hn::Mul(hn::Sub(splat(2), quarter), hn::Sub(splat(1), hn::Abs(along)));
    x = hn::Sub(hn::Mul(cosine, along), hn::Mul(sine, across));
    y = hn::Add(hn::Mul(sine, along), hn::Mul(cosine, across));
}

/// Whether the lanes own a row of bullets in order, as those fired together do. Then one load or store serves them all.
HWY_INLINE bool ownsARow(const TweenLanes& tweenLanes)
{
    int strays = tweenLanes.owner[0] < 0 ? 1 : 0;
    for (int lane = 0; lane < TweenLanes::lanes; ++lane)
        strays |= tweenLanes.owner[lane] - lane - tweenLanes.owner[0];
    return strays == 0;
}

struct Steered {
    std::array<float, TweenLanes::lanes> vx;
    std::array<float, TweenLanes::lanes> vy;
    std::array<float, TweenLanes::lanes> facing;
    std::uint32_t askew = 0; // lanes that do not move the way they point
};

HWY_INLINE void steerLanes(const TweenLanes& tweenLanes, int first, int tick, Steered& out)
{
    const GlideFloats elapsed =
        hn::ConvertTo(tweenFloats, hn::Sub(hn::Set(tweenInts, tick), hn::LoadU(tweenInts, &tweenLanes.since[first])));
    const auto now = [&](Channel channel, float limit) HWY_ATTR {
        const GlideFloats start = hn::LoadU(tweenFloats, &tweenLanes.start[int(channel)][first]);
        const GlideFloats rate = hn::LoadU(tweenFloats, &tweenLanes.rate[int(channel)][first]);
        return hn::Min(hn::Max(hn::Add(start, hn::Mul(rate, elapsed)), splat(-limit)), splat(limit));
    };
    const GlideFloats direction = now(Channel::Direction, 1e7F);
    const GlideFloats turns = hn::Floor(hn::Mul(direction, splat(1.0F / 360)));
    const GlideFloats facing = hn::Min(hn::Abs(hn::Sub(direction, hn::Mul(turns, splat(360)))), splat(360));
    const GlideFloats speed = now(Channel::Speed, limits::speed);
    const GlideFloats driftX = now(Channel::DriftX, limits::speed);
    const GlideFloats driftY = now(Channel::DriftY, limits::speed);
    GlideFloats x;
    GlideFloats y;
    headings(facing, x, y);
    hn::StoreU(hn::Add(hn::Mul(x, speed), driftX), tweenFloats, &out.vx[first]);
    hn::StoreU(hn::Add(hn::Mul(y, speed), driftY), tweenFloats, &out.vy[first]);
    hn::StoreU(facing, tweenFloats, &out.facing[first]);
    const auto drifts = hn::Gt(hn::Add(hn::Abs(driftX), hn::Abs(driftY)), splat(0));
    std::array<std::uint8_t, 8> bits{};
    hn::StoreMaskBits(tweenFloats, hn::Or(hn::Lt(speed, splat(0)), drifts), bits.data());
    out.askew |= std::uint32_t(bits[0] | bits[1] << 8) << first;
}

void steerBullets(BulletPool& pool, std::span<TweenLanes> all, int tick)
{
    for (TweenLanes& tweenLanes : all) {
        const std::uint32_t wanted = tweenLanes.due | tweenLanes.tweening;
        if (wanted == 0)
            continue;
        tweenLanes.due = 0;
        Steered steered;
        for (int first = 0; first < TweenLanes::lanes; first += int(hn::Lanes(tweenFloats)))
            steerLanes(tweenLanes, first, tick, steered);
        const auto handOver = [&](int lane, std::size_t count) HWY_ATTR {
            const int bullet = tweenLanes.owner[lane];
            std::memcpy(&pool.vx[bullet], &steered.vx[lane], count * sizeof(float));
            std::memcpy(&pool.vy[bullet], &steered.vy[lane], count * sizeof(float));
            std::memcpy(&pool.facing[bullet], &steered.facing[lane], count * sizeof(float));
        };
        if (wanted == (1U << TweenLanes::lanes) - 1 && ownsARow(tweenLanes)) {
            handOver(0, TweenLanes::lanes);
        } else {
            for (std::uint32_t left = wanted; left != 0; left &= left - 1)
                handOver(std::countr_zero(left), 1);
        }
        for (std::uint32_t left = wanted & steered.askew; left != 0; left &= left - 1) {
            const int bullet = tweenLanes.owner[std::countr_zero(left)];
            if (isDirectional(pool.look[bullet].style))
                pool.facing[bullet] = float(wrapDegrees(angleOf(pool.velocity(bullet))));
        }
    }
}

void carryBullets(BulletPool& pool, int first, int count, const Carriage& carriage)
{
    const Vec2 axis = heading(carriage.turn);
    const auto turn = float(wrapDegrees(carriage.turn));
    const auto carry = [&](auto tag, int at) HWY_ATTR {
        const auto all = [tag](double value) HWY_ATTR { return hn::Set(tag, float(value)); };
        const auto load = [tag, at](const std::vector<float>& column) HWY_ATTR { return hn::LoadU(tag, &column[at]); };
        // The cosine less 1 keeps its digits in a slow turn, where the cosine would not.
        const auto shrink = all(axis.x - 1);
        const auto sine = all(axis.y);
        // How far the turn moves a point.
        const auto swingX = [&](auto x, auto y) HWY_ATTR { return hn::Sub(hn::Mul(x, shrink), hn::Mul(y, sine)); };
        const auto swingY = [&](auto x, auto y) HWY_ATTR { return hn::Add(hn::Mul(x, sine), hn::Mul(y, shrink)); };
        const auto ownX = hn::Add(load(pool.ownVx), swingX(load(pool.ownVx), load(pool.ownVy)));
        const auto ownY = hn::Add(load(pool.ownVy), swingY(load(pool.ownVx), load(pool.ownVy)));
        const auto armX = hn::Sub(load(pool.x), all(carriage.from.x));
        const auto armY = hn::Sub(load(pool.y), all(carriage.from.y));
        const auto facing = hn::Add(load(pool.facing), all(turn));
        hn::StoreU(ownX, tag, &pool.ownVx[at]);
        hn::StoreU(ownY, tag, &pool.ownVy[at]);
        hn::StoreU(hn::Add(hn::Add(ownX, all(carriage.move.x)), swingX(armX, armY)), tag, &pool.vx[at]);
        hn::StoreU(hn::Add(hn::Add(ownY, all(carriage.move.y)), swingY(armX, armY)), tag, &pool.vy[at]);
        hn::StoreU(hn::Sub(facing, hn::IfThenElseZero(hn::Gt(facing, all(360)), all(360))), tag, &pool.facing[at]);
    };
    const int end = first + count;
    const auto carryBy = [&](auto tag) HWY_ATTR {
        for (const int lanes = int(hn::Lanes(tag)); first + lanes <= end; first += lanes)
            carry(tag, first);
    };
    carryBy(floats);
    carryBy(hn::CappedTag<float, 4>());
    carryBy(hn::CappedTag<float, 1>());
}

/// As angleOf() in angles.h, to the precision of a float.
HWY_INLINE GlideFloats anglesOf(GlideFloats x, GlideFloats y)
{
    const GlideFloats run = hn::Max(hn::Max(hn::Abs(x), hn::Abs(y)), splat(1e-30F));
    const GlideFloats rise = hn::Min(hn::Abs(x), hn::Abs(y));
    // Measured from the nearer of 0 and 45 degrees, where the series is short.
    const auto isSteep = hn::Gt(rise, hn::Mul(run, splat(std::numbers::sqrt2_v<float> - 1)));
    const GlideFloats rest =
        hn::Div(hn::IfThenElse(isSteep, hn::Sub(rise, run), rise), hn::IfThenElse(isSteep, hn::Add(rise, run), run));
    GlideFloats series = splat(0);
    HWY_UNROLL(8)
    for (int power = 15; power > 0; power -= 2)
        series = hn::Sub(splat(180 / std::numbers::pi_v<float> / float(power)), hn::Mul(hn::Mul(rest, rest), series));
    const GlideFloats octant = hn::Add(hn::IfThenElseZero(isSteep, splat(45)), hn::Mul(rest, series));
    const GlideFloats acute = hn::IfThenElse(hn::Gt(hn::Abs(y), hn::Abs(x)), hn::Sub(splat(90), octant), octant);
    return hn::CopySign(hn::IfThenElse(hn::Lt(x, splat(0)), hn::Sub(splat(180), acute), acute), y);
}

void measureAngles(const Bullets& bullets, const TweenLanes& tweenLanes, Vec2 target,
                   std::span<float, TweenLanes::lanes> angles)
{
    const bool isRow = ownsARow(tweenLanes) && tweenLanes.owner.back() < bullets.size();
    for (int first = 0; first < TweenLanes::lanes; first += int(hn::Lanes(tweenFloats))) {
        const auto owners = hn::Clamp(hn::LoadU(tweenInts, &tweenLanes.owner[first]), hn::Zero(tweenInts),
                                      hn::Set(tweenInts, bullets.size() - 1));
        const auto ownersIn = [&](const std::vector<float>& column) HWY_ATTR {
            return isRow ? hn::LoadU(tweenFloats, &column[tweenLanes.owner[first]])
                         : hn::GatherIndex(tweenFloats, column.data(), owners);
        };
        const GlideFloats x = hn::Sub(splat(float(target.x)), ownersIn(bullets.x));
        const GlideFloats y = hn::Sub(splat(float(target.y)), ownersIn(bullets.y));
        hn::StoreU(anglesOf(x, y), tweenFloats, &angles[first]);
    }
}

} // namespace gloam::script::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace gloam::script {

HWY_EXPORT(moveClearBullets);
HWY_EXPORT(closeGaps);
HWY_EXPORT(steerBullets);
HWY_EXPORT(carryBullets);
HWY_EXPORT(measureAngles);

void moveClearBullets(BulletPool& pool, int begin, int end, const FlightBounds& bounds, Shortlist& nearWalls,
                      Shortlist& nearMovers, Shortlist& doubtful)
{
    HWY_DYNAMIC_DISPATCH(moveClearBullets)(pool, begin, end, bounds, nearWalls, nearMovers, doubtful);
}

void closeGaps(std::span<void* const> columns, int size, std::span<const int> gone)
{
    HWY_DYNAMIC_DISPATCH(closeGaps)(columns, size, gone);
}

void steerBullets(BulletPool& pool, std::span<TweenLanes> all, int tick)
{
    HWY_DYNAMIC_DISPATCH(steerBullets)(pool, all, tick);
}

void carryBullets(BulletPool& pool, int first, int count, const Carriage& carriage)
{
    HWY_DYNAMIC_DISPATCH(carryBullets)(pool, first, count, carriage);
}

void measureAngles(const Bullets& bullets, const TweenLanes& tweenLanes, Vec2 target,
                   std::span<float, TweenLanes::lanes> angles)
{
    HWY_DYNAMIC_DISPATCH(measureAngles)(bullets, tweenLanes, target, angles);
}

} // namespace gloam::script
#endif
