#include "core/files/record_file.h"

#include "core/base/limits.h"
#include "core/base/translate.h"
#include "core/files/asset_table.h"
#include "core/files/record_reader.h"
#include "core/files/record_writer.h"
#include "core/schema/validate.h"

namespace gloam {

std::string recordToJson(FileKind kind, ConstRecord record)
{
    validate(record);
    JsonWriter json;
    beginFile(kind, json);
    AssetTable assets;
    writeFields(record, json, &assets);
    assets.write(json);
    return endFile(json);
}

int recordFromJson(std::string_view bytes, FileKind kind, Record record, Warnings& warnings)
{
    return recordFromJson(JsonDocument(bytes).root(), kind, record, warnings);
}

int recordFromJson(Json root, FileKind kind, Record record, Warnings& warnings)
{
    const int version = requireKind(root, kind);
    std::vector<std::string_view> ownKeys{"format", "version", "$schema"};
    std::optional<AssetTable> assets;
    if (version >= AssetTable::firstVersion) {
        ownKeys.push_back(AssetTable::key);
        assets.emplace(root);
    }
    RecordReader reader(version, assets ? &*assets : nullptr);
    reader.read(root, record, ownKeys);
    validate(record, version);
    warnings += reader.warnings() + (assets ? assets->warnings() : Warnings());
    return version;
}

bool isOfKind(Json root, FileKind kind)
{
    const std::optional<Json> format = root.is(JsonType::Object) ? root.find("format") : std::nullopt;
    return format && format->is(JsonType::String) && isSameKeyword(format->utf8(), kind.format);
}

bool isNewer(Json root, FileKind kind)
{
    return isOfKind(root, kind) && root["version"].number() > kind.version;
}

int requireKind(Json root, FileKind kind)
{
    if (!isOfKind(root, kind))
        throw Error(
            translate("RecordFile", "this is another kind of file: it lacks \"format\": \"%1\"").arg(kind.format));
    const Json version = root["version"];
    if (isNewer(root, kind))
        throw Error(
            translate("RecordFile", "the file is from a newer Gloam: it has version %1, and this one reads up to %2")
                .arg(version.number(), kind.version));
    if (version.integer() < 1)
        throw version.error(translate("RecordFile", "must be at least 1"));
    return version.integer();
}

void beginFile(FileKind kind, JsonWriter& json)
{
    json.beginObject(JsonWriter::Layout::Lines).member("format", kind.format).member("version", kind.version);
}

std::string endFile(JsonWriter& json)
{
    if (std::ssize(json.end().text()) >= limits::fileBytes)
        throw Error(
            translate("RecordFile", "the file would be larger than the limit of %1 MiB").arg(limits::fileBytes >> 20));
    requireFewEnoughLists(json.text());
    return json.document();
}

} // namespace gloam
