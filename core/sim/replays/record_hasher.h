// Hashes described records, field by field.
#pragma once

#include "core/schema/schema.h"
#include "core/sim/hasher.h"

#include <map>

namespace gloam {

/// Fields that have their default are left out, so a release that adds a field keeps the hash. Stored scores and
/// replays rest on these hashes, so the way that they are worked out must not change.
class RecordHasher {
public:
    using Filter = bool (*)(const Schema& owner, const Field& field);

    /// The fields that `isIgnored` picks are left out too.
    explicit RecordHasher(Filter isIgnored) : m_isIgnored(isIgnored) {}

    std::uint64_t of(ConstRecord record);

private:
    struct HashedField {
        const Field* field;
        Hasher named;
    };

    const std::vector<HashedField>& fieldsOf(const Schema& schema);
    bool addChildren(Hasher& hasher, const Field& field, ConstRecord owner);

    Filter m_isIgnored;
    std::map<const Schema*, std::vector<HashedField>> m_fields;
};

} // namespace gloam
