#include "core/barrage/barrage.h"

#include "core/barrage/machine.h"
#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/pattern/parser.h"

namespace gloam {
namespace {

/// The values of a pattern's parameters, in the order of their slots.
std::vector<double> argumentsFor(const script::Routine& routine, const Bindings& own, const Tuning& tuning,
                                 Random& random, const Signals& signals)
{
    std::vector<double> values;
    for (const std::string& name : routine.params) {
        const auto draw = [&](script::Sense) { return random.unit(); };
        const script::Formula formula =
            own.value(name).isSet() ? script::parseAlone(own.value(name), tuning) : routine.defaults[values.size()];
        values.push_back(formula.value(values.data(), draw, signals));
        if (!std::isfinite(values.back())) {
            throw Error(translate("Barrage", "pattern “%1”: the parameter “%2” is not a finite number")
                            .arg(routine.name, name));
        }
    }
    return values;
}

void dropEndedSources(script::Machine& machine)
{
    const auto hasEnded = [](const script::Source& source) { return source.isOver || source.isStopped; };
    for (const script::Source& source : machine.sources) {
        // A root that has only stayed for its riders would never wake to find its source gone.
        if (hasEnded(source) && machine.scripts.cursor(source.root).riders > 0)
            machine.scripts.kill(source.root);
    }
    std::erase_if(machine.sources, hasEnded);
}

void moveSources(script::Machine& machine)
{
    dropEndedSources(machine);
    for (script::Source& source : machine.sources)
        source.travelled += source.velocity;
}

Points cancelNow(script::Machine& machine, std::optional<SourceId> family)
{
    Points places = script::cancelBullets(machine, family);
    std::vector<int> expired;
    for (int bullet = 0; bullet < machine.bullets.size(); ++bullet) {
        if (machine.bullets.expiry[bullet] == script::BulletPool::cancelled)
            expired.push_back(bullet);
    }
    script::removeBullets(machine, std::move(expired));
    machine.thisTick.cancelledUpTo = 0;
    return places;
}

void tidyScripts(script::Machine& machine)
{
    if (!machine.scripts.isUntidy())
        return;
    machine.scripts.tidy();
    for (int index = 0; index < machine.scripts.size(); ++index) {
        if (machine.scripts.coroutine(index).root != index)
            continue;
        if (const int owner = machine.scripts.owner(index); owner >= 0)
            machine.bullets.script[owner] = index;
        else if (script::Source* source = machine.find(-owner))
            source->root = index;
    }
}

} // namespace

Barrage::Barrage() : Barrage({}, {}, 1) {}

Barrage::Barrage(const Patterns& patterns, const Tuning& tuning, std::uint64_t seed, const PhaseScripts& phases)
    : m_machine(std::make_unique<script::Machine>())
{
    m_machine->program =
        std::make_shared<const script::Program>(script::compile(patterns, patterns.keys(), tuning, phases));
    m_machine->seed = seed;
}

Barrage::Barrage(const Barrage& other) : m_machine(std::make_unique<script::Machine>(*other.m_machine)) {}

Barrage& Barrage::operator=(const Barrage& other)
{
    if (!m_machine)
        m_machine = std::make_unique<script::Machine>();
    if (this != &other)
        *m_machine = *other.m_machine;
    return *this;
}

Barrage::Barrage(Barrage&& other) noexcept = default;
Barrage& Barrage::operator=(Barrage&& other) noexcept = default;
Barrage::~Barrage() = default;

SourceId Barrage::start(const std::string& pattern, const Bindings& params, Vec2 at, double direction,
                        const Signals& signals)
{
    script::Machine& machine = *m_machine;
    const script::Program& program = *machine.program;
    const int routine = program.routineOf.value(pattern, -1);
    Random random = machine.nextStream();
    std::vector<double> arguments;
    if (routine >= 0)
        arguments = argumentsFor(program.routines[routine], params, program.tuning, random, signals);
    return machine.start(routine, arguments, random, at, direction);
}

SourceId Barrage::startPhase(const std::string& enemy, int phase, double direction, SourceId family)
{
    return m_machine->start((*m_machine->program->phaseRoutinesOf.find(enemy))[phase], {}, Random(), {}, direction,
                            family);
}

int Barrage::runPhase(SourceId source, Actor& actor, Random& random, const Surroundings& surroundings,
                      const Budget& budget)
{
    script::Source* found = m_machine->find(source);
    if (!found || found->isOver)
        return script::whenGone;
    const int root = found->root;
    found->anchor = actor.place();
    m_machine->scripts.cursor(root).random = random;
    script::runScriptsOf(root, actor, *m_machine, surroundings, budget);
    random = m_machine->scripts.cursor(root).random;
    return m_machine->scripts.nextWakeOf(root);
}

void Barrage::place(SourceId source, Vec2 at)
{
    if (script::Source* found = m_machine->find(source))
        found->anchor = at;
}

void Barrage::turn(SourceId source, double degrees)
{
    if (const script::Source* found = m_machine->find(source))
        m_machine->scripts.deflect(found->root, m_machine->tick, degrees);
}

void Barrage::setPaused(SourceId source, bool isPaused)
{
    if (script::Source* found = m_machine->find(source))
        found->isPaused = isPaused;
}

void Barrage::stop(SourceId source)
{
    // Its scripts find it gone when they next wake.
    if (script::Source* found = m_machine->find(source))
        found->isStopped = true;
}

bool Barrage::isRunning(SourceId source) const
{
    return m_machine->find(source) != nullptr;
}

bool Barrage::hasRunOut(SourceId source) const
{
    const script::Source* found = m_machine->find(source);
    return !found || m_machine->scripts.hasEnded(found->root);
}

std::optional<Vec2> Barrage::placeOf(SourceId source) const
{
    const script::Source* found = m_machine->find(source);
    return found ? std::optional(found->anchor + found->travelled) : std::nullopt;
}

Points Barrage::cancelHostile()
{
    return cancelNow(*m_machine, {});
}

Points Barrage::cancelFamily(SourceId family)
{
    return cancelNow(*m_machine, family);
}

TickReport Barrage::step(const Surroundings& surroundings, const Budget& budget)
{
    constexpr Work workOfTick = 100;
    budget.spend(workOfTick + 2 * (m_machine->scripts.size() + std::ssize(m_machine->sources)));
    script::Machine& machine = *m_machine;
    script::restoreOwnVelocities(machine);
    script::runScripts(machine, surroundings, budget);
    moveSources(machine);
    script::carryFormations(machine, surroundings, budget);

    TickReport report{.shots = machine.thisTick.shots,
                      .cancel = machine.thisTick.cancel,
                      .cancelled = machine.thisTick.cancelled,
                      .shotsWithSound = machine.thisTick.shotsWithSound};
    for (const int sound : machine.thisTick.sounds)
        report.sounds.append(machine.program->sounds[sound]);
    if (!machine.lasers.empty())
        script::flyLasers(machine, surroundings, budget, report);
    report.strikes = script::strikeTargets(machine, surroundings, budget);
    script::flyBullets(machine, surroundings, budget, report);

    machine.thisTick = {};
    const Dictionary<double> signals = std::exchange(machine.signals, {});
    if (surroundings.isPlayersFire())
        report.signals = signals;
    else
        setSignals(signals);
    dropEndedSources(machine);
    tidyScripts(machine);
    ++machine.tick;
    return report;
}

void Barrage::setSignals(const Dictionary<double>& values)
{
    Signals lasting{m_machine->signals};
    lasting.set(values);
    m_machine->signals = lasting.named;
}

const Strings& Barrage::sprites() const
{
    return m_machine->program->sprites;
}

std::span<const Laser> Barrage::lasers() const
{
    return m_machine->lasers;
}

const Dictionary<double>& Barrage::signals() const
{
    return m_machine->signals;
}

int Barrage::tick() const
{
    return m_machine->tick;
}

const Bullets& Barrage::bullets() const
{
    return m_machine->bullets;
}

Strings Barrage::warnings() const
{
    if (!m_machine->hasDroppedShots)
        return {};
    return {translate("Barrage", "some shots were dropped; the limit on live bullets is %1").arg(limits::liveBullets)};
}

std::uint64_t Barrage::hash() const
{
    std::uint64_t mixed = scramble(m_machine->bullets.hash()) ^ m_machine->scripts.hash();
    for (const script::Source& source : m_machine->sources) {
        if (source.isStopped)
            continue;
        const Vec2 at = source.anchor + source.travelled;
        for (const double part : {double(source.id), at.x, at.y})
            mixed = scramble(mixed ^ std::bit_cast<std::uint64_t>(part));
    }
    for (const Laser& laser : m_machine->lasers) {
        for (const double part :
             {laser.radius, laser.line.first().x, laser.line.first().y, laser.line.last().x, laser.line.last().y})
            mixed = scramble(mixed ^ std::bit_cast<std::uint64_t>(part));
    }
    return mixed;
}

bool operator==(const Barrage& a, const Barrage& b)
{
    return *a.m_machine == *b.m_machine;
}

std::size_t Barrage::bytes() const
{
    std::size_t total = sizeof(script::Machine) + m_machine->bullets.bytes() + m_machine->scripts.bytes() +
                        std::span(m_machine->sources).size_bytes() + std::span(m_machine->formations).size_bytes();
    for (const Laser& laser : m_machine->lasers)
        total += sizeof(Laser) + laser.line.size() * sizeof(Vec2);
    return total;
}

} // namespace gloam
