// The interpreter's steps that reach beyond their own script: signals, looks, sounds and cancels.
#include "core/barrage/interpreter.h"
#include "core/base/angles.h"

namespace gloam::script {

BulletLook recolored(BulletLook look, Color color, double hueShift)
{
    if (hueShift != 0) {
        const Hsv hsv = color.hsv();
        if (hsv.hue >= 0)
            color = Color::of({int(wrapDegrees(hsv.hue + hueShift)), hsv.saturation, hsv.value});
    }
    look.red = color.red;
    look.green = color.green;
    look.blue = color.blue;
    return look;
}

/// Wakes the scripts that wait for a signal, if any has changed. Those that are younger than the running script look
/// again on this tick and the others on the next, so each sees a signal that lasts a tick.
HWY_NOINLINE void Interpreter::hearSignals()
{
    if (!m_scripts.hasListeners() || m_signals == m_machine.heard)
        return;
    m_budget.spend(m_scripts.size());
    m_steps += m_scripts.size() / 64; // so that the limit on steps bounds a tick in which each script sets one
    m_scripts.wakeListeners(m_tick);
}

HWY_NOINLINE void Interpreter::signal(const Instruction& instruction)
{
    const std::string& name = m_program.signalsSet[instruction.target];
    const double number = value(instruction.amount);
    m_machine.signals[name] = number;
    if (!m_surroundings.forcedSignals.contains(name))
        m_signals.set(name, number);
    hearSignals();
}

HWY_NOINLINE void Interpreter::changeLook(const Instruction& instruction)
{
    if (m_source)
        return;
    const Action& action = m_program.actions[instruction.target];
    BulletLook& look = m_machine.bullets.look[m_owner];
    const int sprite = action.sprite >= 0 || action.step.style ? action.sprite : look.sprite();
    look = recolored(look, action.step.color.value_or(Color{look.red, look.green, look.blue}),
                     bounded(instruction.amount));
    if (action.step.style)
        look.style = *action.step.style;
    look.wear(sprite);
    if (action.step.radius.value_or(Expression()).isSet())
        m_machine.bullets.radius[m_owner] = float(std::clamp(value(action.arguments[0]), 0.0, largestRadius));
}

HWY_NOINLINE void Interpreter::playSound(int sound)
{
    std::vector<int>& sounds = m_machine.thisTick.sounds;
    if (std::ranges::find(sounds, sound) == sounds.end())
        sounds.push_back(sound);
}

HWY_NOINLINE void Interpreter::cancel(const Instruction& instruction)
{
    Tally& tally = m_machine.thisTick;
    tally.cancel = m_program.actions[instruction.target].step.into;
    if (m_surroundings.isPlayersFire())
        return;
    m_steps += std::ssize(m_machine.lasers) / 16;
    tally.cancelled += cancelBullets(m_machine, {}, tally.cancelledUpTo, m_coroutine->root);
    tally.cancelledUpTo = m_machine.bullets.size();
}

} // namespace gloam::script
