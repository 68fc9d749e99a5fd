#include "core/barrage/interpreter.h"

#include "core/barrage/bullet_kernels.h"
#include "core/base/angles.h"
#include "core/base/limits.h"
#include "core/base/parallel.h"

#include <hwy/base.h>

namespace gloam::script {
namespace {

/// The tick that a clock is in. Fractions that should add up to a whole tick do so.
int tickOf(double clock)
{
    return int(std::min(clock + 1e-6, 2.0 * limits::ticks));
}

/// Each lane steers a bullet of its own, so ranges of them can run side by side.
void followTweenLanes(Machine& machine)
{
    constexpr std::size_t perTask = 65'536 / TweenLanes::lanes;
    const std::span<TweenLanes> all = machine.scripts.tweenLanes();
    if (all.size() <= perTask)
        return steerBullets(machine.bullets, all, machine.tick);
    parallelFor(int((all.size() + perTask - 1) / perTask), [&](int task) {
        const std::span<TweenLanes> rest = all.subspan(task * perTask);
        steerBullets(machine.bullets, rest.first(std::min(perTask, rest.size())), machine.tick);
    });
}

} // namespace

void runScripts(Machine& machine, const Surroundings& surroundings, const Budget& budget)
{
    Interpreter(machine, surroundings, budget).runTick();
}

void runScriptsOf(int root, Actor& actor, Machine& machine, const Surroundings& surroundings, const Budget& budget)
{
    Interpreter(machine, surroundings, budget).runActor(root, actor);
}

Interpreter::Interpreter(Machine& machine, const Surroundings& surroundings, const Budget& budget)
    : m_machine(machine),
      m_program(*machine.program),
      m_surroundings(surroundings),
      m_signals(surroundings.signals),
      m_budget(budget),
      m_scripts(machine.scripts),
      m_tick(machine.tick)
{
    m_signals.set(machine.signals);
    m_signals.set(surroundings.forcedSignals);
}

/// One function to the compiler, since a short script does less work than the calls would. What is rare stays out of
/// line.
HWY_FLATTEN void Interpreter::runTick()
{
    hearSignals();
    m_scripts.forEachDue(m_tick, [this](int script) { visit(script); });
    followTweenLanes(m_machine);
    spendSteps();
}

void Interpreter::runActor(int root, Actor& actor)
{
    m_actor = &actor;
    m_scripts.forEachDueOf(root, m_tick, [this](int script) { visit(script); });
    spendSteps();
}

inline void Interpreter::visit(int script)
{
    const int root = m_scripts.coroutine(script).root;
    m_owner = m_scripts.owner(root);
    m_source = nullptr;
    if (m_owner < 0) [[unlikely]] {
        m_source = m_machine.find(-m_owner);
        if (!m_source)
            return m_scripts.kill(root);
    }

    m_isSteered = m_scripts.coroutine(script).tweens != 0;
    m_scripts.followTweens(script, m_tick);
    if (m_scripts.coroutine(script).resume <= m_tick) [[likely]] {
        run(script);
        if (script != root)
            resumeParents();
    } else {
        schedule(script);
    }
    if (m_isSteered)
        steer(root);
}

inline void Interpreter::schedule(int script)
{
    m_scripts.schedule(script, m_tick);
    if (m_scripts.hasEnded(script))
        m_machine.retire(script);
}

inline void Interpreter::steer(int root)
{
    if (!m_source) [[likely]]
        return m_scripts.steer(root, m_tick);
    const Coroutine& own = m_scripts.coroutine(root);
    const auto held = [&](Channel channel) { return std::clamp(own[channel], -limits::speed, limits::speed); };
    const Vec2 velocity =
        heading(own[Channel::Direction]) * held(Channel::Speed) + Vec2{held(Channel::DriftX), held(Channel::DriftY)};
    if (m_actor)
        m_actor->steer(own[Channel::Direction], velocity);
    else
        m_source->velocity = velocity;
}

void Interpreter::run(int script)
{
    enter(script);
    if (m_source && m_source->isPaused && !m_cursor->isMove) [[unlikely]]
        m_cursor->clock = m_coroutine->resume = m_tick + 1;
    else
        execute();
    schedule(script);
}

void Interpreter::enter(int script)
{
    m_script = script;
    m_cursor = &m_scripts.cursor(script);
    m_coroutine = &m_scripts.coroutine(script);
    m_root = &m_scripts.coroutine(m_coroutine->root);
    m_frame = m_scripts.frame(script);
}

void Interpreter::execute()
{
    for (bool goesOn = true; goesOn;) {
        const Instruction& instruction = m_program.code[m_cursor->next++];
        m_steps += instruction.steps;
        if (m_steps > m_nextAccounting) [[unlikely]]
            accountForSteps();
        if (instruction.sound >= 0) [[unlikely]]
            playSound(instruction.sound);
        switch (instruction.op) {
        case Op::Store:
            m_frame[instruction.slot] = value(instruction.amount);
            break;
        case Op::Jump:
            m_cursor->next = instruction.target;
            break;
        case Op::Unless:
            if (value(instruction.amount) == 0)
                m_cursor->next = instruction.target;
            break;
        case Op::Loop:
            ++m_frame[instruction.slot];
            if (m_frame[instruction.slot] + 1 <= value(instruction.amount) + countTolerance)
                m_cursor->next = instruction.target;
            break;
        case Op::Wait:
            goesOn = wait(instruction);
            break;
        case Op::Until:
            goesOn = waitUntil(instruction);
            break;
        case Op::MeetWall:
            goesOn = waitForWall();
            break;
        case Op::Call:
            call(instruction);
            break;
        case Op::Return:
            goesOn = leave();
            break;
        case Op::Fork:
            fork(instruction);
            break;
        case Op::Join:
            goesOn = m_cursor->awaited == 0;
            m_coroutine->resume = whenJoined;
            break;
        case Op::Aim:
            aim(instruction);
            break;
        case Op::Shoot:
            shoot(instruction);
            break;
        case Op::Change:
            change(instruction);
            break;
        case Op::Arm:
            m_machine.bullets.look[m_owner].isWarning = false;
            break;
        case Op::Launch:
            launch(instruction);
            break;
        case Op::Vanish:
            vanish();
            break;
        case Op::Signal:
            signal(instruction);
            break;
        case Op::Move:
            move(instruction);
            break;
        case Op::Glide:
            goesOn = glide(instruction);
            break;
        case Op::Look:
            changeLook(instruction);
            break;
        case Op::Cancel:
            cancel(instruction);
            break;
        case Op::Start:
            start(instruction);
            break;
        case Op::Perform:
            goesOn = perform(instruction);
            break;
        }
    }
}

bool Interpreter::wait(const Instruction& instruction)
{
    const double ticks = std::max(0.0, bounded(instruction.amount));
    const bool catchesUp = has(instruction.quirks, Quirks::CatchesUp);
    if (!catchesUp)
        m_cursor->clock += ticks;
    const int resume = tickOf(catchesUp ? m_tick + (m_cursor->hasJustWaited ? 0 : ticks) : m_cursor->clock);
    m_cursor->hasJustWaited = !catchesUp && resume > m_tick;
    m_coroutine->resume = resume;
    return resume <= m_tick;
}

inline void Interpreter::change(const Instruction& instruction)
{
    m_cursor->hasJustWaited = false;
    const Channel channel = instruction.channel;
    const double amount = bounded(instruction.amount);
    const int ticks = int(std::max(0.0, bounded(instruction.ticks)) + countTolerance);
    double& current = (*m_root)[channel];
    double by = amount;
    if (instruction.perTick)
        by *= ticks;
    else if (channel == Channel::Direction)
        by = turnOf(instruction, amount);
    else if (instruction.base != SpeedBase::Self)
        by += (channel == Channel::Speed ? speedFrom(instruction.base) : 0) - current;
    if (channel == Channel::Speed && has(instruction.quirks, Quirks::SetsLast))
        m_cursor->lastShot.speed = current + by;

    if (ticks > 0) [[likely]] {
        const int start = tickOf(m_cursor->clock);
        const bool isEven = instruction.easing == Easing::Linear && start == m_tick;
        return m_scripts.startTween(m_script, channel, {current, by, start, ticks, instruction.easing, isEven});
    }
    m_coroutine->tweens &= ~(1U << int(channel));
    current += by;
    m_isSteered = true;
}

inline double Interpreter::turnOf(const Instruction& instruction, double amount)
{
    const double target = withinOneTurn(angleFrom(instruction.aim) + amount);
    const double direct = target - (*m_root)[Channel::Direction];
    if (has(instruction.quirks, Quirks::SetsLast))
        m_cursor->lastShot.angle = target;
    if (has(instruction.quirks, Quirks::Unwinds)) {
        const double roundTheBack = direct > 0 ? direct - 360 : direct + 360;
        return std::abs(direct) < std::abs(roundTheBack) - countTolerance ? direct : roundTheBack;
    }
    return instruction.aim == Aim::Self ? amount : withinOneTurn(direct + 90) - 90;
}

/// Neighbours in the table tend to aim on the same tick, and a kernel does them all in the time of one.
inline double Interpreter::angleToPlayer()
{
    if (m_source) [[unlikely]]
        return angleOf(player() - place());
    const auto root = unsigned(m_coroutine->root);
    if (m_aimedLanes != root / TweenLanes::lanes) {
        m_aimedLanes = root / TweenLanes::lanes;
        measureAngles(m_machine.bullets, m_scripts.tweenLanes()[m_aimedLanes], player(), m_anglesToPlayer);
    }
    return m_anglesToPlayer[root % TweenLanes::lanes];
}

double Interpreter::angleFrom(Aim aim)
{
    if (aim == Aim::World)
        return 0;
    if (aim == Aim::Player)
        return angleToPlayer();
    return aim == Aim::Last && !std::isnan(m_cursor->lastShot.angle) ? m_cursor->lastShot.angle
                                                                     : (*m_root)[Channel::Direction];
}

double Interpreter::speedFrom(SpeedBase base) const
{
    if (base == SpeedBase::Zero)
        return 0;
    return base == SpeedBase::Last && !std::isnan(m_cursor->lastShot.speed) ? m_cursor->lastShot.speed
                                                                            : (*m_root)[Channel::Speed];
}

/// Keeps a run of steps within the limit and the budget, at the cost of one comparison for each step.
HWY_NOINLINE void Interpreter::accountForSteps()
{
    if (m_steps > limits::stepsPerTick) {
        m_machine.fail(m_cursor->pattern, tr("it ran more than the limit of %L1 steps in one tick; "
                                             "a repeat or a call that comes round again needs a wait")
                                              .arg(limits::stepsPerTick));
    }
    spendSteps();
    m_nextAccounting = std::min<std::int64_t>(m_steps + stepsPerAccounting, limits::stepsPerTick);
}

void Interpreter::spendSteps()
{
    constexpr Work workOfStep = 25;
    m_budget.spend(workOfStep * (m_steps - m_machine.thisTick.steps));
    m_machine.thisTick.steps = m_steps;
}

} // namespace gloam::script
