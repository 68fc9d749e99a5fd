#include "core/files/record_reader.h"

#include "core/base/spelling.h"
#include "core/files/asset_table.h"
#include "core/files/field_json.h"
#include "core/files/properties.h"

#include <bitset>
#include <set>

namespace gloam {
namespace {

std::string nearestKey(const std::string& key, const Schema& schema, std::span<const std::string_view> ownKeys)
{
    Strings known;
    for (const Field& field : schema.fields)
        known.append(std::string(field.name));
    for (const std::string_view name : ownKeys)
        known.append(std::string(name));
    return nearestWord(key, known);
}

} // namespace

void RecordReader::read(Json object, Record record, std::span<const std::string_view> ownKeys)
{
    const std::vector<Field>& fields = record.schema->fields;
    std::bitset<128> given; // by the index of the field
    std::vector<Json> unknown;
    for (const Json member : object.members()) {
        const std::string_view key = member.key().utf8();
        if (const Field* field = record.schema->find(key); field && field->firstVersion <= m_version) {
            if (given.test(field - fields.data()))
                throw member.error(tr("is given twice"));
            given.set(field - fields.data());
            readField(member, record, *field);
        } else if (std::ranges::find(ownKeys, key) == ownKeys.end()) {
            unknown.push_back(member);
        }
    }
    for (const Field& field : fields) {
        if (field.isRequired && !given.test(&field - fields.data()))
            throw object.missing(field.name);
    }
    if (!unknown.empty())
        keepUnknown(unknown, record, ownKeys);
}

void RecordReader::readField(Json json, Record record, const Field& field)
{
    if (AssetTable::holds(field) && m_assets) {
        field.set(record, m_assets->valueFor(field, json));
    } else if (!field.children) {
        field.set(record, readValue(field, json));
    } else if (field.type == FieldType::List) {
        field.children->reserve(record, json.elements().size());
        for (const Json element : json.elements())
            read(element, field.children->add(record, {}));
    } else if (field.type == FieldType::Dictionary) {
        for (const Json member : json.members()) {
            const std::ptrdiff_t before = field.children->count(record);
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
    const Field& field = record.schema->at("properties");
    List<Property> kept = membersOf(std::get<Properties>(field.get(record)));
    std::set<std::string> taken;
    for (const Property& property : kept)
        taken.insert(property.name);

    for (const Json member : members) {
        const std::string key = member.key().text();
        std::string name = key;
        for (std::size_t number = taken.size(); taken.contains(name); ++number)
            name = key + '_' + std::to_string(number);
        taken.insert(name);
        kept.append({name, member.compact()});
        noteUnknown(member, *record.schema, ownKeys);
    }
    field.set(record, propertiesOf(kept));
}

void RecordReader::noteUnknown(Json member, const Schema& schema, std::span<const std::string_view> ownKeys)
{
    const auto [entry, isNew] = m_unknownIndex.try_emplace({&schema, member.key().utf8()}, m_unknown.size());
    if (isNew)
        m_unknown.push_back({member, &schema, ownKeys});
    ++m_unknown[entry->second].count;
}

Warnings RecordReader::warnings() const
{
    constexpr std::size_t mostListed = 100;
    Warnings warnings;
    for (const UnknownKey& unknown : std::span(m_unknown).first(std::min(m_unknown.size(), mostListed))) {
        const std::string key(shortened(unknown.first.key().utf8(), 80));
        std::string warning =
            tr("%1: the key \"%2\" is unknown, and is kept in \"properties\"; the nearest known key is \"%3\"")
                .arg(unknown.first.path(), key, nearestKey(key, *unknown.schema, unknown.ownKeys));
        if (const Field* later = unknown.schema->find(unknown.first.key().utf8())) {
            warning = tr("%1: the key \"%2\" needs \"version\": %3, and is kept in \"properties\"")
                          .arg(unknown.first.path(), key, later->firstVersion);
        }
        if (unknown.count > 1)
            warning = tr("%1 (%2 times in all)").arg(warning, unknown.count);
        warnings.append(warning);
    }
    if (m_unknown.size() > mostListed)
        warnings.append(tr("further unknown keys, likewise kept: %1").arg(m_unknown.size() - mostListed));
    return warnings;
}

} // namespace gloam
