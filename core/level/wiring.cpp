#include "core/level/wiring.h"

#include "core/base/error.h"
#include "core/level/objects.h"
#include "core/pattern/parser.h"
#include "core/pattern/program.h"

namespace gloam {

namespace {

/// Visits each object, enemy type and pattern.
template <class AnyFragment, class Visit> void forEachPart(AnyFragment& fragment, Visit visit)
{
    forEachObject(fragment, visit);
    for (auto& [name, type] : fragment.enemies)
        visit(type);
    for (auto& [name, pattern] : fragment.patterns)
        visit(pattern);
}

void collectReads(ConstRecord record, Strings& names)
{
    // Only the compiler knows which names in steps are variables.
    if (const auto* pattern = record.as<Pattern>()) {
        names += script::checkPattern(*pattern).signals;
        return;
    }
    if (const auto* phase = record.as<Phase>()) {
        names += script::checkPhase(phase->steps).signals;
        for (const Expression& expression : {phase->hits, phase->time, phase->bonus})
            names += script::parseCondition(expression, {}).signals;
        return;
    }
    for (const Field& field : record.schema->fields) {
        if (field.children) {
            field.children->forEach(record, [&](const std::string&, ConstRecord child) { collectReads(child, names); });
        } else if (field.type == FieldType::Expression && !field.hasDefault(record)) {
            names += script::parseCondition(std::get<Expression>(field.get(record)), {}).signals;
        } else if (field.type == FieldType::Bindings) {
            const Value bindings = field.get(record);
            for (const auto& [name, expression] : std::get<Bindings>(bindings))
                names += script::parseCondition(expression, {}).signals;
        }
    }
}

Strings withoutBuiltIns(const Strings& names)
{
    Strings own = withoutRepeats(names);
    own.removeIf([](const std::string& name) { return name.empty() || Signals::isBuiltIn(name); });
    return own;
}

bool hasVariable(const List<Step>& steps, const std::string& name)
{
    bool isFound = false;
    forEachStep(steps, [&](const Step& step) {
        isFound |= step.counter == name || (step.kind != StepKind::Signal && step.values.contains(name));
    });
    return isFound;
}

bool hasVariable(ConstRecord record, const std::string& name)
{
    if (const auto* pattern = record.as<Pattern>())
        return pattern->params.contains(name) || hasVariable(pattern->steps, name);
    const auto* type = record.as<EnemyType>();
    return type &&
           std::ranges::any_of(type->phases, [&](const Phase& phase) { return hasVariable(phase.steps, name); });
}

void replaceReads(Record record, const std::string& from, const std::string& to)
{
    for (const Field& field : record.schema->fields) {
        if (field.children) {
            for (std::ptrdiff_t index = 0; index < field.children->count(record); ++index)
                replaceReads(field.children->edit(record, index), from, to);
            continue;
        }
        Value value = field.get(record);
        if (auto* expression = std::get_if<Expression>(&value)) {
            *expression = script::withNameReplaced(*expression, from, to);
        } else if (auto* bindings = std::get_if<Bindings>(&value)) {
            for (const std::string& name : bindings->keys())
                (*bindings)[name] = script::withNameReplaced(bindings->value(name), from, to);
        }
        field.set(record, std::move(value));
    }
}

/// A quick test for shapes, of which there can be a million. These are all their expressions.
template <class Part> bool mayRead(const Part& part)
{
    if constexpr (requires { part.points; })
        return part.when.isSet() || part.motion->movesWhen.isSet();
    else
        return true;
}

template <class Part> Strings readsOf(const Part& part)
{
    return mayRead(part) ? signalsReadBy(ConstRecord::of(part)) : Strings();
}

/// The signal that a part sets, if any. A wave sets that of its guards.
template <class Part> std::string outputOf(const Part& part, const Fragment& fragment)
{
    if constexpr (std::is_same_v<Part, Zone>) {
        return part.sets;
    } else if constexpr (std::is_same_v<Part, EnemyType>) {
        return part.sight ? part.sets : std::string();
    } else if constexpr (std::is_same_v<Part, Wave>) {
        const EnemyType* type = fragment.enemies.find(part.enemy);
        return type ? outputOf(*type, fragment) : std::string();
    } else {
        return {};
    }
}

/// Visits the signal steps of a pattern or an enemy type.
template <class Part, class Visit> void forEachSignalStep(Part& part, Visit visit)
{
    const auto visitIfSignal = [&](auto& step) {
        if (step.kind == StepKind::Signal)
            visit(step);
    };
    if constexpr (requires { part.steps; }) {
        forEachStep(part.steps, visitIfSignal);
    } else if constexpr (requires { part.phases; }) {
        for (auto& phase : part.phases)
            forEachStep(phase.steps, visitIfSignal);
    }
}

Strings signalsOfSwitchesAndGuards(const Fragment& fragment)
{
    Strings names;
    for (const Zone& zone : fragment.zones)
        names.append(zone.sets);
    for (const auto& [name, type] : fragment.enemies)
        names.append(outputOf(type, fragment));
    return withoutBuiltIns(names);
}

/// Those that one of its zones or guards sets, and that a part which does not set them reads.
Strings signalsWiredWithin(const Fragment& fragment)
{
    Strings names = signalsOfSwitchesAndGuards(fragment);
    if (names.isEmpty())
        return names;
    std::set<std::string> read;
    forEachPart(fragment, [&](const auto& part) {
        for (const std::string& name : readsOf(part)) {
            if (name != outputOf(part, fragment))
                read.insert(name);
        }
    });
    names.removeIf([&](const std::string& name) { return !read.contains(name); });
    return names;
}

/// No new name may be one of the old ones of another signal in `newNames`.
Fragment withSignalsRenamed(Fragment fragment, const std::map<std::string, std::string>& newNames)
{
    if (newNames.empty())
        return fragment;
    forEachPart(fragment, [&](auto& part) {
        if constexpr (requires { part.sets; }) {
            if (newNames.contains(part.sets))
                part.sets = newNames.at(part.sets);
        }
        forEachSignalStep(part, [&](Step& step) {
            for (const auto& [from, to] : newNames) {
                if (step.values.contains(from))
                    step.values[to] = step.values.take(from);
            }
        });
        for (const std::string& from : readsOf(part)) {
            if (!newNames.contains(from))
                continue;
            const std::string& to = newNames.at(from);
            for (const std::string& name : {from, to}) {
                if (hasVariable(ConstRecord::of(part), name))
                    throw Error(translate("Wiring", "steps that read this signal also have a variable “%1”").arg(name));
            }
            replaceReads(Record::of(part), from, to);
        }
    });
    return fragment;
}

} // namespace

Strings signalsSetBy(const Fragment& fragment)
{
    return withoutRepeats(signalsOfSwitchesAndGuards(fragment) + signalsSetByScripts(fragment));
}

Strings signalsSetByScripts(const Fragment& fragment)
{
    Strings names;
    const auto collect = [&](const Step& step) { names += step.values.keys(); };
    for (const auto& [name, type] : fragment.enemies)
        forEachSignalStep(type, collect);
    for (const auto& [name, pattern] : fragment.patterns)
        forEachSignalStep(pattern, collect);
    return withoutRepeats(names);
}

Strings signalsReadBy(ConstRecord record)
{
    Strings names;
    collectReads(record, names);
    return names.isEmpty() ? names : withoutBuiltIns(names);
}

Strings signalsReadBy(const Fragment& fragment)
{
    Strings names;
    forEachPart(fragment, [&](const auto& part) {
        if (mayRead(part))
            names += signalsReadBy(ConstRecord::of(part));
    });
    return withoutRepeats(names);
}

Strings signalsIn(const Fragment& fragment)
{
    return withoutRepeats(signalsSetBy(fragment) + signalsReadBy(fragment));
}

std::string SignalNamer::take(const std::string& wanted)
{
    // A copy of "gate_2" is "gate_3".
    const std::size_t mark = wanted.find_last_not_of("0123456789");
    const bool isNumbered = mark > 0 && mark < wanted.size() - 1 && wanted[mark] == '_';
    const std::string stem = isNumbered ? wanted.substr(0, mark) : wanted;
    std::string name = wanted;
    while (!m_taken.insert(name).second)
        name = stem + '_' + std::to_string(2 + m_numbersTried[stem]++);
    return name;
}

std::string freeSignalName(const std::string& wanted, const Fragment& fragment)
{
    return SignalNamer(signalsIn(fragment)).take(wanted);
}

void renameSignal(Fragment& fragment, const std::string& from, const std::string& to)
{
    script::checkSignalName(to);
    fragment = withSignalsRenamed(fragment, {{from, to}});
}

Fragment withOwnSignals(const Fragment& guest, const Fragment& host)
{
    return copiesWithOwnSignals(guest, host, 1).first();
}

List<Fragment> copiesWithOwnSignals(const Fragment& guest, const Fragment& host, std::ptrdiff_t count)
{
    const Strings wired = signalsWiredWithin(guest);
    const Strings setByHost = signalsSetBy(host);
    std::set<std::string> alreadySet(setByHost.begin(), setByHost.end());
    SignalNamer namer(wired.isEmpty() ? Strings() : signalsIn(host) + signalsIn(guest));
    List<Fragment> copies;
    while (copies.size() < count) {
        std::map<std::string, std::string> newNames;
        for (const std::string& name : wired) {
            if (!alreadySet.insert(name).second)
                newNames[name] = namer.take(name);
        }
        copies.append(withSignalsRenamed(guest, newNames));
    }
    return copies;
}

} // namespace gloam
