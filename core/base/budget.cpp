#include "core/base/budget.h"

#include <algorithm>

namespace gloam {

Budget::Budget(Limits limits, Progress* progress) : m_limits(limits), m_progress(progress) {}

const Budget& Budget::unlimited()
{
    static const Budget budget({}, nullptr);
    return budget;
}

void Budget::spend(Work work) const
{
    if (this == &unlimited())
        return;
    constexpr Work betweenLooksAtTheClock = 1 << 17;
    const Work before = m_work.fetch_add(work, std::memory_order_relaxed);
    const Work after = before + work;
    const bool isTimeToLook = before / betweenLooksAtTheClock != after / betweenLooksAtTheClock;
    if (after > m_limits.work || (isTimeToLook && isSpent()))
        throw BudgetSpent();
}

bool Budget::isSpent() const
{
    return m_work > m_limits.work || (m_progress && m_progress->isCancelled()) || secondsUsed() >= m_limits.seconds;
}

double Budget::secondsUsed() const
{
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - m_start).count();
}

void Budget::report(double fractionDone) const
{
    if (m_progress)
        m_progress->report(
            std::min(1.0, std::max({m_progress->fraction(), fractionDone, secondsUsed() / m_limits.seconds})));
}

} // namespace gloam
