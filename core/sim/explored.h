// What the player has seen so far, which a fog with memory goes on showing. It has no effect on play.
#pragma once

#include "core/base/vec2.h"

namespace gloam {

class World;

/// A bit for each cell of a grid over the arena. Copies share the rows that have not changed.
class Explored {
public:
    /// Adds what the player sees at the end of a tick. It does nothing unless the level's fog has memory.
    void look(const World& world);

    /// In pixels.
    double cellSide() const { return m_side; }
    /// Cells beside those seen count too, so that a wall shows with the floor before it.
    bool has(int column, int row) const
    {
        return row >= 0 && row < m_rows.size() && column >= 0 && column / wordBits < m_rows[row].size() &&
               (m_rows[row][column / wordBits] >> column % wordBits & 1) != 0;
    }

private:
    static constexpr int wordBits = 64;

    void fill(const Points& outline, const Box& window);
    void mark(int row, int first, int last);

    double m_side = 4;
    List<List<std::uint64_t>> m_rows; // each only as long as it needs to be
};

} // namespace gloam
