// The cells of a tile layer, and the ways in which Tiled's files pack them.
#pragma once

#include "core/authoring/exchange/common/map_budget.h"

#include <QRect>

#include <vector>

namespace gloam {

/// Tiled's global tile id: a number among all the map's tilesets, under four bits of flips. 0 is no tile.
using Gid = std::uint32_t;

struct TiledCells {
    QRect box;             // in cells
    std::vector<Gid> gids; // row by row

    Gid at(QPoint cell) const { return box.contains(cell) ? gids[indexOf(cell)] : 0; }
    std::size_t indexOf(QPoint cell) const
    {
        return std::size_t(std::int64_t{cell.y() - box.y()} * box.width() + (cell.x() - box.x()));
    }

    /// Calls `visit` with the cell and the id of each tile.
    template <class Visit> void forEachTile(Visit visit) const
    {
        const Gid* gid = gids.data();
        for (int y = box.top(); y <= box.bottom(); ++y) {
            for (int x = box.left(); x <= box.right(); ++x, ++gid) {
                if (*gid != 0)
                    visit(QPoint(x, y), *gid);
            }
        }
    }
};

/// Gathers a layer from its chunks. Each function throws an Error for data that is damaged or past the budget.
class TiledCellReader {
    GLOAM_TRANSLATION_CONTEXT(Tiled)

public:
    struct Frame {
        int x = 0;
        int y = 0;
        int width = 0;
        int height = 0;
    };

    explicit TiledCellReader(MapBudget& budget) : m_budget(budget) {}

    /// Some programs write an id with flips as a signed number.
    static Gid gidOf(double number);

    void add(const Frame& frame, std::vector<Gid> gids);
    void addCsv(const Frame& frame, std::string_view text);
    void addBase64(const Frame& frame, std::string_view text, const std::string& compression);

    /// All of them as one, with no empty rows or columns round it.
    TiledCells cells();

private:
    QRect claim(const Frame& frame);

    MapBudget& m_budget;
    std::vector<TiledCells> m_chunks;
};

} // namespace gloam
