// Compiles a step tree to bytecode in one pass, patching each forward jump once its target is known. Slots are
// allocated as a stack: a step gives back those that it took when it ends, and a `set` when its block does. So the
// slots in use are always the lowest, and a callee's frame can start just above them. A bullet or a branch is a closure
// that captures by value, so it can outlive the script that started it.
#include "core/base/assertion.h"
#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/base/translate.h"
#include "core/pattern/parser.h"
#include "core/pattern/program.h"

namespace gloam::script {
namespace {

Formula formulaOfSlot(int slot)
{
    return {.terms = {Term::inSlot(slot)}};
}

bool runsAny(const List<Step>& steps)
{
    return !std::ranges::all_of(steps, &Step::muted);
}

/// Where `name` is in `names`, to which it is added if it is new. -1 if it is empty.
int numberIn(Strings& names, const std::string& name)
{
    if (name.empty())
        return -1;
    if (!names.contains(name))
        names.append(name);
    return int(names.indexOf(name));
}

class Compiler {
public:
    Compiler(const Patterns& patterns, const Tuning& tuning, bool includesMuted)
        : m_patterns(patterns), m_includesMuted(includesMuted), m_program{.tuning = tuning}
    {
    }

    Program run(const Strings& wanted, const PhaseScripts& phases = {})
    {
        for (const std::string& name : wanted)
            declarePattern(name);
        for (const auto& [enemy, scripts] : phases) {
            for (int phase = 0; phase < scripts.size(); ++phase)
                definePhase(enemy, phase, scripts[phase]);
        }
        for (std::ptrdiff_t next = 0; next < m_declared.size(); ++next) // calls make the list grow
            definePattern(m_declared.value(next));
        return std::move(m_program);
    }

private:
    /// Runs `work` with `part` added to the path that errors and formulas carry.
    template <class Work> auto within(const std::string& part, const Work& work)
    {
        m_path.append(part);
        struct Leave {
            Strings& path;
            ~Leave() { path.takeLast(); }
        } leave{m_path};
        try {
            return work();
        } catch (const Error& error) {
            throw error.within(part);
        }
    }

    Formula formula(const Expression& expression, const std::string& field, Scope* scope = nullptr)
    {
        return within(field, [&] {
            Formula parsed = parse(expression, scope ? *scope : *m_scope);
            if (!parsed.isConstant())
                parsed.place = joined(m_path, ".");
            m_program.signals += parsed.signals;
            return parsed;
        });
    }

    int here() const { return int(m_program.code.size()); }

    bool readsLiveSlots(const Formula& formula) const
    {
        return std::ranges::all_of(formula.terms, [this](const Term& term) {
            return term.kind != Term::Kind::Variable || m_scope->isLive(term.index);
        });
    }

    int add(Instruction instruction)
    {
        GLOAM_ASSERT(instruction.op != Op::Store || m_scope->isLive(instruction.slot));
        GLOAM_ASSERT(readsLiveSlots(instruction.amount) && readsLiveSlots(instruction.ticks));
        instruction.pattern = m_pattern;
        m_program.code.push_back(std::move(instruction));
        return here() - 1;
    }

    /// A formula for the value that `changing` has at this point of the code.
    Formula frozen(Formula changing)
    {
        if (changing.isConstant())
            return changing;
        const int slot = m_scope->reserve();
        add({.op = Op::Store, .slot = slot, .amount = std::move(changing)});
        return formulaOfSlot(slot);
    }

    /// Gives the pattern a routine with parameters, which is all that a call needs. -1 if it is missing.
    int declarePattern(const std::string& name)
    {
        if (m_program.routineOf.contains(name) || !m_patterns.contains(name))
            return m_program.routineOf.value(name, -1);
        const Bindings params = m_patterns.find(name)->params;
        Routine routine{.name = name, .params = within("params", [&] { return inOrderOfUse(params); })};
        Scope scope(m_program.tuning, Scope::Sight::TuningOnly);
        for (const std::string& param : std::as_const(routine.params)) {
            routine.defaults.push_back(formula(params.value(param), "params." + param, &scope));
            scope.bind(param, scope.reserve());
        }
        m_declared.append(name);
        m_program.routines.push_back(std::move(routine));
        return m_program.routineOf[name] = int(m_program.routines.size()) - 1;
    }

