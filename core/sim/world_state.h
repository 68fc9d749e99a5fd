// All that a World holds, and the order in which a tick changes it.
#pragma once

#include "core/sim/emitters.h"
#include "core/sim/enemies.h"

namespace gloam {

class World::State {
public:
    State(const Level& authored, WallIndex index, const RunOptions& runOptions);

    /// `world` is the one that holds this.
    void step(const World& world, const Input& input);

    // Enemies and the player point into the level's lists, which every version of it shares.
    std::shared_ptr<const Level> level;
    WallIndex walls;
    RunOptions options;
    Tuning tuning;
    Goal goal;

    int tick = 0;
    int clock = 0;
    Outcome outcome = Outcome::Playing;
    std::optional<Player> player;
    OpenDoors openDoors;
    QList<Token> tokens;
    Emitters emitters;
    Enemies enemies;
    Barrage barrage;
    QList<int> bossDeaths;
    std::vector<Event> events;

private:
    void play(const Turn& turn, const Input& input);
    /// Returns whether the player touched an exit.
    bool touchTokens(const Turn& turn);
    void tryDoor(const Turn& turn, ShapeId door);
    Surroundings surroundings(const World& world) const;
    void fireLaser(const Turn& turn);
    void removeOldDrops();
    bool isGoalMet(const World& world, bool touchedExit) const;
};

} // namespace gloam
