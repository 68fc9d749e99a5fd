// The interpreter's calls and branches, and the waits that no clock ends.
#include "core/barrage/interpreter.h"
#include "core/base/assertion.h"

namespace gloam::script {

/// A bullet whose test reads nothing but signals and its own variables sleeps until a signal changes. The few sources
/// look on every tick, since their owners keep their times.
HWY_NOINLINE bool Interpreter::waitUntil(const Instruction& instruction)
{
    m_cursor->clock = std::max(m_cursor->clock, double(m_tick));
    if (value(instruction.amount) != 0)
        return true;
    --m_cursor->next;
    if (m_source || instruction.amount.hasSenses())
        return wait({.amount = {.constant = 1}});
    if (!m_scripts.hasListeners())
        m_machine.heard = m_signals;
    m_scripts.listen(m_script);
    return false;
}

/// What is no bullet, or passes walls, waits for ever.
HWY_NOINLINE bool Interpreter::waitForWall()
{
    m_coroutine->resume = whenAtWall;
    if (m_source)
        return false;
    BulletTag& tag = m_machine.bullets.tag[m_owner];
    int& bounces = m_machine.bullets.bounces[m_owner];
    if (!tag.hasSpareBounce && bounces != Bullets::passesWalls) {
        tag.hasSpareBounce = 1;
        bounces += int(bounces < INT_MAX);
    }
    return false;
}

HWY_NOINLINE void Interpreter::call(const Instruction& instruction)
{
    const Routine& callee = m_program.routines[instruction.target];
    // A call that comes last takes over the frame, so that a pattern can call itself for ever.
    int following = m_cursor->next;
    while (m_program.code[following].op == Op::Jump)
        following = m_program.code[following].target;
    if (m_program.code[following].op == Op::Return) {
        std::copy_n(m_frame + instruction.slot + 1, callee.params.size(), m_frame);
    } else {
        m_frame[instruction.slot] = m_cursor->next;
        m_cursor->frame += instruction.slot + 1;
        ++m_cursor->calls;
    }
    m_cursor->next = callee.entry;
    m_scripts.reserveSlots(m_script, callee.frameSize);
    m_machine.requireRoom(m_script);
    enter(m_script);
}

bool Interpreter::leave()
{
    if (m_cursor->calls == 0) {
        m_coroutine->resume = whenEnded;
        return false;
    }
    --m_cursor->calls;
    m_cursor->next = int(m_frame[-1]);
    GLOAM_ASSERT(m_program.code[m_cursor->next - 1].op == Op::Call); // nothing wrote over the way back
    m_cursor->frame -= m_program.code[m_cursor->next - 1].slot + 1;
    enter(m_script);
    return true;
}

HWY_NOINLINE void Interpreter::fork(const Instruction& instruction)
{
    ++m_cursor->awaited;
    const Cursor branch{.clock = m_cursor->clock,
                        .lastShot = m_cursor->lastShot,
                        .random = Random(m_cursor->random.bits()),
                        .pattern = m_cursor->pattern,
                        .born = m_cursor->born,
                        .parent = m_script};
    m_machine.requireRoom(
        m_scripts.add(m_program.routines[instruction.target], {.resume = m_tick}, branch, m_owner, m_script));
    enter(m_script);
}

/// When the last branch of a parallel step ends, the script that waits for it goes on at once, out of its turn.
HWY_NOINLINE void Interpreter::resumeParents()
{
    while (m_coroutine->resume == whenEnded && m_cursor->parent >= 0 && !m_cursor->isMove) {
        const int parent = m_cursor->parent;
        Cursor& joining = m_scripts.cursor(parent);
        GLOAM_ASSERT(joining.awaited > 0);
        --joining.awaited;
        if (joining.awaited > 0)
            return;
        joining.clock = m_cursor->clock;
        run(parent);
        m_scripts.noteWake(parent);
    }
}

} // namespace gloam::script
