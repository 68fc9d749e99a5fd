// A breadth-first search of whole states, a tick at a time. The simulation is deterministic and keysOf() is all that
// a player can do without a bomb, so a tick's Worlds are all that can be reached without a hit.
#include "core/authoring/solver/exhaustion.h"

#include "core/authoring/solver/combat.h"
#include "core/authoring/solver/moves.h"
#include "core/sim/lights.h"

#include <unordered_map>

namespace gloam {
namespace {

/// Each set of keys that can make a difference.
std::vector<Controls> keysOf(const Level& level)
{
    std::vector<Controls> moves(playerMoves.begin(), playerMoves.end());
    if (hasShot(level))
        moves.emplace_back(Control::Focus); // which a shot can read, even of a player who stands still
    std::vector<Controls> keys = moves;
    if (hasShot(level) || hasEnemyStep(level, StepKind::Say)) {
        for (const Controls move : moves)
            keys.push_back(move | Control::Fire);
    }
    return keys;
}

} // namespace

std::optional<Trap> exhaustInputs(const World& start, const Guide& guide, const Budget& budget)
{
    constexpr std::size_t mostBytes = std::size_t{4} << 20; // of the Worlds of one tick
    constexpr int mostSteps = 200'000;
    constexpr Work workOfComparing = 100;
    if (usesAim(start.level()))
        return {};

    const std::vector<Controls> keys = keysOf(start.level());
    std::vector<World> alive{start};
    World world;
    for (int steps = 0; steps < mostSteps; steps += int(alive.size() * keys.size())) {
        std::vector<World> next;
        std::unordered_multimap<std::uint64_t, std::size_t> byHash;
        for (const World& parent : alive) {
            for (const Controls held : keys) {
                world = parent;
                world.step({held}, budget);
                if (world.player()->hits > 0)
                    continue;
                if (guide.isWon(world) || (next.size() + 1) * world.bytes() > mostBytes)
                    return {};
                // The hash only finds candidates. Two runs are one if all of their state is the same.
                const std::uint64_t hash = world.hash();
                const auto [first, last] = byHash.equal_range(hash);
                budget.spend(Work(world.bytes()) + workOfComparing * std::distance(first, last));
                if (std::none_of(first, last,
                                 [&](const auto& known) { return next[known.second].hasSameFuture(world); })) {
                    byHash.emplace(hash, next.size());
                    next.push_back(world);
                }
            }
        }
        if (next.empty())
            return Trap{world.tick(), alive.front().player()->at};
        alive = std::move(next);
    }
    return {};
}

} // namespace gloam
