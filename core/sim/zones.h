// What a level's zones do to the player, and the signals that they hold.
#pragma once

#include "core/base/dictionary.h"
#include "core/base/vec2.h"
#include "core/sim/hasher.h"

namespace gloam {

class World;
struct Zone;

/// What the zones that the player stands in do to their next move.
struct Footing {
    static constexpr double fastestPace = 10; // however many zones lie on each other

    Vec2 push;
    double pace = 1;
};

/// What came of one move.
struct ZoneReport {
    bool hurts = false;
    bool hasSwitched = false; // a zone that sets a signal was entered
    bool hasNewCheckpoint = false;
    std::optional<Vec2> teleport;
    Strings sounds;
};

class Zones {
public:
    explicit Zones(std::ptrdiff_t count) : m_states(count) {}

    Footing footing(const World& world) const;
    /// Follows the move that the player has just made.
    ZoneReport step(const World& world);
    /// The player has been put where they are. A teleporter there does not take them, so two can lead to each other.
    void noteArrival(const World& world);

    /// Of the zone with that index in the level, as the last tick ended.
    bool holdsPlayer(std::ptrdiff_t zone) const { return m_states[zone].holdsPlayer; }
    /// The signals that zones keep at 1.
    Dictionary<double> signals(const World& world) const;
    const std::optional<Vec2>& checkpoint() const { return m_checkpoint; }

    void addTo(Hasher& hasher) const;
    std::size_t bytes() const { return m_states.size() * sizeof(State); }
    friend bool operator==(const Zones&, const Zones&) = default;

private:
    struct State {
        bool holdsPlayer = false;
        bool hasJustReceivedPlayer = false; // of a teleporter
        int ticksHeld = 0;                  // for which its signal stays 1

        friend bool operator==(const State&, const State&) = default;
    };

    void enter(const Zone& zone, ZoneReport& report);

    std::vector<State> m_states; // one for each of the level's zones
    Dictionary<double> m_latched;
    Dictionary<double> m_toggledOn; // all toggles of one signal flip the same switch
    std::optional<Vec2> m_checkpoint;
};

} // namespace gloam
