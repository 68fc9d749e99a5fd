// Tries each way of proving that a hit cannot be avoided, a little at a time, between the attempts of the search.
#pragma once

#include "core/authoring/solver/guide.h"
#include "core/authoring/solver/trap_proof.h"
#include "core/base/budget.h"

namespace gloam {

class Prover {
public:
    /// `start` is at tick 0, and has a player.
    Prover(World start, const Guide& guide, const Budget& budget);

    /// Works until it has had half of the work done so far. No attempt has lasted beyond `latestTick`.
    /// Throws BudgetSpent, after which it is of no further use.
    std::optional<Trap> work(int latestTick);

private:
    void begin(int fineness);

    World m_start;
    const Guide& m_guide;
    const Budget& m_budget;
    std::optional<TrapProof> m_proof;
    int m_fineness = 0;
    Work m_work = 0;
};

} // namespace gloam
