#include "core/level/references.h"

#include "core/base/error.h"

#include <QCoreApplication>
#include <QHash>
#include <QSet>

namespace gloam {
namespace {

using NewNames = QMap<QString, QString>;

bool holdsName(const Field& field, Reference what)
{
    return field.reference == what && field.type == FieldType::Text;
}

/// Appends a name for each use.
void collectNames(ConstRecord record, Reference what, QStringList& names)
{
    for (const Field& field : record.schema->fields) {
        if (field.children) {
            field.children->forEach(record,
                                    [&](const QString&, ConstRecord child) { collectNames(child, what, names); });
        } else if (holdsName(field, what)) {
            const Value value = field.get(record);
            if (const auto* name = std::get_if<QString>(&value); name && !name->isEmpty())
                names.append(*name);
        }
    }
}

void followNames(Record record, Reference what, const NewNames& newNames)
{
    const auto isRenamed = [&](const QString& name) { return newNames.value(name, name) != name; };
    for (const Field& field : record.schema->fields) {
        if (field.children) {
            // Editing a child unshares its list, so those that use none of the names are only read.
            std::vector<qsizetype> users;
            qsizetype index = 0;
            field.children->forEach(record, [&](const QString&, ConstRecord child) {
                if (std::ranges::any_of(namesUsed(child, what), isRenamed))
                    users.push_back(index);
                ++index;
            });
            for (const qsizetype user : users)
                followNames(field.children->edit(record, user), what, newNames);
        } else if (holdsName(field, what)) {
            const Value value = field.get(record);
            if (const auto* name = std::get_if<QString>(&value); name && isRenamed(*name))
                field.set(record, newNames[*name]);
        }
    }
}

QString numberedName(const QString& name, int number)
{
    return number == 1 ? name : name + ' ' + QString::number(number);
}

/// Adds `arrivals`, which may use each other, and returns the names that they got.
template <class T> NewNames mergeNamed(QMap<QString, T>& residents, const QMap<QString, T>& arrivals, Reference what)
{
    NewNames newNames;
    QMap<QString, int> numbers;
    QHash<QString, int> claims; // how many arrivals want each name
    for (const QString& name : arrivals.keys()) {
        newNames[name] = name;
        claims[name] = 1;
    }
    const auto renamed = [&](T arrival) {
        followNames(Record::of(arrival), what, newNames);
        return arrival;
    };
    const auto clashes = [&](const QString& name) {
        const QString wanted = newNames[name];
        return (wanted != name && claims.value(wanted) > 1) ||
               (residents.contains(wanted) && residents.value(wanted) != renamed(arrivals[name]));
    };

    // A new name changes those that use it, which may then clash in their turn.
    for (bool isSettled = false; !isSettled;) {
        isSettled = true;
        for (const QString& name : arrivals.keys()) {
            if (clashes(name)) {
                numbers[name] = numbers.value(name, 1) + 1;
                --claims[newNames[name]];
                newNames[name] = numberedName(name, numbers[name]);
                ++claims[newNames[name]];
                isSettled = false;
            }
        }
    }
    for (const QString& name : arrivals.keys()) {
        if (!residents.contains(newNames[name]))
            residents.insert(newNames[name], renamed(arrivals[name]));
    }
    return newNames;
}

/// The entries of `all` that are `wanted`, and those that they use in turn.
template <class T> QMap<QString, T> closureOf(const QMap<QString, T>& all, QStringList wanted, Reference what)
{
    QMap<QString, T> found;
    for (qsizetype index = 0; index < wanted.size(); ++index) {
        if (const auto entry = all.find(wanted[index]); entry != all.end() && !found.contains(entry.key()))
            collectNames(ConstRecord::of(*found.insert(entry.key(), *entry)), what, wanted);
    }
    return found;
}

template <class T> void renameEntry(QMap<QString, T>& entries, const QString& from, const QString& to)
{
    if (to.isEmpty())
        throw Error(QCoreApplication::translate("References", "a name cannot be empty"));
    if (entries.contains(to))
        throw Error(QCoreApplication::translate("References", "the name “%1” is taken").arg(to));
    if (entries.contains(from))
        entries.insert(to, entries.take(from));
}

} // namespace

QString addPattern(Level& level, const QString& name, const Pattern& pattern)
{
    return addPattern(level, name, Patterns{{name, pattern}});
}

QString addPattern(Level& level, const QString& name, const Patterns& source)
{
    return mergeNamed(level.patterns, patternWithCallees(source, name), Reference::Pattern).value(name, name);
}

Patterns patternWithCallees(const Patterns& patterns, const QString& name)
{
    return closureOf(patterns, {name}, Reference::Pattern);
}

void dropUnusedDefinitions(Level& level)
{
    const auto enemies = std::exchange(level.enemies, {});
    const auto patterns = std::exchange(level.patterns, {});
    level.enemies = closureOf(enemies, namesUsed(ConstRecord::of(level), Reference::Enemy), Reference::Enemy);
    level.patterns = closureOf(patterns, namesUsed(ConstRecord::of(level), Reference::Pattern), Reference::Pattern);
}

void adoptDefinitions(Level& level, Level& guest)
{
    const auto patterns = std::exchange(guest.patterns, {});
    followNames(Record::of(guest), Reference::Pattern, mergeNamed(level.patterns, patterns, Reference::Pattern));
    const auto enemies = std::exchange(guest.enemies, {});
    followNames(Record::of(guest), Reference::Enemy, mergeNamed(level.enemies, enemies, Reference::Enemy));
}

QString freeName(const QString& wanted, const QStringList& taken)
{
    const QSet<QString> names(taken.begin(), taken.end());
    int number = 1;
    while (names.contains(numberedName(wanted, number)))
        ++number;
    return numberedName(wanted, number);
}

void rename(Level& level, Reference what, const QString& from, const QString& to)
{
    if (from == to)
        return;
    // The caller's strings may lie in the level, where they are about to change.
    const NewNames newNames{{from, to}};
    if (what == Reference::Pattern)
        renameEntry(level.patterns, newNames.firstKey(), newNames.first());
    else if (what == Reference::Enemy)
        renameEntry(level.enemies, newNames.firstKey(), newNames.first());
    followNames(Record::of(level), what, newNames);
}

QStringList namesUsed(ConstRecord record, Reference what)
{
    QStringList names;
    collectNames(record, what, names);
    names.removeDuplicates();
    return names;
}

} // namespace gloam
