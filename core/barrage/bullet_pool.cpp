#include "core/barrage/bullet_pool.h"

#include "core/barrage/bullet_kernels.h"
#include "core/base/assertion.h"
#include "core/base/random.h"

#include <bit>
#include <tuple>

namespace gloam::script {
namespace {

template <class Pool, class Visit> void forEachColumn(Pool& pool, Visit visit)
{
    std::apply([&](auto&... columns) { (visit(columns), ...); },
               std::tie(pool.x, pool.y, pool.vx, pool.vy, pool.facing, pool.radius, pool.look, pool.expiry,
                        pool.bounces, pool.script, pool.tag));
    if (!pool.ownVx.empty()) {
        visit(pool.ownVx);
        visit(pool.ownVy);
    }
}

template <class First, class Second> std::uint64_t packed(First first, Second second)
{
    return std::uint64_t{std::bit_cast<std::uint32_t>(first)} << 32 | std::bit_cast<std::uint32_t>(second);
}

} // namespace

void BulletPool::add(const Newborn& bullet)
{
    y.push_back(float(bullet.at.y));
    vx.push_back(float(bullet.velocity.x));
    vy.push_back(float(bullet.velocity.y));
    facing.push_back(bullet.facing);
    radius.push_back(bullet.radius);
    look.push_back(bullet.look);
    expiry.push_back(bullet.expiry);
    bounces.push_back(bullet.bounces);
    script.push_back(bullet.script);
    tag.push_back(bullet.tag);
    if (bullet.tag.isAttached || !ownVx.empty()) {
        ownVx.resize(vx.size(), vx.back());
        ownVy.resize(vy.size(), vy.back());
    }
    x.push_back(float(bullet.at.x)); // last, as it gives the size: if memory runs out, no half bullet is drawn
}

void BulletPool::remove(std::span<const int> gone)
{
    GLOAM_ASSERT(!gone.empty());
    std::array<void*, 16> columns{};
    std::size_t columnCount = 0;
    forEachColumn(*this, [&](auto& column) {
        static_assert(sizeof(column[0]) == sizeof(std::uint32_t));
        GLOAM_ASSERT(column.size() == x.size());
        columns.at(columnCount++) = column.data();
    });
    const int kept = size() - int(gone.size());
    closeGaps(std::span(columns).first(columnCount), size(), gone);
    forEachColumn(*this, [kept](auto& column) { column.resize(kept); });
}

std::uint64_t BulletPool::hash() const
{
    std::uint64_t sum = 0;
    for (int index = 0; index < size(); ++index) {
        std::uint64_t mixed = scramble(packed(x[index], y[index]));
        mixed = scramble(mixed ^ packed(vx[index], vy[index]));
        mixed = scramble(mixed ^ packed(radius[index], int(look[index].isWarning) + 2 * int(look[index].isHarmless)));
        sum += scramble(mixed ^ packed(expiry[index], bounces[index]));
    }
    return sum;
}

std::size_t BulletPool::bytes() const
{
    std::size_t total = 0;
    forEachColumn(*this, [&](const auto& column) { total += std::span(column).size_bytes(); });
    return total;
}

} // namespace gloam::script
