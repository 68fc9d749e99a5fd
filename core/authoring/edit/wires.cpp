#include "core/authoring/edit/wires.h"

#include "core/authoring/edit/condition.h"
#include "core/base/error.h"
#include "core/base/translate.h"
#include "core/level/objects.h"
#include "core/level/wiring.h"
#include "core/pattern/signals.h"

namespace gloam {
namespace {

constexpr std::array allDrives{Drive::Presence, Drive::Motion};

template <class Visit> void withObject(Fragment& fragment, Id id, Visit visit)
{
    forEachObject(fragment, [&](auto& object) {
        if (object.id == id)
            visit(object);
    });
}

/// The wires that end at one condition of `target`, without their sources.
List<Wire> wireEndsAt(const Object& target, Drive drive)
{
    List<Wire> ends;
    for (const Condition condition = Condition::of(conditionOf(target, drive));
         const std::string& clause : condition.clauses) {
        const std::optional<SignalTest> test = SignalTest::of(clause);
        for (const std::string& signal : signalsOfClause(clause)) {
            if (std::ranges::find(ends, signal, &Wire::signal) == ends.end())
                ends.append({noId, target.id, signal, drive, test ? std::optional(test->wantsOn) : std::nullopt});
        }
    }
    return ends;
}

bool readsSignal(const Object& object, Drive drive, const std::string& signal)
{
    return signalsOfClause(conditionOf(object, drive).text).contains(signal);
}

bool asksForSwitchOn(const std::string& clause)
{
    const std::optional<SignalTest> test = SignalTest::of(clause);
    return test && test->wantsOn && !Signals::isBuiltIn(test->signal);
}

/// So that any one switch does the job: a light is there while any is on, and a gate while all are off.
void addTest(Object& object, Drive drive, const SignalTest& test)
{
    Condition condition = Condition::of(conditionOf(object, drive));
    if (condition.clauses.size() == 1)
        condition.needsAll = !test.wantsOn || !asksForSwitchOn(condition.clauses.first());
    condition.clauses.append(test.clause());
    setCondition(object, drive, condition.expression());
}

/// Gives each clause that reads `signal` the text `replacement`, or takes it out if that is empty.
void replaceClauses(Object& object, Drive drive, const std::string& signal, const std::string& replacement)
{
    Condition condition = Condition::of(conditionOf(object, drive));
    for (std::string& clause : condition.clauses) {
        if (signalsOfClause(clause).contains(signal))
            clause = replacement;
    }
    condition.clauses = withoutRepeats(condition.clauses);
    condition.clauses.removeAll({});
    setCondition(object, drive, condition.expression());
}

} // namespace

const Expression& conditionOf(const Object& object, Drive drive)
{
    return drive == Drive::Presence ? object.when : object.motion->movesWhen;
}

void setCondition(Object& object, Drive drive, Expression condition)
{
    (drive == Drive::Presence ? object.when : object.motion.write().movesWhen) = std::move(condition);
}

const EnemyType* guardTypeOf(const Fragment& fragment, ConstRecord object)
{
    const Wave* wave = object.as<Wave>();
    const EnemyType* type = wave ? fragment.enemies.find(wave->enemy) : nullptr;
    return type && type->sight ? type : nullptr;
}

std::optional<std::string> signalSetBy(const Fragment& fragment, ConstRecord object)
{
    if (const Zone* zone = object.as<Zone>())
        return zone->sets;
    if (const EnemyType* type = guardTypeOf(fragment, object))
        return type->sets;
    return {};
}

bool canBeDriven(ConstRecord object)
{
    return std::ranges::any_of(object.schema->fields, [&](const Field& field) {
        return field.role == Role::Condition && field.applies(object);
    });
}

List<Wire> wiresIn(const Fragment& fragment, std::ptrdiff_t most)
{
    Dictionary<List<Id>> sources;
    forEachObject(fragment, [&](const auto& object) {
        if (const std::optional<std::string> signal = signalSetBy(fragment, ConstRecord::of(object)))
            sources[*signal].append(object.id);
    });
    List<Wire> wires;
    forEachObject(fragment, [&](const Object& target) {
        for (const Drive drive : allDrives) {
            for (Wire wire : wireEndsAt(target, drive)) {
                for (const Id source : sources.value(wire.signal).mid(0, most - wires.size())) {
                    wire.source = source;
                    wires.append(wire);
                }
            }
        }
    });
    return wires;
}

std::string newSignalFor(ConstRecord source, const Fragment& level)
{
    return freeSignalName(source.as<Zone>() ? "switch" : "alarm", level);
}

void addWire(Fragment& fragment, Id source, Id target, const std::string& newSignal)
{
    std::string* signal = nullptr;
    withObject(fragment, source, [&]<class T>(T& object) {
        if constexpr (std::is_same_v<T, Zone>)
            signal = &object.sets;
        else if constexpr (std::is_same_v<T, Wave>)
            signal = guardTypeOf(fragment, ConstRecord::of(object)) ? &fragment.enemies[object.enemy].sets : nullptr;
    });
    if (!signal)
        throw Error(translate("Wires", "A wire starts at a zone, or at a wave of guards."));
    if (signal->empty())
        *signal = newSignal;

    withObject(fragment, target, [name = *signal]<class T>(T& object) {
        if (!canBeDriven(ConstRecord::of(object)))
            throw Error(translate("Wires", "The player cannot be driven by a wire."));
        if (std::ranges::any_of(allDrives, [&](Drive drive) { return readsSignal(object, drive, name); }))
            return;
        constexpr bool opens = std::is_same_v<T, Wall> || std::is_same_v<T, Polygon>;
        if (object.motion->isMoving())
            addTest(object, Drive::Motion, {name, true});
        else
            addTest(object, Drive::Presence, {name, !opens});
    });
}

void removeWire(Fragment& fragment, const Wire& wire)
{
    withObject(fragment, wire.target, [&](Object& object) { replaceClauses(object, wire.drive, wire.signal, {}); });
}

void setMeaning(Fragment& fragment, const Wire& wire, Drive drive, bool wantsOn)
{
    const SignalTest test{wire.signal, wantsOn};
    if (drive != wire.drive)
        removeWire(fragment, wire);
    withObject(fragment, wire.target, [&](Object& object) {
        if (readsSignal(object, drive, wire.signal))
            replaceClauses(object, drive, wire.signal, test.clause());
        else
            addTest(object, drive, test);
    });
}

} // namespace gloam
