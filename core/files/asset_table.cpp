#include "core/files/asset_table.h"

#include "core/base/host.h"
#include "core/files/base64.h"
#include "core/files/field_json.h"
#include "core/files/json_writer.h"

namespace gloam {

AssetTable::AssetTable(Json root)
{
    const std::optional<Json> table = root.given(key);
    for (const Json entry : table ? table->members() : Json::Children()) {
        if (m_read.contains(entry.key().utf8()))
            throw entry.error(translate("AssetTable", "is given twice"));
        m_read[entry.key().text()] = readPicture(entry);
    }
    m_unused = m_read;
}

Picture AssetTable::pictureFor(Json use)
{
    const std::string_view text = use.utf8();
    if (const Picture* named = m_read.find(text)) {
        m_unused.remove(use.text());
        return *named;
    }
    constexpr std::size_t longestName = 200;
    const bool mayBeName = !text.empty() && text.size() <= longestName && !text.starts_with("data:");
    if (mayBeName && host::readPictureHeader(fromBase64(text)).size.isEmpty())
        throw use.error(
            translate("AssetTable", "\"%1\" is not among the \"assets\", and is not a bitmap image in base64")
                .arg(text));
    return readPicture(use);
}

Warnings AssetTable::warnings() const
{
    if (m_unused.isEmpty())
        return {};
    return {translate("AssetTable", "assets: saving leaves out what nothing uses: %1")
                .arg(shortened(joined(m_unused.keys(), ", "), 200))};
}

std::string AssetTable::nameOf(const Picture& picture)
{
    const auto [entry, isNew] = m_names.try_emplace(picture, "image-" + std::to_string(m_names.size() + 1));
    if (isNew)
        m_entered.append(picture);
    return entry->second;
}

void AssetTable::write(JsonWriter& json) const
{
    if (m_entered.isEmpty())
        return;
    json.key(key).beginObject(JsonWriter::Layout::Lines);
    for (const Picture& picture : m_entered)
        json.member(m_names.at(picture), dataUrlOf(picture));
    json.end();
}

} // namespace gloam
