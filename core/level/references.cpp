#include "core/level/references.h"

#include "core/base/error.h"
#include "core/level/objects.h"

#include <ranges>
#include <set>

namespace gloam {
namespace {

using NewNames = Dictionary<std::string>;

bool holdsName(const Field& field, Reference what)
{
    return field.reference == what && field.type == FieldType::Text;
}

/// Appends a name for each use.
void collectNames(ConstRecord record, Reference what, Strings& names)
{
    for (const Field& field : record.schema->fields) {
        if (field.children) {
            field.children->forEach(record,
                                    [&](const std::string&, ConstRecord child) { collectNames(child, what, names); });
        } else if (holdsName(field, what)) {
            const Value value = field.get(record);
            if (const auto* name = std::get_if<std::string>(&value); name && !name->empty())
                names.append(*name);
        }
    }
}

void followNames(Record record, Reference what, const NewNames& newNames)
{
    const auto isRenamed = [&](const std::string& name) { return newNames.value(name, name) != name; };
    for (const Field& field : record.schema->fields) {
        if (field.children) {
            // Editing a child unshares its list, so those that use none of the names are only read.
            std::vector<std::ptrdiff_t> users;
            std::ptrdiff_t index = 0;
            field.children->forEach(record, [&](const std::string&, ConstRecord child) {
                if (std::ranges::any_of(namesUsed(child, what), isRenamed))
                    users.push_back(index);
                ++index;
            });
            for (const std::ptrdiff_t user : users)
                followNames(field.children->edit(record, user), what, newNames);
        } else if (holdsName(field, what)) {
            const Value value = field.get(record);
            const auto* name = std::get_if<std::string>(&value);
            if (name && isRenamed(*name) && !(field.isRequired && newNames.value(*name).empty()))
                field.set(record, newNames.value(*name));
        }
    }
}

std::string numberedName(const std::string& name, int number)
{
    return number == 1 ? name : name + ' ' + std::to_string(number);
}

/// Adds `arrivals`, which may use each other, and returns the names that they got.
template <class T> NewNames mergeNamed(Dictionary<T>& residents, const Dictionary<T>& arrivals, Reference what)
{
    NewNames newNames;
    Dictionary<int> numbers;
    Dictionary<int> claims; // how many arrivals want each name
    for (const std::string& name : arrivals.keys()) {
        newNames[name] = name;
        claims[name] = 1;
    }
    const auto renamed = [&](T arrival) {
        followNames(Record::of(arrival), what, newNames);
        return arrival;
    };
    const auto clashes = [&](const std::string& name) {
        const std::string wanted = newNames[name];
        return (wanted != name && claims.value(wanted) > 1) ||
               (residents.contains(wanted) && residents.value(wanted) != renamed(arrivals.value(name)));
    };

    // A new name changes those that use it, which may then clash in their turn.
    for (bool isSettled = false; !isSettled;) {
        isSettled = true;
        for (const std::string& name : arrivals.keys()) {
            if (clashes(name)) {
                numbers[name] = numbers.value(name, 1) + 1;
                --claims[newNames[name]];
                newNames[name] = numberedName(name, numbers[name]);
                ++claims[newNames[name]];
                isSettled = false;
            }
        }
    }
    for (const std::string& name : arrivals.keys()) {
        if (!residents.contains(newNames[name]))
            residents[newNames[name]] = renamed(arrivals.value(name));
    }
    return newNames;
}

/// The entries of `all` that are `wanted`, and those that they use in turn.
template <class T> Dictionary<T> closureOf(const Dictionary<T>& all, Strings wanted, Reference what)
{
    Dictionary<T> found;
    for (std::ptrdiff_t index = 0; index < wanted.size(); ++index) {
        const std::string name = wanted[index];
        if (const T* entry = all.find(name); entry && !found.contains(name)) {
            found[name] = *entry;
            collectNames(ConstRecord::of(*entry), what, wanted);
        }
    }
    return found;
}

/// Visits the records that use names, apart from the patterns: the objects and the enemy types.
template <class AnyFragment, class Visit> void forEachUser(AnyFragment& fragment, Visit visit)
{
    forEachObject(fragment, visit);
    for (auto& [name, type] : fragment.enemies)
        visit(type);
}

/// Visits the dictionary of each kind of definition, before those of the kinds that can use it.
template <class Visit> void forEachKindOfDefinition(Visit visit)
{
    visit(Reference::Sprite, &Fragment::sprites);
    visit(Reference::Sound, &Fragment::sounds);
    visit(Reference::Pattern, &Fragment::patterns);
    visit(Reference::Enemy, &Fragment::enemies);
}

template <class T> void renameEntry(Dictionary<T>& entries, const std::string& from, const std::string& to)
{
    if (to.empty())
        throw Error(translate("References", "a name cannot be empty"));
    if (entries.contains(to))
        throw Error(translate("References", "the name “%1” is taken").arg(to));
    if (entries.contains(from))
        entries[to] = entries.take(from);
}

} // namespace

std::string addPattern(Level& level, const std::string& name, const Pattern& pattern)
{
    return addPattern(level, name, Patterns{{name, pattern}});
}

std::string addPattern(Level& level, const std::string& name, const Patterns& source)
{
    return mergeNamed(level.patterns, patternWithCallees(source, name), Reference::Pattern).value(name, name);
}

Patterns patternWithCallees(const Patterns& patterns, const std::string& name)
{
    return closureOf(patterns, {name}, Reference::Pattern);
}

void dropUnusedDefinitions(Fragment& fragment)
{
    const auto keepUsed = [&](auto& definitions, Reference what) {
        if (definitions.isEmpty())
            return;
        Strings names;
        const auto collect = [&](const auto& user) { collectNames(ConstRecord::of(user), what, names); };
        forEachUser(std::as_const(fragment), collect);
        if (what != Reference::Pattern) // of the patterns that are used, closureOf() follows the calls
            std::ranges::for_each(std::as_const(fragment.patterns) | std::views::values, collect);
        definitions = closureOf(definitions, names, what);
    };
    keepUsed(fragment.enemies, Reference::Enemy);
    keepUsed(fragment.patterns, Reference::Pattern);
    keepUsed(fragment.sprites, Reference::Sprite);
    keepUsed(fragment.sounds, Reference::Sound);
}

void adoptDefinitions(Level& level, Fragment& guest)
{
    forEachKindOfDefinition([&](Reference what, auto definitions) {
        const NewNames newNames = mergeNamed(level.*definitions, std::exchange(guest.*definitions, {}), what);
        if (std::ranges::all_of(newNames, [](const auto& names) { return names.first == names.second; }))
            return;
        const auto follow = [&](auto& user) { followNames(Record::of(user), what, newNames); };
        forEachUser(guest, follow);
        std::ranges::for_each(guest.patterns | std::views::values, follow);
    });
}

std::string freeName(const std::string& wanted, const Strings& taken)
{
    const std::set<std::string> names(taken.begin(), taken.end());
    int number = 1;
    while (names.contains(numberedName(wanted, number)))
        ++number;
    return numberedName(wanted, number);
}

void rename(Level& level, Reference what, const std::string& from, const std::string& to)
{
    if (from == to)
        return;
    // The caller's strings may lie in the level, where they are about to change.
    const NewNames newNames{{from, to}};
    const auto& names = *newNames.begin();
    forEachKindOfDefinition([&](Reference kind, auto definitions) {
        if (kind == what)
            renameEntry(level.*definitions, names.first, names.second);
    });
    followNames(Record::of(level), what, newNames);
}

void redirectUses(Record record, Reference what, const std::string& from, const std::string& to)
{
    followNames(record, what, {{from, to}});
}

Strings namesDefined(const Fragment& fragment, Reference what)
{
    Strings names;
    forEachKindOfDefinition([&](Reference kind, auto definitions) {
        if (kind == what)
            names = (fragment.*definitions).keys();
    });
    return names;
}

Strings namesUsed(ConstRecord record, Reference what)
{
    Strings names;
    collectNames(record, what, names);
    return withoutRepeats(names);
}

Sounds soundsUsedIn(const Level& level)
{
    if (level.sounds.isEmpty())
        return {};
    return closureOf(level.sounds, namesUsed(ConstRecord::of(level), Reference::Sound), Reference::Sound);
}

} // namespace gloam
