#include "core/authoring/edit/wires.h"

#include "core/authoring/edit/condition.h"
#include "core/authoring/qt/conversions.h"
#include "core/base/error.h"
#include "core/base/translate.h"
#include "core/level/objects.h"
#include "core/level/wiring.h"
#include "core/pattern/signals.h"

#include <functional>
#include <map>
#include <set>

namespace gloam {
namespace {

constexpr std::array allDrives{Drive::Presence, Drive::Motion};

template <class Visit> void withObjects(Fragment& fragment, const List<Id>& ids, Visit visit)
{
    const std::set<Id> wanted(ids.begin(), ids.end());
    forEachObject(fragment, [&](auto& object) {
        if (wanted.contains(object.id))
            visit(object);
    });
}

/// The clauses of `condition`, with each that is itself made of clauses taken apart in turn.
Strings innermostClauses(const Condition& condition)
{
    Strings clauses;
    for (const std::string& clause : condition.clauses) {
        const Condition inner = Condition::of({clause});
        clauses += inner.clauses.size() > 1 ? innermostClauses(inner) : Strings{clause};
    }
    return clauses;
}

/// The wires that end at one condition of `target`, without their sources.
List<Wire> wireEndsAt(const Object& target, Drive drive)
{
    List<Wire> ends;
    for (const std::string& clause : innermostClauses(Condition::of(conditionOf(target, drive)))) {
        const std::optional<SignalTest> test = SignalTest::of(clause);
        for (const std::string& signal : signalsOfClause(clause)) {
            if (std::ranges::find(ends, signal, &Wire::signal) == ends.end())
                ends.append({noId, target.id, signal, drive, test ? std::optional(test->wantsOn) : std::nullopt});
        }
    }
    return ends;
}

Strings signalsOf(const Object& object, Drive drive)
{
    return signalsOfClause(conditionOf(object, drive).text);
}

bool asksForSwitchOn(const std::string& clause)
{
    const std::optional<SignalTest> test = SignalTest::of(clause);
    return test && test->wantsOn && !Signals::isBuiltIn(test->signal);
}

/// Whether one switch that is on is enough for `clause` to hold.
bool isMetByASwitch(const std::string& clause)
{
    const Condition inner = Condition::of({clause});
    return (!inner.needsAll || inner.clauses.size() == 1) && std::ranges::any_of(inner.clauses, asksForSwitchOn);
}

/// So that any one switch does the job while the rest of the condition holds: a light is there while any is on, and a
/// gate while all are off. Where several switches are needed at once already, the new ones are needed too.
void addTests(Object& object, Drive drive, const Strings& names, bool wantsOn)
{
    Condition condition = Condition::of(conditionOf(object, drive));
    if (!condition.needsAll)
        condition = {.clauses = {condition.expression().text}};
    Strings tests;
    for (const std::string& name : names)
        tests.append(SignalTest{name, wantsOn}.clause());
    if (!wantsOn)
        condition.clauses += tests;
    else if (std::ranges::count_if(condition.clauses, isMetByASwitch) == 1)
        *std::ranges::find_if(condition.clauses, isMetByASwitch) += " || " + joined(tests, " || ");
    else
        condition.clauses.append(joined(tests, " || "));
    setCondition(object, drive, condition.expression());
}

/// Gives each test of `signal` the text `replacement`, or takes it out if that is empty.
Expression withTestsReplaced(Condition condition, const std::string& signal, const std::string& replacement)
{
    for (std::string& clause : condition.clauses) {
        if (!signalsOfClause(clause).contains(signal))
            continue;
        if (const Condition inner = Condition::of({clause}); inner.clauses.size() > 1)
            clause = withTestsReplaced(inner, signal, replacement).text;
        else if (SignalTest::of(clause))
            clause = replacement;
        else
            throw Error(translate("Wires", "“%1” is part of the formula “%2”. Change that in the inspector.")
                            .arg(signal, clause));
    }
    condition.clauses = withoutRepeats(condition.clauses);
    condition.clauses.removeAll({});
    return condition.expression();
}

void replaceTests(Object& object, Drive drive, const std::string& signal, const std::string& replacement)
{
    setCondition(object, drive, withTestsReplaced(Condition::of(conditionOf(object, drive)), signal, replacement));
}

std::string wantedSignalOf(ConstRecord source)
{
    return source.as<Zone>() ? "switch" : "alarm";
}

/// The signals that `sources` set, after those that set none have been given one.
Strings giveSignals(Fragment& fragment, const List<Id>& sources,
                    const std::function<std::string(ConstRecord)>& newSignalOf)
{
    Strings names;
    withObjects(fragment, sources, [&]<class T>(T& object) {
        std::string* signal = nullptr;
        if constexpr (std::is_same_v<T, Zone>)
            signal = &object.sets;
        else if constexpr (std::is_same_v<T, Wave>)
            signal = guardTypeOf(fragment, ConstRecord::of(object)) ? &fragment.enemies[object.enemy].sets : nullptr;
        if (!signal)
            throw Error(translate("Wires", "A wire starts at a zone, or at a wave of guards."));
        if (signal->empty())
            *signal = newSignalOf(ConstRecord::of(object));
        names.append(*signal);
    });
    return withoutRepeats(names);
}

/// A switch opens it, and an alarm shuts it whatever the switches do.
void makeGate(Object& barrier, const Strings& names, const Fragment& fragment)
{
    Strings switches;
    Strings alarms;
    for (const std::string& name : names) {
        const auto setsIt = [&](const auto& named) { return named.second.sets == name; };
        (std::ranges::any_of(fragment.enemies, setsIt) ? alarms : switches).append(name);
    }
    if (!switches.isEmpty())
        addTests(barrier, Drive::Presence, switches, false);
    if (alarms.isEmpty())
        return;
    const Strings before = barrier.when.isSet() ? Strings{barrier.when.text} : Strings();
    barrier.when = Condition{.clauses = before + alarms, .needsAll = false}.expression();
}

/// Makes each target read those of `names` that it does not read yet: as `model` did, or else in the usual way.
void driveBy(Fragment& fragment, const Strings& names, const List<Id>& targets, const std::optional<Wire>& model = {})
{
    withObjects(fragment, targets, [&]<class T>(T& object) {
        if (!canBeDriven(ConstRecord::of(object)))
            throw Error(translate("Wires", "The player cannot be driven by a wire."));
        const Strings read = signalsOf(object, Drive::Presence) + signalsOf(object, Drive::Motion);
        Strings unread = names;
        unread.removeIf([&](const std::string& name) { return read.contains(name); });
        if (unread.isEmpty())
            return;
        constexpr bool isBarrier = hasTrait<T, Barrier::Yes>;
        const bool wantsOn = !model || model->wantsOn.value_or(true);
        if (model && model->drive == Drive::Presence)
            addTests(object, Drive::Presence, unread, wantsOn);
        else if (object.motion->isMoving())
            addTests(object, Drive::Motion, unread, wantsOn);
        else if (isBarrier && wantsOn)
            makeGate(object, unread, fragment);
        else
            addTests(object, Drive::Presence, unread, wantsOn != isBarrier);
    });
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
            if (wires.size() >= most || !conditionOf(target, drive).isSet())
                continue;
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

std::string signalNameFrom(const QString& typed)
{
    return fromQt(typed.simplified().replace(' ', '_'));
}

std::string newSignalFor(ConstRecord source, const Fragment& level)
{
    return freeSignalName(wantedSignalOf(source), level);
}

void addWire(Fragment& fragment, Id source, Id target, const std::string& newSignal)
{
    driveBy(fragment, giveSignals(fragment, {source}, [&](ConstRecord) { return newSignal; }), {target});
}

void addWires(Fragment& level, const List<Id>& sources, const List<Id>& targets)
{
    SignalNamer namer(signalsIn(level));
    const auto newSignalOf = [&](ConstRecord source) { return namer.take(wantedSignalOf(source)); };
    driveBy(level, giveSignals(level, sources, newSignalOf), targets);
}

void removeWires(Fragment& fragment, const List<Wire>& wires)
{
    std::map<Id, std::set<std::pair<Drive, std::string>>> endsByTarget;
    for (const Wire& wire : wires)
        endsByTarget[wire.target].emplace(wire.drive, wire.signal);
    forEachObject(fragment, [&](Object& object) {
        if (!endsByTarget.contains(object.id))
            return;
        for (const auto& [drive, signal] : endsByTarget.at(object.id))
            replaceTests(object, drive, signal, {});
    });
}

void setMeaning(Fragment& fragment, const Wire& wire, Drive drive, bool wantsOn)
{
    if (drive != wire.drive)
        removeWires(fragment, {wire});
    withObjects(fragment, {wire.target}, [&](Object& object) {
        if (signalsOf(object, drive).contains(wire.signal))
            replaceTests(object, drive, wire.signal, SignalTest{wire.signal, wantsOn}.clause());
        else
            addTests(object, drive, {wire.signal}, wantsOn);
    });
}

void leadWire(Fragment& fragment, const Wire& wire, Id target)
{
    if (target == wire.target)
        return;
    removeWires(fragment, {wire});
    driveBy(fragment, {wire.signal}, {target}, wire);
}

} // namespace gloam
