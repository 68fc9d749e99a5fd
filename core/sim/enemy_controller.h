// Carries out one enemy's orders: its phases, moves and fire.
#pragma once

#include "core/sim/waves.h"

namespace gloam {

class EnemyController {
public:
    explicit EnemyController(const Arrival& arrival);

    /// The enemy as it appears.
    Enemy appear(const Turn& turn);
    /// Moves `enemy`, then follows the orders that are due.
    void step(const Turn& turn, Enemy& enemy);
    void ceaseFire(const Turn& turn);

    int wave() const { return m_arrival.wave; }
    bool hasLeft() const { return m_hasLeft; }
    Random& random() { return m_arrival.random; }
    void addTo(Hasher& hasher) const;

    friend bool operator==(const EnemyController&, const EnemyController&) = default;

private:
    struct Move {
        const Order* order = nullptr;
        Vec2 from;
        Vec2 to;
        int ticks = 0;
        int elapsed = 0;

        friend bool operator==(const Move&, const Move&) = default;
    };

    struct Gun {
        const Order* order;
        SourceId source;

        friend bool operator==(const Gun&, const Gun&) = default;
    };

    const Wave& waveIn(const Level& level) const { return level.waves[m_arrival.wave]; }
    /// A place that was drawn for the wave, on this enemy's side of the arena.
    Vec2 sided(const Level& level, Vec2 place) const;
    Vec2 entryPlace(const Level& level) const;
    Vec2 destination(const Level& level, const Order& order, Vec2 from);
    Vec2 placeOnMove(const Level& level) const;
    bool isMoving() const { return m_move.elapsed < m_move.ticks; }

    void updatePhase(const Turn& turn, Enemy& enemy);
    void followOrders(const Turn& turn, Enemy& enemy);
    /// False if the order has to wait.
    bool follow(const Turn& turn, Enemy& enemy, const Order& order);
    void startMove(const Turn& turn, Enemy& enemy, const Order& order);
    void fire(const Turn& turn, const Enemy& enemy, const Order& order);
    void carryGuns(const Turn& turn, const Enemy& enemy);
    void burn(const Turn& turn, const Enemy& enemy);

    Arrival m_arrival;
    Move m_move;
    List<Gun> m_guns;
    int m_next = 0;    // an index into the phase's `once` and then its `loop`
    int m_wait = 0;    // ticks until that order
    int m_burning = 0; // ticks of explosions left, after being damaged
    bool m_hasJustFired = false;
    bool m_hasLeft = false;
};

} // namespace gloam
