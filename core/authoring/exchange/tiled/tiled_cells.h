// The cells of a tile layer, and the ways in which Tiled's files pack them.
#pragma once

#include "core/authoring/exchange/common/map_budget.h"

#include <QRect>

#include <vector>

namespace gloam {

/// Tiled's global tile id: a number among all the map's tilesets, under four bits of flips. 0 is no tile.
using Gid = std::uint32_t;

/// A number for each cell of a box. 0 is no tile.
struct CellNumbers {
    QRect box;                          // in cells
    std::vector<std::uint32_t> numbers; // row by row

    bool isEmpty() const { return numbers.empty(); }
    bool hasTileAt(QPoint cell) const { return box.contains(cell) && numbers[indexOf(cell)] != 0; }
    std::size_t indexOf(QPoint cell) const
    {
        return std::size_t(std::int64_t{cell.y() - box.y()} * box.width() + (cell.x() - box.x()));
    }

    /// Calls `visit` with the cell and the number of each tile.
    template <class Visit> void forEachTile(Visit visit) const
    {
        const std::uint32_t* number = numbers.data();
        for (int y = box.top(); y <= box.bottom(); ++y) {
            for (int x = box.left(); x <= box.right(); ++x, ++number) {
                if (*number != 0)
                    visit(QPoint(x, y), *number);
            }
        }
    }
};

/// A layer has few different tiles among many cells, so its numbers are places in a palette, counted from 1.
struct TiledCells : CellNumbers {
    struct Entry {
        Gid gid = 0;
        int cellCount = 0;
    };

    std::vector<Entry> palette; // in the order in which they first come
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
    std::vector<CellNumbers> m_chunks; // of global ids
};

} // namespace gloam
