#include "core/analysis/exhaustion.h"

#include "core/analysis/moves.h"
#include "core/sim/lights.h"

#include <QSet>

namespace gloam {

std::optional<Trap> exhaustInputs(const World& start, const Guide& guide, const Budget& budget)
{
    constexpr std::size_t mostBytes = std::size_t{4} << 20; // of the Worlds of one tick
    constexpr int mostSteps = 200'000;
    if (usesAim(start.level()))
        return {};

    std::vector<World> alive{start};
    World world;
    for (int steps = 0; steps < mostSteps; steps += int(alive.size() * playerMoves.size())) {
        std::vector<World> next;
        QSet<std::uint64_t> seen;
        for (const World& parent : alive) {
            for (const Controls move : playerMoves) {
                world = parent;
                world.step({move});
                if (world.player()->hits > 0)
                    continue;
                if (guide.isWon(world) || next.size() * world.bytes() > mostBytes || budget.isSpent())
                    return {};
                if (seen.insert(world.hash()); seen.size() > qsizetype(next.size()))
                    next.push_back(world);
            }
        }
        if (next.empty())
            return Trap{world.tick(), alive.front().player()->at};
        alive = std::move(next);
    }
    return {};
}

} // namespace gloam
