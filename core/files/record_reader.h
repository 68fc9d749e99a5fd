// Fills described records from JSON objects.
#pragma once

#include "core/files/json.h"
#include "core/schema/schema.h"

#include <map>

#include <span>

namespace gloam {

class AssetTable;

/// Reads any number of records, and then tells of the keys that it did not know. It leaves ranges to validate().
class RecordReader {
    GLOAM_TRANSLATION_CONTEXT(RecordReader)

public:
    /// The keys that came after `version` of the format are unknown to it, as they were to the Gloam that wrote it.
    /// Without `assets`, pictures can only be given in place.
    explicit RecordReader(int version = std::numeric_limits<int>::max(), AssetTable* assets = nullptr)
        : m_version(version), m_assets(assets)
    {
    }

    /// An unknown key goes into the record's properties, unless it is among the caller's `ownKeys`. Throws Error.
    void read(Json object, Record record, std::span<const std::string_view> ownKeys = {});
    void readField(Json json, Record record, const Field& field);

    /// One for each unknown key, however many records of a kind had it.
    Warnings warnings() const;

private:
    struct UnknownKey {
        Json first;
        const Schema* schema;
        std::span<const std::string_view> ownKeys;
        int count = 0;
    };

    void keepUnknown(const std::vector<Json>& members, Record record, std::span<const std::string_view> ownKeys);
    void noteUnknown(Json member, const Schema& schema, std::span<const std::string_view> ownKeys);

    int m_version;
    AssetTable* m_assets;
    std::vector<UnknownKey> m_unknown;
    std::map<std::pair<const Schema*, std::string_view>, std::size_t> m_unknownIndex;
};

} // namespace gloam
