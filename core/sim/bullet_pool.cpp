#include "core/sim/bullet_pool.h"

#include "core/base/random.h"

#include <bit>
#include <tuple>

namespace gloam::script {
namespace {

template <class Pool, class Visit> void forEachColumn(Pool& pool, Visit visit)
{
    std::apply([&](auto&... columns) { (visit(columns), ...); },
               std::tie(pool.x, pool.y, pool.vx, pool.vy, pool.facing, pool.radius, pool.look, pool.expiry,
                        pool.bounces, pool.script));
}

template <class First, class Second> std::uint64_t packed(First first, Second second)
{
    return std::uint64_t{std::bit_cast<std::uint32_t>(first)} << 32 | std::bit_cast<std::uint32_t>(second);
}

} // namespace

void BulletPool::add(const Newborn& bullet)
{
    x.push_back(float(bullet.at.x));
    y.push_back(float(bullet.at.y));
    vx.push_back(float(bullet.velocity.x));
    vy.push_back(float(bullet.velocity.y));
    facing.push_back(bullet.facing);
    radius.push_back(bullet.radius);
    look.push_back(bullet.look);
    expiry.push_back(bullet.expiry);
    bounces.push_back(bullet.bounces);
    script.push_back(bullet.script);
}

void BulletPool::remove(std::span<const int> gone)
{
    if (gone.empty())
        return;
    forEachColumn(*this, [gone](auto& column) {
        auto kept = column.begin() + gone.front();
        for (std::size_t next = 1; next <= gone.size(); ++next) {
            const auto runEnd = next < gone.size() ? column.begin() + gone[next] : column.end();
            kept = std::copy(column.begin() + gone[next - 1] + 1, runEnd, kept);
        }
        column.erase(kept, column.end());
    });
}

std::uint64_t BulletPool::hash() const
{
    std::uint64_t sum = 0;
    for (int index = 0; index < size(); ++index) {
        std::uint64_t mixed = scramble(packed(x[index], y[index]));
        mixed = scramble(mixed ^ packed(vx[index], vy[index]));
        mixed = scramble(mixed ^ packed(radius[index], int(look[index].isWarning)));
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