    void definePattern(const std::string& name)
    {
        m_pattern = m_program.routineOf[name];
        m_isEnemy = false;
        Scope scope(m_program.tuning, Scope::Sight::Run);
        for (const std::string& param : std::as_const(m_program.routines[m_pattern].params))
            scope.bind(param, scope.reserve());
        defineRoutine(m_pattern, scope, [&] { addBlock(m_patterns.find(name)->steps); });
    }

    void definePhase(const std::string& enemy, int phase, const List<Step>& steps)
    {
        m_pattern = int(m_program.routines.size());
        m_isEnemy = true;
        m_program.routines.push_back({.name = enemy, .phase = phase});
        m_program.phaseRoutinesOf[enemy].append(m_pattern);
        Scope scope(m_program.tuning, Scope::Sight::Run);
        defineRoutine(m_pattern, scope, [&] { addBlock(steps); });
    }

    void defineRoutine(int index, Scope& scope, const std::function<void()>& addBody)
    {
        Scope* const outer = std::exchange(m_scope, &scope);
        m_program.routines[index].entry = here();
        addBody();
        add({.op = Op::Return});
        m_program.routines[index].frameSize = scope.frameSize();
        m_program.routines[index].captures = scope.captures();
        m_scope = outer;
    }

    /// A routine for a bullet or a branch. Its code lies amid that of the current routine, which jumps over it.
    int addInnerRoutine(const std::function<void()>& addBody)
    {
        const int index = int(m_program.routines.size());
        m_program.routines.emplace_back();
        const int jump = add({.op = Op::Jump});
        Scope scope = Scope::inside(*m_scope);
        defineRoutine(index, scope, addBody);
        m_program.code[jump].target = here();
        return index;
    }

    /// With `stamps`, each step has a slot from there on for the tick on which it last ran, and runs once in a tick.
    void addBlock(const List<Step>& steps, std::optional<int> stamps = {}, const std::string& key = "steps")
    {
        const Scope::Mark start = m_scope->mark();
        for (int index = 0; index < steps.size(); ++index)
            addStepOf(steps, index, stamps, key);
        m_scope->rewind(start);
    }

    void addStepOf(const List<Step>& steps, int index, std::optional<int> stamps = {}, const std::string& key = "steps")
    {
        const Step& step = steps[index];
        const Scope::Mark start = m_scope->mark();
        const int first = here();
        if (stamps && !step.muted) {
            const Term equals{.kind = Term::Kind::Function, .function = findFunction("==")};
            addWait({.terms = {Term::inSlot(*stamps + index), Term::of(Sense::Tick), equals}});
            add({.op = Op::Store, .slot = *stamps + index, .amount = {.terms = {Term::of(Sense::Tick)}}});
        }
        const int own = here();
        within(key + '[' + std::to_string(index) + ']', [&] { addStep(step, first); });
        if (here() > own && step.canPlaySound() && step.kind != StepKind::Fire)
            m_program.code[own].sound = numberIn(m_program.sounds, step.sound);
        if (here() > first)
            ++m_program.code[first].steps;
        if (step.kind != StepKind::Set)
            m_scope->rewind(start);
    }

    /// `first` is where the step's code begins.
    void addStep(const Step& step, int first)
    {
        if (step.muted && !m_includesMuted && step.kind != StepKind::Set)
            return;
        if (isOnlyForEnemies(step.kind) && !m_isEnemy)
            throw Error(translate("Compiler", "only an enemy can take this step, not a pattern or a bullet"))
                .within("do");
        switch (step.kind) {
        case StepKind::Fire:
            return addFire(step);
        case StepKind::Wait:
            return step.until.isSet() ? addUntil(step) : addWait(ticksOf(step, 1), step.quirks);
        case StepKind::Repeat:
            return addRepeat(step);
        case StepKind::Call:
            return addCall(step);
        case StepKind::Parallel:
            return addParallel(step.steps);
        case StepKind::Group:
            return addBlock(step.steps);
        case StepKind::Set:
            return within("values", [&] { addSet(step.values, step.muted && !m_includesMuted); });
        case StepKind::Turn:
            return addChange(step, Channel::Direction, step.angle, "angle");
        case StepKind::Speed:
            return addChange(step, Channel::Speed, step.speed, "speed");
        case StepKind::Accelerate:
            addChange(step, Channel::DriftX, step.x, "x");
            return addChange(step, Channel::DriftY, step.y, "y");
        case StepKind::Vanish:
            add({.op = Op::Vanish});
            return;
        case StepKind::Start:
            return addStart(step);
        case StepKind::Path:
        case StepKind::Roam:
        case StepKind::Dive:
        case StepKind::Return:
            return addAction(step, first, ticksOf(step, usualMoveTicks));
        case StepKind::Chase:
            return addAction(step, first, ticksOf(step, usualMoveTicks),
                             formula(step.speed.isSet() ? step.speed : Step().speed, "speed"));
        case StepKind::Enter:
        case StepKind::Fade:
        case StepKind::Leave:
            return addAction(step, first, {});
        case StepKind::Say:
            return addAction(step, first, ticksOf(step, usualLineTicks));
        case StepKind::If:
            return addIf(step);
        case StepKind::Signal:
            return within("values", [&] { addSignals(step.values); });
        case StepKind::Move:
            return addMove(step);
        case StepKind::Look:
            return addLook(step);
        case StepKind::Cancel:
            add({.op = Op::Cancel, .target = indexOfAction({step})});
            return;
        case StepKind::MeetWall:
            add({.op = Op::MeetWall});
            return;
        }
    }

