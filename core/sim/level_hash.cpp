// hashOf(Level). Fields that have their default are left out, so that a release which adds a field keeps the hash.

#include "core/sim/hasher.h"
#include "core/sim/replay.h"

#include <map>

namespace gloam {
namespace {

bool isOnlyForShow(const Schema& schema, const Field& field)
{
    static const std::multimap<std::string_view, std::string_view> forShow{
        {"level", "name"},     {"level", "description"}, {"level", "floor"},     {"level", "floor_style"},
        {"level", "backdrop"}, {"level", "layers"},      {"level", "launchers"}, {"wall", "color"},
        {"wall", "width"},     {"polygon", "color"},     {"light", "softness"},  {"token", "sides"},
        {"token", "color"},    {"token", "look"},        {"enemy", "look"},      {"enemy", "color"}};
    const auto [first, last] = forShow.equal_range(schema.name);
    const bool isObject = schema.find("id") != nullptr;
    return field.type == FieldType::Properties || (isObject && (field.name == "name" || field.name == "layer")) ||
           std::any_of(first, last, [&](const auto& entry) { return entry.second == field.name; });
}

class LevelHasher {
public:
    std::uint64_t of(ConstRecord record)
    {
        // A sum, so that the order of the fields in the description does not matter.
        std::uint64_t sum = 0;
        for (const Shaping& shaping : fieldsOf(*record.schema)) {
            Hasher hasher = shaping.named;
            if (shaping.field->children ? addChildren(hasher, *shaping.field, record)
                                        : addValue(hasher, shaping, record))
                sum += hasher.result();
        }
        return sum;
    }

private:
    /// A field that shapes a run.
    struct Shaping {
        const Field* field;
        Hasher named;
        Value usual;
    };

    const std::vector<Shaping>& fieldsOf(const Schema& schema)
    {
        const auto [entry, isNew] = m_fields.try_emplace(&schema);
        if (!isNew)
            return entry->second;
        for (const Field& field : schema.fields) {
            if (!isOnlyForShow(schema, field))
                entry->second.push_back(
                    {&field, Hasher().add(field.name), field.children ? Value() : field.get(schema.defaults())});
        }
        return entry->second;
    }

    bool addChildren(Hasher& hasher, const Field& field, ConstRecord owner)
    {
        bool hasAny = false;
        field.children->forEach(owner, [&](const QString& key, ConstRecord child) {
            const std::uint64_t hash = of(child);
            hasher.add(key, hash);
            hasAny = field.type != FieldType::Record || hash != 0;
        });
        return hasAny;
    }

    static bool addValue(Hasher& hasher, const Shaping& shaping, ConstRecord owner)
    {
        const Value value = shaping.field->get(owner);
        if (value == shaping.usual)
            return false;
        std::visit([&](const auto& held) { add(hasher, held); }, value);
        return true;
    }

    template <class T> static void add(Hasher& hasher, const T& plain) { hasher.add(plain); }
    static void add(Hasher&, std::monostate) {}
    static void add(Hasher&, const Properties&) {}
    static void add(Hasher& hasher, const QColor& color) { hasher.add(color.rgba()); }
    static void add(Hasher& hasher, const Box& box) { hasher.add(box.min, box.max); }
    static void add(Hasher& hasher, const Expression& expression) { hasher.add(expression.text); }
    static void add(Hasher& hasher, const Picture& picture)
    {
        const QByteArray bytes = picture.bytes();
        hasher.add(std::string_view(bytes.data(), bytes.size()));
    }
    static void add(Hasher& hasher, const Bindings& bindings)
    {
        for (auto entry = bindings.begin(); entry != bindings.end(); ++entry)
            hasher.add(entry.key(), entry->text);
    }

    std::map<const Schema*, std::vector<Shaping>> m_fields;
};

} // namespace

std::uint64_t hashOf(const Level& level)
{
    return LevelHasher().of(ConstRecord::of(level));
}

} // namespace gloam
