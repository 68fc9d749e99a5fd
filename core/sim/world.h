// One run of a level, a tick at a time. docs/simulation.md has the rules.
#pragma once

#include "core/base/budget.h"
#include "core/geometry/obstacles.h"
#include "core/level/level.h"
#include "core/pattern/signals.h"
#include "core/sim/actors.h"
#include "core/sim/event.h"
#include "core/sim/input.h"
#include "core/sim/items.h"
#include "core/sim/run_options.h"

#include <memory>
#include <span>

namespace gloam {

class Barrage;
class Explored;
class LiveShapes;
class Zones;

enum class Outcome { Playing, Won, Lost };

/// "playing", "won" or "lost".
const char* keywordOf(Outcome outcome);

/// Equal level, options and input give an equal hash() on every machine. A copy is a snapshot; making one, or making a
/// World, does no work for each wall. Pointers and references from the accessors are good until the World changes.
class World {
public:
    /// `index` is that of `level`. An emitter or wave whose pattern or enemy is missing does nothing.
    /// Throws an Error if a pattern or an expression does not compile.
    World(const Level& level, const WallIndex& index, const RunOptions& options = {});
    /// An empty level.
    World();
    World(const World& other);
    World(World&& other) noexcept;
    World& operator=(const World& other);
    World& operator=(World&& other) noexcept;
    ~World();

    /// Once the run is over this moves only clock(), so that lights and fireworks go on.
    /// Throws an Error that names the pattern if a script runs away, and BudgetSpent if `budget` runs out in the middle
    /// of the tick. After either, the World can be drawn but not stepped.
    void step(const Input& input = {}, const Budget& budget = Budget::unlimited());
    /// Adds a wall that blocks at once. Its id must be new to level(). Throws an Error, and changes nothing, if the
    /// wall is invalid.
    void addWall(const Wall& wall);

    /// With the walls that were added.
    const Level& level() const;
    /// The index of level(), with every shape where it was drawn.
    const WallIndex& index() const;
    /// Only the shapes that never move or go.
    const WallIndex& walls() const;
    const OpenDoors& openDoors() const;
    /// All that stands in the way: walls(), and the other shapes that are present, where the last tick left them.
    /// While a tick is being played, they are where it will leave them.
    Obstacles obstacles() const;
    /// The same, `fraction` of the way through the last tick. It places every mover, so ask once a frame.
    Obstacles obstaclesAt(double fraction) const;
    const RunOptions& options() const;

    /// How many ticks have been played, which is also the number of the next one.
    int tick() const;
    /// tick(), plus the steps since the run ended.
    int clock() const;
    Outcome outcome() const;

    /// As the last tick left them.
    const Signals& signals() const;
    /// Whether its `when` lets it take part in the next tick, or in the one that is being played.
    bool isPresent(const Object& object) const;
    /// Whether that can change within the run.
    bool canComeOrGo(const Object& object) const;
    /// How many ticks it has moved for; see motionPoseOf().
    double clockOf(const Object& object, double fraction = 1) const;
    const Zones& zones() const;
    const LiveShapes& liveShapes() const;
    const Explored& explored() const;

    /// Null in a level with no player.
    const Player* player() const;
    /// Whether the player is only standing in; see RunOptions::startTick.
    bool isStandIn() const;
    /// What the player sees: viewOf() the level, centred on them as far as the arena allows.
    Box view() const;
    /// The exits, keys and pickups that lie in the level now. Those that enemies dropped have ids below zero.
    const List<Token>& tokens() const;
    /// Where the emitter with that index in level() is now, since its pattern can move it.
    Vec2 emitterPlace(std::ptrdiff_t emitter) const;
    std::span<const Enemy> enemies() const;
    /// The oldest living boss, or null.
    const Enemy* boss() const;
    /// All fire but the player's: the bullets, the lasers and their scripts.
    const Barrage& barrage() const;
    /// The player's own. Null if they have no shot and no pattern for a bomb.
    const Barrage* shots() const;
    /// Of barrage(), with one for each laser, and the harmless ones too.
    int bulletCount() const;
    std::span<const Item> items() const;

    /// Oldest first. Those of the last step have `tick == clock()`.
    std::span<const Event> events() const;
    /// The clock() of each boss's death, oldest first. A victory is at tick().
    const List<int>& bossDeaths() const;
    /// Sentences for the user, such as that shots were dropped at the limit on bullets.
    Strings warnings() const;

    /// Tells when two runs have come apart. It leaves out ids, names and the scripts' variables, so that a recording
    /// outlasts edits that do not change play. So equal hashes are no proof of equal state.
    std::uint64_t hash() const;
    /// Whether any input would play the same from here in both, which are copies of one World. It compares all state,
    /// so it may say no where the difference will never matter.
    bool hasSameFuture(const World& other) const;
    /// About how much memory a copy takes.
    std::size_t bytes() const;

private:
    class State;
    std::unique_ptr<State> m_state;
};

} // namespace gloam