    void addWait(Formula ticks, Quirks quirks = Quirks::None)
    {
        add({.op = Op::Wait, .quirks = quirks, .amount = std::move(ticks)});
    }

    void addLoop(int counter, Formula times, const std::function<void()>& addBody)
    {
        add({.op = Op::Store, .slot = counter, .amount = {.constant = -1}});
        const int jump = add({.op = Op::Jump});
        addBody();
        const bool isEmpty = here() == jump + 1; // then the rounds themselves count as steps
        m_program.code[jump].target =
            add({.op = Op::Loop, .steps = isEmpty, .slot = counter, .target = jump + 1, .amount = std::move(times)});
    }

    void addRepeat(const Step& step)
    {
        Formula times = step.times.isSet() ? frozen(formula(step.times, "times")) : Formula{.constant = Box::far};
        const int counter = m_scope->reserve();
        m_scope->bind("i", counter);
        if (!step.counter.empty()) {
            within("counter", [&] { checkName(step.counter); });
            m_scope->bind(step.counter, counter);
        }
        std::optional<int> stamps;
        if (step.onceATick) {
            stamps = m_scope->reserve(int(step.steps.size()));
            for (int index = 0; index < step.steps.size(); ++index)
                add({.op = Op::Store, .slot = *stamps + index, .amount = {.constant = -1}});
        }
        addLoop(counter, std::move(times), [&] { addBlock(step.steps, stamps); });
    }

    /// What a call or a start gives to each parameter of `callee`. They go in slots that are reserved from `first` on.
    std::vector<Formula> argumentsOf(const Step& step, int callee, int first)
    {
        Dictionary<Formula> given;
        for (const auto& [name, expression] : step.params) {
            if (expression.isSet())
                given[name] = formula(expression, "params." + name);
        }
        if (callee < 0)
            return {};
        const Routine& routine = m_program.routines[callee];
        m_scope->reserve(int(routine.params.size()));
        std::vector<Formula> arguments = routine.defaults;
        for (int index = 0; index < routine.params.size(); ++index) {
            for (Term& term : arguments[index].terms)
                term.index += term.kind == Term::Kind::Variable ? first : 0;
            arguments[index] = given.value(routine.params[index], arguments[index]);
        }
        return arguments;
    }

    void addCall(const Step& step)
    {
        const int callee = declarePattern(step.pattern);
        const int link = m_scope->reserve();
        int slot = link + 1;
        for (Formula& argument : argumentsOf(step, callee, slot))
            add({.op = Op::Store, .slot = slot++, .amount = std::move(argument)});
        if (callee >= 0)
            add({.op = Op::Call, .slot = link, .target = callee});
    }

    void addStart(const Step& step)
    {
        const int gun = declarePattern(step.pattern);
        const int first = m_scope->mark().nextSlot;
        add({.op = Op::Start,
             .slot = first,
             .target = int(m_program.actions.size()),
             .amount = formula(step.direction.isSet() ? step.direction : Step().direction, "direction")});
        m_program.actions.push_back({step, gun, argumentsOf(step, gun, first)});
    }

    Formula ticksOf(const Step& step, double usual)
    {
        return step.ticks.isSet() ? formula(step.ticks, "ticks") : Formula{.constant = usual};
    }

    int spriteOf(const Step& step)
    {
        const int number = numberIn(m_program.sprites, step.sprite);
        return number < limits::bulletSprites ? number : -1;
    }

    int indexOfAction(Action action)
    {
        m_program.actions.push_back(std::move(action));
        return int(m_program.actions.size()) - 1;
    }

