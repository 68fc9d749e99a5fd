#include "core/files/asset_table.h"

#include "core/base/host.h"
#include "core/files/base64.h"
#include "core/files/field_json.h"
#include "core/files/json_writer.h"

namespace gloam {
namespace {

std::string_view bytesOfAsset(const Value& asset)
{
    const auto* picture = std::get_if<Picture>(&asset);
    return picture ? picture->bytes() : std::get<Audio>(asset).bytes();
}

} // namespace

AssetTable::AssetTable(Json root)
{
    const std::optional<Json> table = root.given(key);
    for (const Json entry : table ? table->members() : Json::Children()) {
        if (m_read.contains(entry.key().utf8()))
            throw entry.error(translate("AssetTable", "is given twice"));
        m_read[entry.key().text()] = readAsset(entry);
    }
    m_unused = m_read;
}

Value AssetTable::valueFor(const Field& field, Json use)
{
    const std::string_view text = use.utf8();
    const bool wantsPicture = field.type == FieldType::Picture;
    if (const Value* named = m_read.find(text)) {
        if (std::holds_alternative<Picture>(*named) != wantsPicture) {
            throw use.error((wantsPicture ? translate("AssetTable", "\"%1\" is a sound, and not a picture")
                                          : translate("AssetTable", "\"%1\" is a picture, and not a sound"))
                                .arg(text));
        }
        m_unused.remove(use.text());
        return *named;
    }
    constexpr std::size_t longestName = 200;
    const bool mayBeName = !text.empty() && text.size() <= longestName && !text.starts_with("data:");
    if (mayBeName && !wantsPicture)
        throw use.error(translate("AssetTable", "\"%1\" is not among the \"assets\"").arg(text));
    if (mayBeName && host::readPictureHeader(fromBase64(text)).size.isEmpty())
        throw use.error(
            translate("AssetTable", "\"%1\" is not among the \"assets\", and is not a bitmap image in base64")
                .arg(text));
    return readValue(field, use);
}

Warnings AssetTable::warnings() const
{
    if (m_unused.isEmpty())
        return {};
    return {translate("AssetTable", "assets: saving leaves out what nothing uses: %1")
                .arg(shortened(joined(m_unused.keys(), ", "), 200))};
}

std::string AssetTable::nameOf(const Value& asset)
{
    const std::string kind = std::holds_alternative<Picture>(asset) ? "image-" : "audio-";
    const auto [entry, isNew] =
        m_names.try_emplace(bytesOfAsset(asset).data(), kind + std::to_string(m_names.size() + 1));
    if (isNew)
        m_entered.append({entry->second, asset});
    return entry->second;
}

void AssetTable::write(JsonWriter& json) const
{
    if (m_entered.isEmpty())
        return;
    json.key(key).beginObject(JsonWriter::Layout::Lines);
    for (const auto& [name, asset] : m_entered)
        writeValue(Field(), asset, json.key(name));
    json.end();
}

} // namespace gloam
