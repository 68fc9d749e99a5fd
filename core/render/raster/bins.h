// Things to draw, listed in order under each band that they touch.
#pragma once

#include "core/base/vec2.h"
#include "core/render/raster/frame.h"

#include <span>
#include <vector>

namespace gloam {

template <class Item> class Bins {
public:
    Bins() = default;
    Bins(Bins&&) noexcept = default;
    Bins& operator=(Bins&&) noexcept = default;

    /// Empties the lists but keeps their memory.
    void reset(int height)
    {
        m_height = height;
        m_lists.resize(bandCount(height) + 1);
        for (List& list : m_lists)
            list.next = list.room.data();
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
        List* const lists = &m_lists[first];
        lists[0].offer(item, true);
        lists[1].offer(item, last > first);
        for (unsigned band = 2; band <= last - first; ++band) [[unlikely]]
            lists[band].offer(item, true);
    }

    [[gnu::always_inline]] void add(const Item& item, const Box& bounds)
    {
        const auto row = [this](double y) { return int(std::clamp<double>(y, 0, m_height)); };
        add(item, row(bounds.min.y), row(bounds.max.y + 1));
    }

    std::span<const Item> in(const Band& band) const
    {
        const List& list = m_lists[band.top / Band::rows];
        return {list.room.data(), list.next};
    }

private:
    struct List {
        std::vector<Item> room;
        Item* next = nullptr; // in the room

        [[gnu::always_inline]] void offer(const Item& item, bool isKept)
        {
            if (next == std::to_address(room.end())) [[unlikely]]
                grow();
            Item* const place = next;
            *place = item;
            next = place + isKept;
        }

        [[gnu::noinline]] void grow()
        {
            const std::size_t count = room.size();
            room.resize(2 * count + 16);
            next = room.data() + count;
        }
    };

    std::vector<List> m_lists; // with a spare one after the last band
    int m_height = 0;
};

} // namespace gloam
