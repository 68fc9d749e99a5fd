// Which objects are present, and how long each has been moving: what `when` and `moves_when` make of the signals.
#pragma once

#include "core/base/budget.h"
#include "core/geometry/wall_index.h"
#include "core/level/level.h"
#include "core/pattern/expression.h"
#include "core/pattern/formula.h"

namespace gloam {

class Waves;

class Conditions {
public:
    Conditions(const Level& level, const WallIndex& index, const Tuning& tuning, std::uint64_t seed);

    /// Decides them for `tick`, which is played next.
    void judge(int tick, Signals signals, const Waves& waves, const Budget& budget);
    /// Runs the clocks through one tick.
    void advance();

    bool isPresent(const Object& object) const { return !object.when.isSet() || stateOf(object.id).isPresent; }
    /// Whether its `when` can change within the run, as one that only asks for a difficulty cannot.
    bool canComeOrGo(const Object& object) const;
    /// The object's own clock, `fraction` of the way through the tick that it last advanced by.
    double clockOf(const Object& object, double fraction) const;

    std::size_t bytes() const { return m_states.size() * sizeof(State); }
    friend bool operator==(const Conditions&, const Conditions&) = default;

private:
    struct Rule {
        Id id;
        script::Formula when;
        script::Formula movesWhen;
        std::uint64_t
            seed; // of its `rand`, from the run's seed and the object's place, so that no other edit shifts it
    };
    /// A wave whose condition reads `enemies_left`.
    struct WaitingWave {
        int wave;
        std::ptrdiff_t rule;
    };
    struct Rulebook {
        std::vector<Rule> rules;          // by rising id
        std::vector<WaitingWave> waiting; // the last first
    };
    struct State {
        bool isPresent = true;
        bool willMove = true;
        bool hasMoved = false; // on the last tick
        int clock = 0;

        friend bool operator==(const State&, const State&) = default;
    };

    /// Null if the object was not in the level at the start.
    const Rule* ruleOf(Id id) const;
    /// That of an object which is present and at rest, if it was not in the level at the start.
    const State& stateOf(Id id) const;

    std::shared_ptr<const Rulebook> m_book;
    std::vector<State> m_states; // one for each rule
    int m_clock = 0;             // of the objects that always move
};

} // namespace gloam
