// Puts many moves through the broad phases of their tiles at once.
#pragma once

#include <cstdint>
#include <span>

namespace gloam {

class WallIndex;

/// Each goes from (x, y) to (x + vx, y + vy), as floats add.
struct Moves {
    const float* x;
    const float* y;
    const float* vx;
    const float* vy;
};

/// What WallIndex::sweepPoint() would say of a bullet's move, whichever doors are open.
enum class Passage : std::uint8_t { Unsure, Clear, Blocked };

/// Fills in a passage for each of the `chosen` moves.
void classifyMoves(const WallIndex& walls, const Moves& moves, std::span<const int> chosen, Passage* passages);

/// Sends for the edges that exact tests of the `chosen` moves will read, so that they wait for memory only once.
void prefetchEdges(const WallIndex& walls, const Moves& moves, std::span<const int> chosen);

} // namespace gloam
