// The interpreter's formulas, and what they can ask of the run.
#include "core/barrage/interpreter.h"
#include "core/base/angles.h"

namespace gloam::script {

HWY_NOINLINE double Interpreter::computed(const Formula& formula)
{
    constexpr int termsPerStep = 32; // or a long formula could hold up a tick for minutes within the limit
    m_steps += std::int64_t(formula.terms.size()) / termsPerStep;
    const double result = formula.value(m_frame, [this](Sense what) { return sense(what); }, m_signals);
    if (!std::isfinite(result))
        m_machine.fail(m_program.code[m_cursor->next - 1].pattern, tr("%1 is not a finite number").arg(formula.place));
    return result;
}

double Interpreter::sense(Sense what)
{
    switch (what) {
    case Sense::Random:
        return m_program.tuning.fixedRandom.value_or(m_cursor->random.unit());
    case Sense::Tick:
        return m_tick;
    case Sense::Age:
        return m_tick - m_cursor->born;
    case Sense::SelfX:
        return place().x;
    case Sense::SelfY:
        return place().y;
    case Sense::SelfAngle:
        return wrapDegrees((*m_root)[Channel::Direction]);
    case Sense::SelfSpeed:
        return (*m_root)[Channel::Speed];
    case Sense::PlayerX:
        return player().x;
    case Sense::PlayerY:
        return player().y;
    case Sense::PlayerAngle:
        return wrapDegrees(angleFrom(Aim::Player));
    case Sense::PlayerDistance:
        break;
    }
    return distance(place(), player());
}

Vec2 Interpreter::place() const
{
    return m_source ? m_source->anchor + m_source->travelled : m_machine.bullets.at(m_owner);
}

} // namespace gloam::script
