#include "core/authoring/solver/danger_map.h"

#include "core/authoring/solver/threats.h"
#include "core/sim/world_hazards.h"

#include <map>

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
                mark(withSweep(hazard), shelter);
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
    /// The cells that a body hits while it stands still.
    struct Footprint {
        std::optional<Vec2> at;
        double angle = 0;
        std::vector<int> cells;
    };

    int cellAlong(double place, int count) const { return int(std::clamp(place / m_map.cellSide, 0.0, count - 1.0)); }

    void mark(const Hazard& hazard, const Shelter& shelter)
    {
        const bool isStillBody = hazard.body && hazard.way.a == hazard.way.b && hazard.turn == 0;
        if (!isStillBody)
            return forEachCellHit(hazard, shelter, [&](int cell) { markCell(cell); });
        // Lava covers many cells, and the same ones on every tick.
        Footprint& footprint = m_footprints[hazard.body];
        if (footprint.at != hazard.way.b || footprint.angle != hazard.angle) {
            footprint = {hazard.way.b, hazard.angle};
            forEachCellHit(hazard, shelter, [&](int cell) { footprint.cells.push_back(cell); });
        }
        for (const int cell : footprint.cells)
            markCell(cell);
    }

    void markCell(int index)
    {
        if (Cell& cell = m_cells[index]; cell.lastHit != m_ticks)
            cell = {cell.hits + 1, m_ticks};
    }

    template <class Visit> void forEachCellHit(const Hazard& hazard, const Shelter& shelter, Visit visit) const
    {
        // In a large arena a hazard is smaller than a cell, and must not slip between their centres.
        const double radius = std::max(m_hitRadius, m_map.cellSide / 2 - hazard.radius);
        const Box box = hazard.box().grown(radius - std::min(0.0, hazard.radius));
        const bool isNearCover = shelter.hasWallIn(box);
        for (int row = cellAlong(box.min.y, m_map.rows); row <= cellAlong(box.max.y, m_map.rows); ++row) {
            const int lastColumn = cellAlong(box.max.x, m_map.columns);
            for (int column = cellAlong(box.min.x, m_map.columns); column <= lastColumn; ++column) {
                const Vec2 centre = Vec2{column + 0.5, row + 0.5} * m_map.cellSide;
                const double gap = gapBetween(hazard, Hitbox::standing(centre, radius));
                if (gap >= 0)
                    column +=
                        int(std::min<double>(gap / m_map.cellSide, m_map.columns)); // those within it are clear too
                else if (!isNearCover || !shelter.covers(centre, hazard))
                    visit(row * m_map.columns + column);
            }
        }
    }

    double m_hitRadius;
    DangerMap m_map;
    std::vector<Cell> m_cells;
    std::map<const Body*, Footprint> m_footprints;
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
