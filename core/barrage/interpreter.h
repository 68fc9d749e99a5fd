// Runs one tick of bytecode. interpreter.cpp has the loop, with the waits and changes that a bullet may take on every
// tick. The other steps are in control_flow.cpp, moves.cpp, shooting.cpp and effects.cpp, and formulas in senses.cpp.
#pragma once

#include "core/barrage/machine.h"
#include "core/base/limits.h"
#include "core/base/translate.h"
#include "core/pattern/figure.h"

namespace gloam::script {

class Interpreter {
    GLOAM_TRANSLATION_CONTEXT(Interpreter)

public:
    Interpreter(Machine& machine, const Surroundings& surroundings, const Budget& budget);

    void runTick();
    void runActor(int root, Actor& actor);

private:
    /// Where a bullet starts, and how it sets off.
    struct Muzzle {
        Vec2 at;
        double direction = 0;
        double speed = 0;
    };

    void visit(int script);
    void schedule(int script);
    void steer(int root);
    void run(int script);
    void resumeParents();
    /// Runs until the script waits or ends.
    void execute();
    void enter(int script);

    bool wait(const Instruction& instruction);
    bool waitUntil(const Instruction& instruction);
    bool waitForWall();
    void call(const Instruction& instruction);
    bool leave();
    void fork(const Instruction& instruction);
    void change(const Instruction& instruction);
    double turnOf(const Instruction& instruction, double amount);
    void move(const Instruction& instruction);
    bool glide(const Instruction& instruction);
    void launch(const Instruction& instruction);
    void vanish();
    void start(const Instruction& instruction);
    bool perform(const Instruction& instruction);

    void hearSignals();
    void signal(const Instruction& instruction);
    void changeLook(const Instruction& instruction);
    void playSound(int sound);
    void cancel(const Instruction& instruction);

    void aim(const Instruction& instruction);
    void shoot(const Instruction& instruction);
    Vec2 originOf(const Step& step, const double* kept);
    Vec2 beyondTheView();
    Muzzle centreOf(const Volley& volley, const double* kept, Vec2 origin, double lineFraction);
    double leavingStar(StarMode mode, Vec2 from, double outward) const;
    void addBullet(const Volley& volley, const Muzzle& muzzle, BulletLook look, int holdsFrom);
    void addLaser(const Volley& volley, const Muzzle& muzzle, int bounces, double warning, double lifetime);

    /// Throws if it is not finite.
    double value(const Formula& formula)
    {
        if (formula.isConstant()) [[likely]]
            return formula.constant;
        return computed(formula);
    }
    double computed(const Formula& formula);
    /// The same, kept to a size that no sum or product can overflow from.
    double bounded(const Formula& formula)
    {
        const double number = value(formula);
        if (std::abs(number) <= 1e9) [[likely]]
            return number;
        return std::copysign(1e9, number);
    }
    double sense(Sense what);
    Vec2 place() const;
    Vec2 player() const { return m_surroundings.player; }
    double angleToPlayer();
    double angleFrom(Aim aim);
    double speedFrom(SpeedBase base) const;
    void accountForSteps();
    void spendSteps();

    static constexpr int stepsPerAccounting = 16'384;

    Machine& m_machine;
    const Program& m_program;
    const Surroundings& m_surroundings;
    Signals m_signals; // those of the surroundings, and what scripts have made of them
    const Budget& m_budget;
    ScriptTable& m_scripts;
    const int m_tick;
    Actor* m_actor = nullptr; // the enemy whose scripts these are
    std::int64_t m_steps = m_machine.thisTick.steps;
    std::int64_t m_nextAccounting = std::min<std::int64_t>(m_steps + stepsPerAccounting, limits::stepsPerTick);
    unsigned m_aimedLanes = UINT_MAX; // the TweenLanes whose bullets m_anglesToPlayer is for
    std::array<float, TweenLanes::lanes> m_anglesToPlayer;

    // The script that is running.
    int m_script = 0;
    Cursor* m_cursor = nullptr;
    Coroutine* m_coroutine = nullptr;
    Coroutine* m_root = nullptr;
    double* m_frame = nullptr;
    int m_owner = 0;
    Source* m_source = nullptr; // null for a bullet
    bool m_isSteered = false;
};

constexpr double largestRadius = 1024;

/// `look` in `color`, turned round the colour wheel.
BulletLook recolored(BulletLook look, Color color, double hueShift);

/// The same direction, within a turn that starts and ends straight up. Only the Unwinds quirk can tell where the
/// turn starts, and it needs BulletML's.
inline double withinOneTurn(double degrees)
{
    if (degrees >= -450 && degrees <= 270) [[likely]]
        return degrees < -90 ? degrees + 360 : degrees;
    if (degrees > 270)
        return degrees - 360 * std::ceil((degrees - 270) / 360);
    return degrees + 360 * std::ceil((-90 - degrees) / 360);
}

} // namespace gloam::script
