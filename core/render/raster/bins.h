// Things to draw, listed in order under each band that they touch.
#pragma once

#include "core/base/vec2.h"
#include "core/render/raster/frame.h"

#include <span>
#include <vector>

namespace gloam {

template <class Item> class Bins {
public:
    /// Empties the lists but keeps their memory.
    void reset(int height)
    {
        m_height = height;
        m_lists.resize(bandCount(height) + 1);
        for (List& list : m_lists)
            list.count = 0;
    }

    /// `bottom` is the row after the item's last.
    [[gnu::always_inline]] void add(const Item& item, int top, int bottom)
    {
        top = std::max(top, 0);
        bottom = std::min(bottom, m_height);
        if (top >= bottom)
            return;
        const unsigned first = unsigned(top) / Band::rows;
        const unsigned last = unsigned(bottom - 1) / Band::rows;
        // Whether a small item reaches a second band cannot be predicted, so that takes no branch.
        m_lists[first].offer(item, true);
        m_lists[first + 1].offer(item, last > first);
        for (unsigned band = first + 2; band <= last; ++band)
            m_lists[band].offer(item, true);
    }

    [[gnu::always_inline]] void add(const Item& item, const Box& bounds)
    {
        const auto row = [this](double y) { return int(std::clamp<double>(y, 0, m_height)); };
        add(item, row(bounds.min.y), row(bounds.max.y + 1));
    }

    std::span<const Item> in(const Band& band) const
    {
        const List& list = m_lists[band.top / Band::rows];
        return {list.room.data(), list.count};
    }

private:
    struct List {
        std::vector<Item> room;
        std::size_t count = 0;

        [[gnu::always_inline]] void offer(const Item& item, bool isKept)
        {
            if (count == room.size())
                room.resize(2 * count + 16);
            room[count] = item;
            count += isKept;
        }
    };

    std::vector<List> m_lists; // with a spare one after the last band
    int m_height = 0;
};

} // namespace gloam
