#include "core/files/record_reader.h"

#include "core/base/spelling.h"
#include "core/files/field_json.h"
#include "core/files/properties.h"

#include <QSet>
#include <QVarLengthArray>

namespace gloam {
namespace {

QString nearestKey(const QString& key, const Schema& schema, std::span<const std::string_view> ownKeys)
{
    QStringList known;
    for (const Field& field : schema.fields)
        known.append(textOf(field.name));
    for (const std::string_view name : ownKeys)
        known.append(textOf(name));
    return nearestWord(key, known);
}

} // namespace

void RecordReader::read(Json object, Record record, std::span<const std::string_view> ownKeys)
{
    const std::vector<Field>& fields = record.schema->fields;
    QVarLengthArray<const Field*, 32> given;
    std::vector<Json> unknown;
    for (const Json member : object.members()) {
        const std::string_view key = member.key().utf8();
        if (const Field* field = record.schema->find(key); field && field->firstVersion <= m_version) {
            if (given.contains(field))
                throw member.error(tr("is given twice"));
            given.append(field);
            readField(member, record, *field);
        } else if (std::ranges::find(ownKeys, key) == ownKeys.end()) {
            unknown.push_back(member);
        }
    }
    for (const Field& field : fields) {
        if (field.isRequired && !given.contains(&field))
            throw object.missing(field.name);
    }
    if (!unknown.empty())
        keepUnknown(unknown, record, ownKeys);
}

void RecordReader::readField(Json json, Record record, const Field& field)
{
    if (!field.children) {
        field.set(record, readValue(field, json));
    } else if (field.type == FieldType::List) {
        for (const Json element : json.elements())
            read(element, field.children->add(record, {}));
    } else if (field.type == FieldType::Dictionary) {
        for (const Json member : json.members()) {
            const qsizetype before = field.children->count(record);
            const Record child = field.children->add(record, member.key().text());
            if (field.children->count(record) == before)
                throw member.error(tr("is given twice"));
            read(member, child);
        }
    } else if (field.type == FieldType::Record || !json.is(JsonType::Null)) {
        read(json, field.children->add(record, {}));
    }
}

void RecordReader::keepUnknown(const std::vector<Json>& members, Record record,
                               std::span<const std::string_view> ownKeys)
{
    const Field& field = *record.schema->find("properties");
    QList<Property> kept = membersOf(std::get<Properties>(field.get(record)));
    QSet<QString> taken;
    for (const Property& property : kept)
        taken.insert(property.name);

    for (const Json member : members) {
        const QString key = member.key().text();
        QString name = key;
        for (qsizetype number = taken.size(); taken.contains(name); ++number)
            name = key + '_' + QString::number(number);
        taken.insert(name);
        kept.append({name, member.compact()});
        noteUnknown(member, *record.schema, ownKeys);
    }
    field.set(record, propertiesOf(kept));
}

void RecordReader::noteUnknown(Json member, const Schema& schema, std::span<const std::string_view> ownKeys)
{
    const QString key = member.key().text();
    const std::size_t index = m_unknownIndex.value({&schema, key}, m_unknown.size());
    if (index == m_unknown.size()) {
        m_unknownIndex.insert({&schema, key}, index);
        m_unknown.push_back({member, &schema, ownKeys});
    }
    ++m_unknown[index].count;
}

Warnings RecordReader::warnings() const
{
    constexpr std::size_t mostListed = 100;
    Warnings warnings;
    for (const UnknownKey& unknown : std::span(m_unknown).first(std::min(m_unknown.size(), mostListed))) {
        const QString key = unknown.first.key().text().left(80);
        QString warning =
            tr("%1: the key \"%2\" is unknown, and is kept in \"properties\"; the nearest known key is \"%3\"")
                .arg(unknown.first.path(), key, nearestKey(key, *unknown.schema, unknown.ownKeys));
        if (const Field* later = unknown.schema->find(unknown.first.key().utf8())) {
            warning = tr("%1: the key \"%2\" needs \"version\": %3, and is kept in \"properties\"")
                          .arg(unknown.first.path(), key, QString::number(later->firstVersion));
        }
        if (unknown.count > 1)
            warning = tr("%1 (%2 times in all)").arg(warning, QString::number(unknown.count));
        warnings.append(warning);
    }
    if (m_unknown.size() > mostListed)
        warnings.append(tr("further unknown keys, likewise kept: %1").arg(m_unknown.size() - mostListed));
    return warnings;
}

} // namespace gloam
