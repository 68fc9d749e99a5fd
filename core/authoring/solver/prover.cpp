#include "core/authoring/solver/prover.h"

#include "core/authoring/solver/exhaustion.h"

namespace gloam {

Prover::Prover(World start, const Guide& guide, const Budget& budget)
    : m_start(std::move(start)), m_guide(guide), m_budget(budget)
{
}

std::optional<Trap> Prover::work(int latestTick)
{
    const Work began = m_budget.workDone();
    std::optional<Trap> trap;
    if (!m_proof) {
        begin(0);
        trap = exhaustInputs(m_start, m_guide, m_budget);
    }
    const Work until = 2 * (began - m_work);
    while (!trap && m_budget.workDone() < until) {
        // A proof that has got well past the place where the search fails has let something slip through.
        constexpr int wellPast = 60;
        const bool hasLeaked = !m_proof->canGoOn() || m_proof->tick() > latestTick + wellPast;
        if (hasLeaked && m_fineness < TrapProof::finest)
            begin(m_fineness + 1);
        else if (m_proof->canGoOn())
            trap = m_proof->step(m_budget);
        else
            break;
    }
    m_work += m_budget.workDone() - began;
    return trap;
}

void Prover::begin(int fineness)
{
    m_fineness = fineness;
    m_proof.emplace(m_start.level(), m_start.index(), m_start.options(), m_guide.lastTick(), fineness);
}

} // namespace gloam
