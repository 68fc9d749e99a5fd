#include "core/authoring/checks/asset_uses.h"

#include "core/base/translate.h"
#include "core/level/objects.h"
#include "core/level/references.h"

namespace gloam {
namespace {

/// Empty if there is none.
std::string spriteOfBackdrop(const Level& level)
{
    const auto found =
        std::ranges::find_if(level.sprites, [&](const auto& named) { return named.second.image == level.backdrop; });
    return found == level.sprites.end() ? std::string() : found->first;
}

class UseFinder {
public:
    List<AssetUse> run(const Level& level)
    {
        Level settings = level;
        static_cast<Fragment&>(settings) = {};
        search(ConstRecord::of(settings), {});
        if (const std::string name = spriteOfBackdrop(level); !name.empty())
            m_uses.append({Reference::Sprite, name, &Level::schema().at("backdrop")});
        forEachObject(level, [&](const auto& object) { search(ConstRecord::of(object), {.object = object.id}); });
        for (const auto& [name, type] : level.enemies)
            search(ConstRecord::of(type), {.ownerKind = Reference::Enemy, .owner = name});
        for (const auto& [name, pattern] : level.patterns)
            search(ConstRecord::of(pattern), {.ownerKind = Reference::Pattern, .owner = name});
        return m_uses;
    }

private:
    void search(ConstRecord record, AssetUse where)
    {
        if (record.as<Step>())
            where.step = m_steps++;
        else if (record.as<Phase>() || record.as<Pattern>())
            m_steps = 0;
        for (const Field& field : record.schema->fields) {
            const bool namesAsset = field.reference == Reference::Sprite || field.reference == Reference::Sound;
            if (namesAsset && !field.hasDefault(record) && field.applies(record)) {
                AssetUse& use = m_uses.append(where);
                use.name = std::get<std::string>(field.get(record));
                use.kind = field.reference;
                use.field = &field;
            } else if (field.children) {
                int index = 0;
                field.children->forEach(record, [&](const std::string&, ConstRecord child) {
                    AssetUse inner = where;
                    if (child.as<Phase>())
                        inner.phase = index++;
                    search(child, inner);
                });
            }
        }
    }

    List<AssetUse> m_uses;
    int m_steps = 0; // met so far in the present script
};

} // namespace

List<AssetUse> assetUsesIn(const Level& level)
{
    return UseFinder().run(level);
}

std::string placeOf(const AssetUse& use, const std::string& objectTitle)
{
    Strings parts{objectTitle};
    if (use.ownerKind != Reference::None)
        parts = {fieldText((use.ownerKind == Reference::Enemy ? EnemyType::schema() : Pattern::schema()).label),
                 use.owner};
    else if (use.object == noId)
        parts = {
            fieldText((EventSounds::schema().find(use.field->name) ? EventSounds::schema() : Level::schema()).label)};
    if (use.phase)
        parts.append(translate("AssetUses", "Phase %1").arg(*use.phase + 1));
    if (use.step)
        parts.append(translate("AssetUses", "Step %1").arg(*use.step + 1));
    else if (*use.field->label)
        parts.append(fieldText(use.field->label));
    return joined(parts, " › ");
}

void removeAsset(Level& level, Reference kind, const std::string& name)
{
    if (kind == Reference::Sprite) {
        level.props.removeIf([&](const Prop& prop) { return !prop.tiles && prop.sprite == name; });
        const bool wasBackdrop = spriteOfBackdrop(level) == name;
        level.sprites.remove(name);
        if (wasBackdrop && spriteOfBackdrop(level).empty())
            level.backdrop = {};
    } else {
        level.sounds.remove(name);
    }
    redirectUses(Record::of(level), kind, name, {});
}

} // namespace gloam
