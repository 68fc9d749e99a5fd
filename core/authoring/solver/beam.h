// Advances many copies of a World side by side, keeping those that are most promising and most unlike each other.
//
// This is a beam search. Each decision ranks every move of every runner by a guess at its cost, and plays the chosen
// few in the real simulation. A bad guess can therefore lose a route, but never lets one through that is hit.
#pragma once

#include "core/authoring/solver/guide.h"
#include "core/authoring/solver/moves.h"
#include "core/base/budget.h"
#include "core/base/random.h"
#include "core/sim/replays/replay.h"

#include <unordered_map>

namespace gloam {

/// One line of play in which the player has not been hit.
struct Runner {
    World world;
    int trail = -1;    // its last decision; see Beam::inputOf()
    double strain = 0; // from its recent near misses
};

class Beam {
public:
    struct Settings {
        int width = 1; // how many runners are kept
        int hold = 1;  // ticks from one decision to the next
    };

    /// The memory for the runners of one generation. It holds two.
    static constexpr std::size_t bytesForRunners = std::size_t{192} << 20;

    Beam(const Guide& guide, const Budget& budget) : m_guide(guide), m_budget(budget) {}

    /// Goes on from `runner` alone. It is new, or was copied from best(); whatever was decided since is forgotten.
    void restart(const Runner& runner, Settings settings);
    /// Takes effect from the next decision but one.
    void changeSettings(Settings settings) { m_settings = settings; }
    /// Takes one decision. Returns false if every runner was hit or went astray, or the budget is spent.
    bool advance();
    /// Places grow dearer each time that they are visited, which draws the search out of dead ends. This resets them.
    void forgetVisits() { m_visits.clear(); }

    /// A winner if there is one.
    const Runner& best() const { return m_lanes[m_best].runner; }
    List<InputChange> inputOf(int trail) const;

private:
    struct Option {
        Vec2 at; // about where it leads
        double cost = 0;
        double strain = 0;
    };
    struct Lane {
        Runner runner;
        bool isAlive = true;
        int stage = 0; // see Guide::Bearings
        std::array<Option, playerMoves.size()> options;

        /// Runners in one cell of a grid count as alike, if they have done as much.
        std::uint64_t cellAt(Vec2 at, double side) const;
    };
    struct Pick {
        int lane = 0;
        int move = 0;
        double cost = 0;
    };
    struct Decision {
        int previous = -1;
        InputChange change;
    };

    const Option& optionOf(const Pick& pick) const { return m_lanes[pick.lane].options[pick.move]; }
    void weighOptions(Lane& lane, const Guide::Bearings& bearings, int hold) const;
    std::vector<Pick> rankedPicks();
    std::vector<Pick> variedPicks(const std::vector<Pick>& ranked) const;
    std::vector<Pick> scouts(const std::vector<Pick>& ranked) const;
    void addBestOfCells(std::vector<Pick>& chosen, const std::vector<Pick>& ranked, double side,
                        std::size_t count) const;
    void run(Lane& lane, const Input& input, std::size_t mostBytes) const;
    bool findBest();

    const Guide& m_guide;
    const Budget& m_budget;
    Settings m_settings;
    int m_hold = 1; // what the lanes' options were weighed for
    std::vector<Lane> m_lanes;
    std::vector<Lane> m_spare; // the last generation, kept for its memory
    std::size_t m_best = 0;
    std::vector<Decision> m_decisions;
    std::unordered_map<std::uint64_t, int> m_visits;
    Random m_random;
};

} // namespace gloam
