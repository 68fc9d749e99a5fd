// Tells the search for a route which way the level's goal lies, and when it has been met.
#pragma once

#include "core/authoring/solver/goal_field.h"
#include "core/authoring/solver/gunner.h"

namespace gloam {

/// Any number of threads may read one.
class Guide {
public:
    /// What cost() needs to know of a World, whatever the move.
    struct Bearings {
        std::optional<int> stage;      // of the GoalField, while the player is on their way through it
        const Enemy* quarry = nullptr; // to shoot at
        double worth = 0;              // of the harm that has been done
        bool isAstray = false;         // the run has shut its own way, as by raising an alarm
    };

    /// The level has a player. Lasting `ticks` is a win too.
    Guide(const Level& level, const WallIndex& walls, Difficulty difficulty, std::optional<int> ticks,
          const Progress& progress, const std::optional<PhaseStart>& from = {});
    /// One that also works every switch, and shoots what it meets if anything waits for that. Empty if that is no
    /// different.
    std::optional<Guide> withAllErrands(const Progress& progress) const;

    /// A translated sentence on why the goal cannot be met even with nothing about that hurts; or empty.
    const std::string& obstacle() const { return m_obstacle; }
    /// The tick on which the run is won by lasting, if there is one.
    std::optional<int> lastTick() const { return m_lastTick; }
    bool isWon(const World& world) const;

    /// Good until `world` changes.
    Bearings bearingsOf(const World& world) const;
    /// How far a run has come. It rises by 1 or more with any headway.
    double headway(const World& world) const;
    /// Whether lasting is headway in itself, as it is before a boss comes and in a phase with a time limit.
    bool isWaiting(const World& world) const;
    /// How bad it would be for the player of `world` to take `move` from where they are, in about pixels of detour.
    double cost(const World& world, const Bearings& bearings, Vec2 move) const;
    /// `move`, with the fire and the aim that go with it.
    Input inputFor(const World& world, Controls move) const;

private:
    void findExit(const Level& level, const WallIndex& walls, const Progress& progress);
    void findBoss(const Level& level, const WallIndex& walls, const Progress& progress);
    /// Returns false if it is proved that no exit can be reached.
    bool findWay(const Level& level, const WallIndex& walls, const Progress& progress);
    /// Whether the player has yet to walk to the exit, or to what sets the boss off.
    bool isOnTheWay(const World& world) const;
    const Enemy* quarryIn(const World& world) const;

    Difficulty m_difficulty;
    std::optional<int> m_lastTick;
    Gunner m_gunner;
    bool m_scriptsSetSignals;
    bool m_huntsBoss = false;
    bool m_huntsAll = false;
    Vec2 m_home;
    std::vector<Facts> m_itinerary;
    std::shared_ptr<const GoalField> m_field; // to an exit, or to where the boss is set off
    std::string m_obstacle;
};

} // namespace gloam
