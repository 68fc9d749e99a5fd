#include "core/barrage/interpreter.h"

#include "core/barrage/bullet_kernels.h"
#include "core/base/angles.h"
#include "core/base/assertion.h"
#include "core/base/error.h"
#include "core/base/limits.h"

#include <hwy/base.h>

#include <utility>

namespace gloam::script {
namespace {

/// The tick that a clock is in. Fractions that should add up to a whole tick do so.
int tickOf(double clock)
{
    return int(std::min(clock + 1e-6, 2.0 * limits::ticks));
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
    steerBullets(m_machine.bullets, m_scripts.tweenLanes(), m_tick);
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

inline void Interpreter::run(int script)
{
    enter(script);
    if (m_source && m_source->isPaused && !m_cursor->isMove) [[unlikely]]
        m_cursor->clock = m_coroutine->resume = m_tick + 1;
    else
        execute();
    schedule(script);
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

inline bool Interpreter::wait(const Instruction& instruction)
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
        return wrapDegrees(angleToPlayer());
    case Sense::PlayerDistance:
        break;
    }
    return distance(place(), player());
}

Vec2 Interpreter::place() const
{
    return m_source ? m_source->anchor + m_source->travelled : m_machine.bullets.at(m_owner);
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
