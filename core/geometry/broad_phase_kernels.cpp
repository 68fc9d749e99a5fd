#include "core/geometry/broad_phase_kernels.h"

#include "core/geometry/tiling.h"
#include "core/geometry/wall_index.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/geometry/broad_phase_kernels.cpp"
#include <hwy/foreach_target.h>
// Comes after foreach_target.h, which compiles the rest of this file once for each instruction set.
#include <hwy/cache_control.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace gloam::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

constexpr hn::CappedTag<float, BroadPhase::Cell::capacity> slotTag;
using Slots = hn::Vec<decltype(slotTag)>;

HWY_INLINE Slots crossSize(Slots ax, Slots ay, Slots bx, Slots by)
{
    return hn::Abs(hn::Sub(hn::Mul(ax, by), hn::Mul(ay, bx)));
}

/// A move, given as the pieces are, and what to test it against.
struct Trial {
    const BroadPhase::Cell* cell;
    float tolerance;
    float x;
    float y;
    float halfX;
    float halfY;
};

/// The separating axis test: two segments are apart if either lies to one side of the other. With half-lengths m and p,
/// and d between their middles, the move lies to one side of the piece when |d × p| > |m × p|, and the piece to one
/// side of the move when |d × m| > |m × p|.
HWY_INLINE Passage passageOf(const Trial& trial)
{
    const auto& [cell, tolerance, x, y, halfX, halfY] = trial;
    const Slots moveX = hn::Set(slotTag, halfX);
    const Slots moveY = hn::Set(slotTag, halfY);
    bool isClear = true;
    bool isBlocked = false;
    for (std::size_t slot = 0; slot < BroadPhase::Cell::capacity; slot += hn::Lanes(slotTag)) {
        const Slots apartX = hn::Sub(hn::Load(slotTag, &cell->x[slot]), hn::Set(slotTag, x));
        const Slots apartY = hn::Sub(hn::Load(slotTag, &cell->y[slot]), hn::Set(slotTag, y));
        const Slots pieceX = hn::Load(slotTag, &cell->halfX[slot]);
        const Slots pieceY = hn::Load(slotTag, &cell->halfY[slot]);
        const Slots aside = hn::Max(crossSize(apartX, apartY, pieceX, pieceY), crossSize(apartX, apartY, moveX, moveY));
        const Slots gap = hn::Sub(aside, crossSize(moveX, moveY, pieceX, pieceY));
        isClear &= hn::AllTrue(slotTag, hn::Gt(gap, hn::Set(slotTag, tolerance)));
        isBlocked |= !hn::AllFalse(slotTag, hn::Lt(gap, hn::Set(slotTag, -tolerance)));
    }
    static_assert(Passage::Unsure == Passage{}); // the sum when it is neither, which saves a branch
    return Passage(int(isClear) * int(Passage::Clear) + int(isBlocked) * int(Passage::Blocked));
}

/// The cells are seldom in the cache, so it sends for those of a run of moves before it looks at any.
void classifyMoves(const Tiling& tiling, const Moves moves, std::span<const int> chosen, Passage* passages)
{
    const Grid tiles = tiling.grid();
    std::array<Trial, 64> trials;
    for (std::size_t first = 0; first < chosen.size(); first += trials.size()) {
        Trial* end = trials.data();
        for (const int move : chosen.subspan(first, std::min(trials.size(), chosen.size() - first))) {
            const float halfX = moves.vx[move] / 2;
            const float halfY = moves.vy[move] / 2;
            const float x = moves.x[move] + halfX;
            const float y = moves.y[move] + halfY;
            const BroadPhase& broadPhase = tiling.tile(tiles.cellAt({x, y})).broadPhase();
            const BroadPhase::Cell& cell = broadPhase.cellFor(x, y, std::max(std::abs(halfX), std::abs(halfY)));
            hwy::Prefetch(&cell);
            *end++ = {&cell, broadPhase.tolerance(), x, y, halfX, halfY};
        }
        for (const Trial& trial : std::span(trials.data(), end))
            *passages++ = passageOf(trial);
    }
}

} // namespace gloam::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace gloam {

HWY_EXPORT(classifyMoves);

void classifyMoves(const WallIndex& walls, const Moves& moves, std::span<const int> chosen, Passage* passages)
{
    HWY_DYNAMIC_DISPATCH(classifyMoves)(walls.tiling(), moves, chosen, passages);
}

void prefetchEdges(const WallIndex& walls, const Moves& moves, std::span<const int> chosen)
{
    const auto forEachList = [&](auto visit) {
        for (const int move : chosen) {
            const Vec2 middle{moves.x[move] + moves.vx[move] / 2, moves.y[move] + moves.vy[move] / 2};
            const IndexTile& tile = walls.tiling().tile(walls.tiling().grid().cellAt(middle));
            visit(tile, tile.edgesAround(middle));
        }
    };
    forEachList([](const IndexTile&, std::span<const int> list) { hwy::Prefetch(list.data()); });
    forEachList([](const IndexTile& tile, std::span<const int> list) {
        for (const int k : list)
            hwy::Prefetch(&tile.edges()[k]);
    });
}

} // namespace gloam
#endif
