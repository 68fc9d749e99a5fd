// Flies one enemy: it runs the steps of its phases, and carries out the moves and the guns that they start.
// enemy_phases.cpp has how phases begin and end.
#pragma once

#include "core/sim/pursuit.h"
#include "core/sim/waves.h"

namespace gloam {

class EnemyController {
public:
    explicit EnemyController(const Arrival& arrival);

    /// The enemy as it appears.
    Enemy appear(const Turn& turn);
    /// Moves `enemy`, runs the steps that are due, and has it look for the player.
    void step(const Turn& turn, Enemy& enemy, const Surroundings& surroundings, Pathfinders& pathfinders);
    /// For an enemy that canBeHurt(). It is dead once it has no health.
    void takeHit(const Turn& turn, Enemy& enemy);
    /// Stops the phase's steps and guns.
    void stopScripts(const Turn& turn);

    int wave() const { return m_arrival.wave; }
    bool hasLeft() const { return m_hasLeft; }
    bool isInStartingPhase(const Enemy& enemy) const { return m_arrival.phase == enemy.phase; }
    Random& random() { return m_arrival.random; }
    void addTo(Hasher& hasher) const;
    std::size_t bytes() const { return sizeof(*this) + m_pursuit.bytes(); }

    friend bool operator==(const EnemyController&, const EnemyController&) = default;

private:
    class Performer;

    struct Move {
        const Step* step = nullptr;
        Vec2 from;
        Vec2 to;
        int ticks = 0;
        int elapsed = 0;

        friend bool operator==(const Move&, const Move&) = default;
    };

    struct Gun {
        const Step* step;
        SourceId source;

        friend bool operator==(const Gun&, const Gun&) = default;
    };

    const Wave& waveIn(const Level& level) const { return level.waves[m_arrival.wave]; }
    /// A place that was drawn for the wave, on this enemy's side of the arena.
    Vec2 sided(const Level& level, Vec2 place) const;
    double sided(double direction) const { return m_arrival.isMirrored ? 180 - direction : direction; }
    Vec2 entryPlace(const Level& level) const;
    Vec2 destination(const Level& level, StepKind move, Vec2 from, Random& random) const;
    Vec2 placeOnMove(const Level& level) const;
    bool isMoving() const { return m_move.elapsed < m_move.ticks || m_pursuit.isUnderWay(); }
    void move(const Turn& turn, Enemy& enemy, Pathfinders& pathfinders);

    void updatePhase(const Turn& turn, Enemy& enemy);
    void beginPhase(const Turn& turn, Enemy& enemy, int index);
    /// Returns the bonus, if the player has earned it.
    int scorePhase(const Turn& turn, const Enemy& enemy, bool isTimeUp);
    void endPhase(const Turn& turn, Enemy& enemy, bool isTimeUp);
    bool holdsUpTheStage(const Level& level, const Enemy& enemy) const;
    void giveWay(const Turn& turn, Enemy& enemy);

    void carryGuns(const Turn& turn, const Enemy& enemy);
    void burn(const Turn& turn, const Enemy& enemy);

    Arrival m_arrival;
    Move m_move;
    Pursuit m_pursuit;         // it holds up m_move
    Vec2 m_velocity;           // between moves
    double m_direction = 0;    // the own direction of its steps
    double m_facingAtPost = 0; // it looks that way again when it is back from a chase
    SourceId m_script = 0;
    SourceId m_family = 0;    // of all that it fires
    int m_firstOpenPhase = 0; // those before it are over for good
    int m_lineTicks = 0;      // left, of the line that it says
    int m_wake = 0;           // the tick on which that is next due
    List<Gun> m_guns;
    int m_burning = 0; // ticks of explosions left, after being damaged
    bool m_hasLeft = false;
};

} // namespace gloam
