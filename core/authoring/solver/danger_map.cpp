#include "core/authoring/solver/danger_map.h"

#include "core/sim/world_hazards.h"

namespace gloam {
namespace {

class DangerCounter {
public:
    explicit DangerCounter(const World& world)
        : m_hitRadius(world.player() ? world.player()->token->hitRadius : Token().hitRadius)
    {
        constexpr double finestCell = 2;
        constexpr double mostCellsAlong = 512;
        const Vec2 size = world.level().size;
        m_map.cellSide = std::max(finestCell, std::ceil(std::max(size.x, size.y) / mostCellsAlong));
        m_map.columns = int(size.x / m_map.cellSide) + 1;
        m_map.rows = int(size.y / m_map.cellSide) + 1;
        m_cells.resize(std::size_t(m_map.columns) * m_map.rows);
    }

    void count(const World& world, const Budget& budget)
    {
        constexpr Work workOfHazard = 500;
        ++m_ticks;
        const Shelter shelter = shelterIn(world);
        forEachHazard(world, [&](const Hazard& hazard) {
            budget.spend(workOfHazard);
            if (!hazard.isWarning)
                mark(hazard, shelter);
        });
    }

    DangerMap result()
    {
        for (const Cell& cell : m_cells)
            m_map.fractions.push_back(float(cell.hits) / float(std::max(1, m_ticks)));
        return m_map;
    }

private:
    struct Cell {
        int hits = 0;
        int lastHit = 0; // so that it counts once in a tick
    };

    int cellAlong(double place, int count) const { return int(std::clamp(place / m_map.cellSide, 0.0, count - 1.0)); }

    void mark(const Hazard& hazard, const Shelter& shelter)
    {
        // In a large arena a hazard is smaller than a cell, and must not slip between their centres.
        const double radius = std::max(m_hitRadius, m_map.cellSide / 2 - hazard.radius);
        const Box box = hazard.box().grown(radius);
        const bool isNearCover = shelter.hasWallIn(box);
        for (int row = cellAlong(box.min.y, m_map.rows); row <= cellAlong(box.max.y, m_map.rows); ++row) {
            const int lastColumn = cellAlong(box.max.x, m_map.columns);
            for (int column = cellAlong(box.min.x, m_map.columns); column <= lastColumn; ++column) {
                Cell& cell = m_cells[row * m_map.columns + column];
                const Vec2 centre = Vec2{column + 0.5, row + 0.5} * m_map.cellSide;
                if (cell.lastHit == m_ticks || gapBetween(hazard, Hitbox::standing(centre, radius)) >= 0 ||
                    (isNearCover && shelter.covers(centre, hazard)))
                    continue;
                cell = {cell.hits + 1, m_ticks};
            }
        }
    }

    double m_hitRadius;
    DangerMap m_map;
    std::vector<Cell> m_cells;
    int m_ticks = 0;
};

} // namespace

DangerMap mapDanger(Playback run, int first, int end, Progress& progress)
{
    DangerCounter counter(run.world());
    const Budget budget(progress);
    try {
        while (run.world().tick() < end && !run.isFinished()) {
            run.step(budget);
            if (run.world().tick() > first)
                counter.count(run.world(), budget);
            progress.report(double(run.world().tick()) / end);
        }
    } catch (const BudgetSpent&) {
        return {};
    }
    return counter.result();
}

} // namespace gloam
