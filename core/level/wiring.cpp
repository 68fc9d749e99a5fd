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
    return std::ranges::any_of(steps, [&](const Step& step) {
        return step.counter == name || step.values.contains(name) || hasVariable(step.steps, name);
    });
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

std::string firstFreeName(const std::string& wanted, const Strings& taken)
{
    // A copy of "gate_2" is "gate_3".
    const std::size_t mark = wanted.find_last_not_of("0123456789");
    const bool isNumbered = mark > 0 && mark < wanted.size() - 1 && wanted[mark] == '_';
    const std::string stem = isNumbered ? wanted.substr(0, mark) : wanted;
    std::string name = wanted;
    for (int number = 2; taken.contains(name); ++number)
        name = stem + '_' + std::to_string(number);
    return name;
}

Strings signalsIn(const Fragment& fragment)
{
    return signalsSetBy(fragment) + signalsReadBy(fragment);
}

} // namespace

Strings signalsSetBy(const Fragment& fragment)
{
    Strings names;
    for (const Zone& zone : fragment.zones)
        names.append(zone.sets);
    for (const auto& [name, type] : fragment.enemies) {
        if (type.sight)
            names.append(type.sets);
    }
    return withoutBuiltIns(names);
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
    forEachPart(fragment, [&]<class T>(const T& part) {
        if constexpr (requires { part.points; }) { // there can be a million, and these are all their expressions
            if (!part.when.isSet() && !part.motion->movesWhen.isSet())
                return;
        }
        collectReads(ConstRecord::of(part), names);
    });
    return withoutBuiltIns(names);
}

std::string freeSignalName(const std::string& wanted, const Fragment& fragment)
{
    return firstFreeName(wanted, signalsIn(fragment));
}

void renameSignal(Fragment& fragment, const std::string& from, const std::string& to)
{
    script::checkSignalName(to);
    Fragment renamed = fragment;
    forEachPart(renamed, [&](auto& part) {
        if constexpr (requires { part.sets; })
            part.sets = part.sets == from ? to : part.sets;
        if (!signalsReadBy(ConstRecord::of(part)).contains(from))
            return;
        for (const std::string& name : {from, to}) {
            if (hasVariable(ConstRecord::of(part), name))
                throw Error(translate("Wiring", "steps that read this signal also have a variable “%1”").arg(name));
        }
        replaceReads(Record::of(part), from, to);
    });
    fragment = std::move(renamed);
}

Fragment withOwnSignals(Fragment guest, const Fragment& host)
{
    const Strings setByHost = signalsSetBy(host);
    Strings clashing = signalsSetBy(guest);
    clashing.removeIf([&](const std::string& name) { return !setByHost.contains(name); });
    if (clashing.isEmpty())
        return guest;
    const Strings read = signalsReadBy(guest);
    Strings taken = signalsIn(host) + signalsIn(guest);
    for (const std::string& name : std::as_const(clashing)) {
        if (read.contains(name))
            renameSignal(guest, name, taken.append(firstFreeName(name, taken)));
    }
    return guest;
}

} // namespace gloam
