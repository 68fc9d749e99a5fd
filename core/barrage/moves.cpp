// The interpreter's steps that move, launch or end their bullet or firer, and those that only an enemy takes.
#include "core/barrage/interpreter.h"
#include "core/base/assertion.h"

#include <utility>

namespace gloam::script {

/// An enemy has moves of its own. Anything else stops, and is given a branch that sets its drift on each tick.
HWY_NOINLINE void Interpreter::move(const Instruction& instruction)
{
    const Action& action = m_program.actions[instruction.target];
    const auto axis = [&](const Expression& given, const Formula& formula) {
        return given.isSet() ? std::optional(bounded(formula)) : std::nullopt;
    };
    const std::optional<double> x = axis(action.step.x, action.arguments[0]);
    const std::optional<double> y = axis(action.step.y, action.arguments[1]);
    const int ticks = int(wholeCount(bounded(instruction.ticks)));
    m_steps += m_scripts.stopTravel(m_coroutine->root);
    m_isSteered = true;
    if (m_actor) {
        m_actor->moveTo(action.step, x, y, ticks);
        m_source->anchor = m_actor->place();
        return;
    }

    const Vec2 to{x.value_or(place().x), y.value_or(place().y)};
    const Vec2 way = to - place();
    if (ticks == 0 && m_source) {
        m_source->travelled += way;
    } else if (ticks == 0) {
        m_machine.bullets.x[m_owner] = float(to.x);
        m_machine.bullets.y[m_owner] = float(to.y);
        m_aimedLanes = UINT_MAX;
    } else {
        const Cursor cursor{.clock = double(m_tick),
                            .random = Random(),
                            .pattern = m_cursor->pattern,
                            .parent = m_script,
                            .isMove = true};
        const int branch =
            m_scripts.add(m_program.routines[action.routine], {.resume = m_tick}, cursor, m_owner, m_script);
        std::ranges::copy(std::array{way.x, way.y, double(ticks)}, m_scripts.frame(branch));
        m_machine.requireRoom(branch);
        enter(m_script);
    }
}

HWY_NOINLINE bool Interpreter::glide(const Instruction& instruction)
{
    const double ticks = m_frame[GlideSlots::Ticks];
    const double done = m_frame[GlideSlots::Done]++;
    const double part =
        done < ticks ? eased(instruction.easing, (done + 1) / ticks) - eased(instruction.easing, done / ticks) : 0;
    (*m_root)[Channel::DriftX] = m_frame[GlideSlots::X] * part;
    (*m_root)[Channel::DriftY] = m_frame[GlideSlots::Y] * part;
    m_isSteered = true;
    if (done >= ticks)
        return true;
    --m_cursor->next;
    return wait({.amount = {.constant = 1}});
}

void Interpreter::launch(const Instruction& instruction)
{
    // A beam would take the jump to another turn for a sweep.
    if (instruction.aim != Aim::Self || !m_machine.bullets.tag[m_owner].isLaserHead)
        (*m_root)[Channel::Direction] = withinOneTurn(angleFrom(instruction.aim));
    m_isSteered = true;
}

void Interpreter::vanish()
{
    m_cursor->hasJustWaited = false;
    if (m_actor)
        m_actor->vanish();
    else if (m_source)
        m_source->isOver = true;
    else
        m_machine.bullets.expiry[m_owner] = m_tick;
}

HWY_NOINLINE void Interpreter::start(const Instruction& instruction)
{
    GLOAM_ASSERT(m_actor);
    const Action& action = m_program.actions[instruction.target];
    if (!m_actor->mayFire(action.step))
        return;
    const double direction = m_actor->sided(bounded(instruction.amount));
    // The arguments draw from the gun's stream, as an emitter's do.
    const Random own = std::exchange(m_cursor->random, m_machine.nextStream());
    std::vector<double> arguments;
    for (const Formula& argument : action.arguments) {
        double& slot = m_frame[instruction.slot + std::ssize(arguments)]; // where a later default can read it
        slot = value(argument);
        arguments.push_back(slot);
    }
    const Random stream = std::exchange(m_cursor->random, own);
    m_actor->carry(action.step,
                   m_machine.start(action.routine, arguments, stream, place(), direction, m_source->family));
    m_source = m_machine.find(-m_owner);
    enter(m_script);
}

HWY_NOINLINE bool Interpreter::perform(const Instruction& instruction)
{
    GLOAM_ASSERT(m_actor);
    const std::optional<int> ticks = m_actor->perform(
        m_program.actions[instruction.target].step, m_cursor->random, [&] { return value(instruction.ticks); },
        [&] { return value(instruction.amount); });
    m_source->anchor = m_actor->place();
    if (!ticks)
        m_cursor->next = instruction.slot;
    return wait({.amount = {.constant = double(ticks.value_or(1))}});
}

} // namespace gloam::script
