// What the parts of a World share while it takes one step.
#pragma once

#include "core/barrage/barrage.h"
#include "core/sim/items.h"
#include "core/sim/world.h"

#include <vector>

namespace gloam {

/// What a tick brings the player from enemies.
struct Loot {
    std::int64_t score = 0;
    int bosses = 0;
    List<Token> drops;
    bool hasStartingPhaseEnded = false; // see RunOptions::from
};

struct Turn {
    const World& world;
    const Tuning& tuning;
    Barrage& barrage;
    std::vector<Event>& events;
    Items& items;
    Loot& loot;
    const Budget& budget;
    /// Worked out when the first sentry asks. By then the player has moved and the doors have opened.
    mutable std::optional<bool> isPlayerLit;

    /// Fills in the event's tick and seed.
    void announce(Event event) const;
    /// Nothing, if the level has no such sound.
    void playSound(const std::string& name) const;
    /// Announces the sounds of a barrage's tick. `shot` is for the shots that have none.
    void announceFire(const TickReport& report, EventKind shot) const;
    /// Leaves sparks or items where bullets were cancelled.
    void leaveRemains(const Points& places, Remains remains) const;
    /// Whether a gun at `eye` may fire now.
    bool allowsFire(Sentry sentry, Vec2 eye) const;
    SourceId startPattern(const std::string& name, const Bindings& params, Vec2 at, double direction) const;
    double value(const Expression& expression, Random& random) const;
    /// An expression's value, rounded down and held between `low` and the limit on ticks.
    int wholeValue(const Expression& expression, Random& random, int low) const;
};

/// Tells when an emitter or a wave is on, from its `start`, `end` and `trigger`.
class Cue {
public:
    enum class State { Waiting, On, Over };

    /// Call it on every tick, so that it sees the player pass.
    template <class Timed> State update(const Timed& timed, const World& world)
    {
        if (!m_origin && !notice(timed.trigger, world))
            return State::Waiting;
        const int elapsed = world.tick() - *m_origin;
        if (timed.end && elapsed >= *timed.end)
            return State::Over;
        return elapsed >= timed.start ? State::On : State::Waiting;
    }
    /// The tick that `start` and `end` count from, once it is known.
    std::optional<int> origin() const { return m_origin; }

    friend bool operator==(const Cue&, const Cue&) = default;

private:
    bool notice(const Box& trigger, const World& world);

    std::optional<int> m_origin;
};

} // namespace gloam
