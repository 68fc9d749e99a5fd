// All that a World holds, and the order in which a tick changes it.
#pragma once

#include "core/geometry/lazy.h"
#include "core/sim/conditions.h"
#include "core/sim/emitters.h"
#include "core/sim/enemies.h"
#include "core/sim/explored.h"
#include "core/sim/live_shapes.h"
#include "core/sim/weapons.h"
#include "core/sim/zones.h"

#include <unordered_map>

namespace gloam {

/// All that a tick changes and a later one reads, but the player. Whatever is added here is compared too.
struct LastingState {
    int tick = 0;
    int clock = 0;
    Outcome outcome = Outcome::Playing;
    OpenDoors openDoors;
    List<Token> tokens;
    Emitters emitters;
    Enemies enemies;
    Barrage barrage;
    Weapons weapons;
    Items items;
    List<int> bossDeaths;
    Zones zones;
    Signals signals;
    Conditions conditions;

    friend bool operator==(const LastingState&, const LastingState&) = default;
};

class World::State : public LastingState {
public:
    State(const Level& authored, const WallIndex& index, const RunOptions& runOptions);

    /// `world` is the one that holds this.
    void step(const World& world, const Input& input, const Budget& budget);
    void addWall(const Wall& wall);

    // Enemies and the player point into the level's lists, which every version of it shares.
    std::shared_ptr<Level> level;
    WallIndex walls; // the fixed ones
    LiveShapes liveShapes;
    RunOptions options;
    Tuning tuning;
    Goal goal;
    std::optional<Player> player;
    std::vector<Event> events;
    Explored explored;

private:
    void play(const Turn& turn, const Input& input);
    /// Returns whether one hurts.
    bool crossZones(const Turn& turn);
    /// Whether a hurting enemy touches the player, or any other hazard but a bullet comes within the margin.
    bool isTouchedByHazard(const Turn& turn) const;
    void sendPlayerTo(const Turn& turn, Vec2 place);
    /// For a player with no health. Returns whether they had a life left.
    bool comeBack(const Turn& turn);
    void updateSignals(Dictionary<double> named, const Budget& budget);
    /// Returns whether the player touched an exit.
    bool touchTokens(const Turn& turn);
    void tryDoor(const Turn& turn, ShapeId door);
    Surroundings surroundings(const World& world) const;
    void dropBomb(const Turn& turn);
    void fireWeapons(const Turn& turn, const Surroundings& around);
    void fireAutoBeam(const Turn& turn);
    /// Takes in the tick's loot, and the items that the player meets.
    void collect(const Turn& turn, bool isLive);
    void removeOldDrops();
    bool isGoalMet(const Turn& turn, bool touchedExit) const;

    /// Where each door is among the level's walls. It is made when the first is touched, and copies share it.
    using DoorIndex = Lazy<std::unordered_map<ShapeId, std::ptrdiff_t>>;
    std::shared_ptr<const DoorIndex> m_doorIndex = std::make_shared<DoorIndex>();
};

} // namespace gloam
