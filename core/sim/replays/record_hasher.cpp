#include "core/sim/replays/record_hasher.h"

namespace gloam {
namespace {

struct ValueAdder {
    Hasher& hasher;

    template <class T> void operator()(const T& plain) const { hasher.add(plain); }
    void operator()(std::monostate) const {}
    void operator()(const Properties&) const {}
    void operator()(const Color& color) const { hasher.add(color.pixel()); }
    void operator()(const Box& box) const { hasher.add(box.min, box.max); }
    void operator()(const Expression& expression) const { hasher.add(expression.text); }

    void operator()(const Picture& picture) const { hasher.add(picture.bytes()); }
    void operator()(const Audio& audio) const { hasher.add(audio.bytes()); }

    void operator()(const Strings& texts) const { std::ranges::for_each(texts, *this); }

    void operator()(const Bindings& bindings) const
    {
        for (const auto& [name, expression] : bindings)
            hasher.add(name, expression.text);
    }
};

} // namespace

std::uint64_t RecordHasher::of(ConstRecord record)
{
    // A sum, so that the order of the fields in the description does not matter.
    std::uint64_t sum = 0;
    for (const auto& [field, named] : fieldsOf(*record.schema)) {
        Hasher hasher = named;
        bool counts = false;
        if (field->children) {
            counts = addChildren(hasher, *field, record);
        } else if (!field->hasDefault(record)) {
            std::visit(ValueAdder{hasher}, field->get(record));
            counts = true;
        }
        sum += counts ? hasher.result() : 0;
    }
    return sum;
}

const std::vector<RecordHasher::HashedField>& RecordHasher::fieldsOf(const Schema& schema)
{
    const auto [entry, isNew] = m_fields.try_emplace(&schema);
    if (!isNew)
        return entry->second;
    for (const Field& field : schema.fields) {
        if (!m_isIgnored(schema, field))
            entry->second.push_back({&field, Hasher().add(field.name)});
    }
    return entry->second;
}

/// Returns whether they differ from the default.
bool RecordHasher::addChildren(Hasher& hasher, const Field& field, ConstRecord owner)
{
    bool hasAny = false;
    field.children->forEach(owner, [&](const std::string& key, ConstRecord child) {
        const std::uint64_t hash = of(child);
        hasher.add(key, hash);
        hasAny = field.type != FieldType::Record || hash != 0;
    });
    return hasAny;
}

} // namespace gloam