    void addAction(const Step& step, int first, Formula ticks, Formula speed = {})
    {
        add({.op = Op::Perform,
             .slot = first,
             .target = indexOfAction({step}),
             .amount = std::move(speed),
             .ticks = std::move(ticks)});
    }

    void addUntil(const Step& step) { add({.op = Op::Until, .amount = formula(step.until, "until")}); }

    void addIf(const Step& step)
    {
        const int test = add({.op = Op::Unless, .amount = formula(step.test, "test")});
        addBlock(step.steps);
        const int jump = add({.op = Op::Jump});
        m_program.code[test].target = here();
        addBlock(step.otherwise, {}, "else");
        m_program.code[jump].target = here();
    }

    void addSignals(const Bindings& values)
    {
        for (const auto& [name, value] : values) {
            within(name, [&] { checkSignalName(name); });
            add({.op = Op::Signal, .target = int(m_program.signalsSet.size()), .amount = formula(value, name)});
            m_program.signalsSet.append(name);
        }
    }

    void addMove(const Step& step)
    {
        const int branch = addInnerRoutine([&] {
            m_scope->reserve(GlideSlots::All);
            add({.op = Op::Glide, .easing = step.easing});
        });
        add({.op = Op::Move,
             .target = indexOfAction({step, branch, {formula(step.x, "x"), formula(step.y, "y")}}),
             .ticks = formula(step.ticks, "ticks")});
    }

    void addLook(const Step& step)
    {
        add({.op = Op::Look,
             .target =
                 indexOfAction({step, -1, {formula(step.radius.value_or(Expression()), "radius")}, spriteOf(step)}),
             .amount = formula(step.hue, "hue")});
    }

    void addParallel(const List<Step>& branches)
    {
        for (int index = 0; index < branches.size(); ++index)
            add({.op = Op::Fork, .target = addInnerRoutine([&] { addStepOf(branches, index); })});
        add({.op = Op::Join});
    }

    /// A muted step still brings in its new names, as 0, since later steps may use them.
    void addSet(const Bindings& values, bool isMuted)
    {
        for (const std::string& name : inOrderOfUse(values)) {
            Formula value = isMuted ? Formula{} : formula(values.value(name), name);
            const std::optional<int> known = m_scope->slotOf(name);
            const int slot = known ? *known : m_scope->reserve();
            if (!known)
                m_scope->bind(name, slot);
            if (!known || !isMuted)
                add({.op = Op::Store, .slot = slot, .amount = std::move(value)});
        }
    }

    void addChange(const Step& step, Channel channel, const Expression& amount, const char* field)
    {
        if (!amount.isSet())
            return;
        const bool isEndless = step.perTick && !step.ticks.isSet();
        add({.op = Op::Change,
             .channel = channel,
             .easing = isEndless ? Easing::Linear : step.easing,
             .perTick = step.perTick,
             .aim = step.aim,
             .base = step.base,
             .quirks = step.quirks,
             .amount = formula(amount, field),
             .ticks = isEndless ? Formula{.constant = limits::ticks} : formula(step.ticks, "ticks")});
    }

    /// The step with nothing in the fields that do not apply to it, and their defaults in those left empty.
    static Step withoutIdleFields(Step step)
    {
        const Schema& schema = Step::schema();
        for (const Field& field : schema.fields) {
            if (field.type == FieldType::Expression && !field.applies(ConstRecord::of(step)))
                field.set(Record::of(step), Expression{});
            else if (field.type == FieldType::Expression && field.get(ConstRecord::of(step)) == Value(Expression{}))
                field.set(Record::of(step), field.get(schema.defaults()));
        }
        if (!step.radius || !step.radius->isSet())
            step.radius = Expression::of(Step::usualRadius);
        if (step.laser != LaserKind::None && !step.length.isSet())
            step.length = std::get<Expression>(schema.find("length")->fallback(ConstRecord::of(step), {}).value);
        if (step.laser == LaserKind::Straight)
            step.base = SpeedBase::Zero;
        if (step.shape == ShotShape::Outside) {
            step.aim = Aim::Player;
            step.origin = ShotOrigin::Self;
        }
        return step;
    }

