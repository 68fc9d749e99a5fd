// Fills described records from JSON objects.
#pragma once

#include "core/files/json.h"
#include "core/schema/schema.h"

#include <QHash>

#include <span>

namespace gloam {

/// Reads any number of records, and then tells of the keys that it did not know. It leaves ranges to validate().
class RecordReader {
    Q_DECLARE_TR_FUNCTIONS(RecordReader)

public:
    /// The keys that came after `version` of the format are unknown to it, as they were to the Gloam that wrote it.
    explicit RecordReader(int version = std::numeric_limits<int>::max()) : m_version(version) {}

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
    std::vector<UnknownKey> m_unknown;
    QHash<std::pair<const Schema*, QString>, std::size_t> m_unknownIndex;
};

} // namespace gloam
