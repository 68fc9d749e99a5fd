// What enemies and cancelled bullets leave to fall down the screen. Items pass through walls.
#pragma once

#include "core/sim/actors.h"

#include <span>

namespace gloam {

struct Item {
    ItemKind kind = ItemKind::Points;
    Vec2 at;
    Vec2 velocity; // as in the tick just ended
    bool isDrawnIn = false;

    friend bool operator==(const Item&, const Item&) = default;
};

class Items {
public:
    /// Further ones do not appear.
    static constexpr int most = 4096;

    /// Tosses them up, spread round `at`.
    void drop(ItemKind kind, Vec2 at, int count = 1);
    /// Moves them, and returns the kinds that `player` collects, who may be null. Those that fall out of `arena` go.
    List<ItemKind> step(const Player* player, const Box& view, const Box& arena);

    std::span<const Item> all() const { return m_items; }
    friend bool operator==(const Items&, const Items&) = default;

private:
    std::vector<Item> m_items;
};

} // namespace gloam