    void addFire(const Step& authored)
    {
        const Step step = withoutIdleFields(authored);
        const bool isSingle = step.shape == ShotShape::Single;
        const int first = m_scope->reserve(isSingle ? VolleySlots::Index : VolleySlots::All);
        Volley volley = shapeOf(step);
        if (!isSingle)
            m_scope->bind("index", first + VolleySlots::Index);
        addBulletFields(volley);
        volley.routine = addBulletRoutine(volley);

        Instruction shot{.op = Op::Aim, .slot = first, .target = int(m_program.volleys.size())};
        m_program.volleys.push_back(std::move(volley));
        add(shot);
        shot.op = Op::Shoot;
        shot.steps = int(!isSingle);
        const auto addShot = [&] {
            add(shot);
            if (step.interval.isSet())
                addWait(formula(step.interval, "interval"));
        };
        if (isSingle)
            addShot();
        else
            addLoop(first + VolleySlots::Index, formulaOfSlot(first + VolleySlots::Size), addShot);
    }

    Volley shapeOf(const Step& step)
    {
        Volley volley{.step = step,
                      .count = formula(step.count, "count"),
                      .skip = formula(step.skip, "skip"),
                      .sprite = spriteOf(step),
                      .sound = numberIn(m_program.sounds, step.sound)};
        if (step.turns.isSet())
            volley.extent = formula(step.turns, "turns");
        else
            volley.extent = step.sides.isSet() ? formula(step.sides, "sides") : formula(step.spread, "spread");
        return volley;
    }

    /// A shape keeps its form because each field is worked out once for all its bullets, unless it mentions `index`.
    void addBulletFields(Volley& volley)
    {
        const Step& step = volley.step;
        const bool isFormless =
            step.shape == ShotShape::Single || step.shape == ShotShape::Spray || step.shape == ShotShape::Outside;
        const auto field = [&](const Expression& expression, const char* name) {
            Formula parsed = formula(expression, name);
            return isFormless || namesIn(expression).contains("index") ? parsed : frozen(std::move(parsed));
        };
        volley.size = field(step.size, "size");
        volley.angle = field(step.angle, "angle");
        volley.speed = field(step.speed, "speed");
        volley.endSpeed = field(step.endSpeed, "end_speed");
        volley.x = field(step.x, "x");
        volley.y = field(step.y, "y");
        volley.offset = field(step.offset, "offset");
        volley.hold = field(step.hold, "hold");
        volley.warning = field(step.warning, "warning");
        volley.hue = field(step.hue, "hue");
        volley.radius = field(step.radius.value_or(Expression()), "radius");
        volley.bounces = field(step.bounces, "bounces");
        volley.lifetime = field(step.lifetime, "lifetime");
        volley.length = field(step.length, "length");
        volley.glow = field(step.glow, "glow");
    }

    int addBulletRoutine(Volley& volley)
    {
        const Step& step = volley.step;
        volley.isHeld = step.hold.isSet() || step.warning.isSet();
        volley.isSteered = runsAny(step.steps) || m_includesMuted;
        const bool needsDirection = step.laser == LaserKind::Straight; // which only a script keeps exactly
        if (!volley.isHeld && !volley.isSteered && !needsDirection)
            return -1;
        return addInnerRoutine([&] {
            if (volley.isHeld) {
                const bool isAimed = step.shape == ShotShape::Star && step.mode == StarMode::Aimed;
                add({.op = Op::Arm});
                const int delay = m_scope->reserve();
                GLOAM_ASSERT(delay == 0); // where the interpreter puts it
                addWait(formulaOfSlot(delay));
                add({.op = Op::Launch, .aim = isAimed ? Aim::Player : Aim::Self});
                addWait({.constant = double(volley.isSteered)});
            }
            const bool wasEnemy = std::exchange(m_isEnemy, false);
            addBlock(step.steps);
            m_isEnemy = wasEnemy;
        });
    }

    const Patterns& m_patterns;
    bool m_includesMuted;
    Program m_program;
    Strings m_declared; // in the order in which they get their code
    int m_pattern = 0;
    bool m_isEnemy = false; // it is an enemy that takes the current step
    Scope* m_scope = nullptr;
    Strings m_path;
};

} // namespace

Program compile(const Patterns& patterns, const Strings& wanted, const Tuning& tuning, const PhaseScripts& phases)
{
    return Compiler(patterns, tuning, false).run(wanted, phases);
}

Program checkPattern(const Pattern& pattern, const Tuning& tuning)
{
    return Compiler({{std::string(), pattern}}, tuning, true).run({std::string()});
}

Program checkPhase(const List<Step>& steps, const Tuning& tuning)
{
    return Compiler({}, tuning, true).run({}, {{std::string(), {steps}}});
}

} // namespace gloam::script
