#include "core/authoring/exchange/common/import_record.h"

#include "core/authoring/exchange/common/import_hasher.h"
#include "core/files/json.h"
#include "core/level/objects.h"

namespace gloam {
namespace {

ImportRecord recordOfJson(Json json)
{
    const auto hashIn = [](Json hash) { return std::uint32_t(std::clamp(hash.number(), 0.0, double(UINT32_MAX))); };
    ImportRecord record{.file = json["file"].text(),
                        .shift = {json["x"].number(), json["y"].number()},
                        .isStartGuessed = json["start_guessed"].truth()};
    record.choices.hasTorch = json["torch"].truth();
    for (const Json choice : json["choices"].members()) {
        for (const MapUse use : choosableUses) {
            if (keywordOf(use) == choice.utf8())
                record.choices.choose(choice.key().text(), use);
        }
    }
    for (const Json hash : json["settings"].members())
        record.settings[hash.key().text()] = hashIn(hash);
    for (const Json hash : json["sprites"].members())
        record.sprites[hash.key().text()] = hashIn(hash);
    for (const Json source : json["sources"].members())
        record.sources[source.key().text()] = source.truth();
    const auto readEntries = [&](Json all, Dictionary<ImportRecord::Entry>& entries) {
        for (const Json numbers : all.members()) {
            Json::Children parts = numbers.elements();
            if (parts.size() != 2 + std::ssize(ImportRecord::Hashes()))
                continue;
            ImportRecord::Entry& entry = entries[numbers.key().text()] = {(*parts).integer(), (*++parts).integer()};
            for (std::uint32_t& hash : entry.hashes)
                hash = hashIn(*++parts);
        }
    };
    readEntries(json["layers"], record.layers);
    readEntries(json["objects"], record.objects);
    return record;
}

} // namespace

std::string textOfRecord(const ImportRecord& record)
{
    JsonWriter json;
    const auto write = [&](std::string_view name, const auto& all, const auto& writeOne) {
        json.key(name).beginObject(JsonWriter::Layout::Compact);
        for (const auto& [key, value] : all) {
            json.key(key);
            writeOne(value);
        }
        json.end();
    };
    const auto writeNumber = [&](std::int64_t number) { json.value(number); };
    json.beginObject(JsonWriter::Layout::Compact).member("file", record.file);
    json.member("torch", record.choices.hasTorch).member("start_guessed", record.isStartGuessed);
    json.member("x", record.shift.x).member("y", record.shift.y);
    write("choices", record.choices.all(), [&](MapUse use) { json.value(keywordOf(use)); });
    write("settings", record.settings, writeNumber);
    write("sprites", record.sprites, writeNumber);
    write("sources", record.sources, [&](bool wasRead) { json.value(wasRead); });
    const auto writeEntry = [&](const ImportRecord::Entry& entry) {
        json.beginArray(JsonWriter::Layout::Compact).value(entry.id).value(entry.layer);
        std::ranges::for_each(entry.hashes, writeNumber);
        json.end();
    };
    write("layers", record.layers, writeEntry);
    write("objects", record.objects, writeEntry);
    return json.end().text();
}

ImportRecord importRecordOf(const Level& level)
{
    try {
        return level.importRecord.empty() ? ImportRecord() : recordOfJson(JsonDocument(level.importRecord).root());
    } catch (const Error&) {
        return {};
    }
}

void recordImport(Level& level, ImportRecord record, const std::map<Id, std::string>& keys)
{
    ImportHasher hasher;
    for (const Field& field : Level::schema().fields) {
        if (isLevelSetting(field) && isSaved(field, ConstRecord::of(level)))
            record.settings[std::string(field.name)] = ImportHasher::of(field, level);
    }
    for (const auto& [name, sprite] : std::as_const(level.sprites))
        record.sprites[name] = hasher.of(sprite);
    for (const Layer& layer : std::as_const(level.layers))
        record.layers[keys.at(layer.id)] = {.id = layer.id, .hashes = hasher.of(layer)};
    Dictionary<int> repeats;
    forEachObject(std::as_const(level), [&]<class T>(const T& object) {
        const ImportRecord::Hashes hashes = hasher.ofObject(object, record.shift);
        const auto given = keys.find(object.id);
        std::string key =
            std::string(T::schema().name) +
            (given != keys.end() ? ' ' + given->second : '#' + std::to_string(hashes[ImportRecord::Place]));
        if (record.objects.contains(key))
            key += '+' + std::to_string(++repeats[key]);
        record.objects[key] = {object.id, object.layer, hashes};
    });
    level.importRecord = textOfRecord(record);
}

} // namespace gloam
