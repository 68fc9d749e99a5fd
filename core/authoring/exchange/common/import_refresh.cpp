#include "core/authoring/exchange/common/import_refresh.h"

#include "core/authoring/edit/transform.h"
#include "core/authoring/exchange/common/import_hasher.h"
#include "core/level/objects.h"
#include "core/level/references.h"

#include <set>

namespace gloam {
namespace {

using ImportEntry = ImportRecord::Entry;

/// From 0 if they are apart to 1 if they are the same.
double overlapOf(const Box& a, const Box& b)
{
    const auto area = [](const Box& box) { return box.grown(1).size().x * box.grown(1).size().y; };
    return a.touches(b) ? area(a.intersected(b)) / area(a.united(b)) : 0;
}

template <class T> bool isThePlayer(const T& object)
{
    if constexpr (std::is_same_v<T, Token>)
        return object.kind == TokenKind::Player;
    else
        return false;
}

/// A three-way merge, whose common ancestor is known only by its hashes.
class Refresher {
public:
    Refresher(Level fresh, const Level& level)
        : m_fresh(std::move(fresh)),
          m_before(level),
          m_level(level),
          m_old(importRecordOf(level)),
          m_new(importRecordOf(m_fresh))
    {
        for (const Id id : idsOf(level))
            m_takenIds.insert(id);
        for (const Layer& layer : level.layers)
            m_takenIds.insert(layer.id);
        for (const Dictionary<ImportEntry>* entries : {&m_old.layers, &m_old.objects}) {
            for (const auto& [key, entry] : *entries)
                m_takenIds.insert(entry.id);
        }
        for (const auto& [key, entry] : std::as_const(m_new.objects))
            m_freshKeys[entry.id] = key;
    }

    Level refreshed(Warnings& warnings)
    {
        requireSources();
        if (m_new.shift != m_old.shift && !m_old.file.empty())
            transformObjects(m_level, translation(m_new.shift - m_old.shift), Box::around({}, Box::far));
        mergeSprites();
        mergeSettings();
        mergeLayers();
        forEachObjectList(m_level, [this](auto& list) { list = merged(list); });
        dropLeftovers();
        m_level.importRecord = textOfRecord(m_new);
        if (m_editsLost > 0)
            warnings.append(translate("Maps", "objects that were edited here and are no longer in the map: %1 removed")
                                .arg(m_editsLost));
        return m_level;
    }

private:
    void requireSources() const
    {
        for (const auto& [name, isRead] : m_new.sources) {
            if (!isRead && m_old.sources.value(name))
                throw Error(
                    translate("Maps", "\"%1\" is now missing or damaged, and the level would lose what came from it")
                        .arg(name));
        }
    }

    Id freeId()
    {
        while (m_takenIds.contains(m_lastId + 1))
            ++m_lastId;
        return ++m_lastId;
    }

    void mergeSprites()
    {
        Strings own = m_level.sprites.keys();
        own.removeIf([&](const std::string& name) { return m_old.sprites.contains(name); });
        for (const std::string& name : std::as_const(own)) {
            if (m_fresh.sprites.contains(name)) {
                const std::string free = freeName(name, own + m_fresh.sprites.keys());
                rename(m_fresh, Reference::Sprite, name, free);
                m_new.sprites[free] = m_new.sprites.take(name);
            }
        }
        for (const auto& [name, fresh] : std::as_const(m_fresh.sprites)) {
            const Sprite* held = m_before.sprites.find(name);
            Sprite& sprite = m_level.sprites[name];
            if (!held || m_hasher.of(*held) == m_old.sprites.value(name))
                sprite = fresh;
            else if (m_new.sprites.value(name) != m_old.sprites.value(name))
                std::tie(sprite.image, sprite.cell, sprite.margin, sprite.gap, sprite.frames) =
                    std::tie(fresh.image, fresh.cell, fresh.margin, fresh.gap, fresh.frames);
        }
    }

    void mergeSettings()
    {
        for (const Field& field : Level::schema().fields) {
            const std::uint32_t* old = m_old.settings.find(field.name);
            const std::uint32_t was = old ? *old : ImportHasher::of(field, Level());
            const std::uint32_t* now = m_new.settings.find(field.name);
            if (!isLevelSetting(field) || (now ? *now == was : !old))
                continue;
            if (ImportHasher::of(field, m_before) != was) {
                if (&field == &Level::schema().at("size")) // it holds both what the designer made room for, and the map
                    m_level.size = Box{{}, m_level.size + m_new.shift - m_old.shift}.united(m_fresh.arena()).max;
            } else if (!field.children)
                field.set(Record::of(m_level), field.get(ConstRecord::of(m_fresh)));
            else if (field.type != FieldType::Dictionary)
                field.children->copy(ConstRecord::of(m_fresh), Record::of(m_level));
        }
        for (const auto& [name, pattern] : std::as_const(m_fresh.patterns)) {
            if (!m_level.patterns.contains(name))
                m_level.patterns[name] = pattern;
        }
        for (const auto& [name, type] : std::as_const(m_fresh.enemies)) {
            if (!m_level.enemies.contains(name))
                m_level.enemies[name] = type;
        }
    }

    /// A new layer goes above the one that is under it in the map.
    void mergeLayers()
    {
        std::map<Id, std::string> keys;
        for (const auto& [key, entry] : std::as_const(m_new.layers))
            keys[entry.id] = key;
        std::ptrdiff_t next = 0;
        for (Layer layer : std::as_const(m_fresh.layers)) {
            const Id freshId = layer.id;
            const ImportEntry old = m_old.layers.value(keys[freshId]);
            List<Layer>& layers = m_level.layers;
            Layer* const held = std::ranges::find(layers, old.id, &Layer::id);
            if (held != layers.end()) {
                layer.id = held->id;
                if (m_hasher.of(*held) == old.hashes)
                    *held = layer;
                next = held - layers.begin() + 1;
            } else {
                layer.id = freeId();
                layers.insert(next++, layer);
                m_spareLayers.insert(layer.id);
            }
            m_new.layers[keys[freshId]].id = m_layerIds[freshId] = layer.id;
        }
        for (const auto& [key, entry] : std::as_const(m_old.layers)) {
            if (!m_new.layers.contains(key))
                m_spareLayers.insert(entry.id);
        }
    }

    /// An object of the level that came from the map, and is still on the layer that it came on.
    template <class T> struct Imported {
        const T* object = nullptr;
        ImportRecord::Hashes given{}; // by the map's earlier version
        ImportRecord::Hashes held{};  // as it is in the level
        bool isClaimed = false;       // by the map's new version

        bool isEdited() const { return held != given; }
    };

    template <class T> std::map<Id, Imported<T>> importedAmong(const List<T>& list)
    {
        std::map<Id, const ImportEntry*> entries;
        for (const auto& [key, entry] : std::as_const(m_old.objects)) {
            if (key.starts_with(T::schema().name))
                entries[entry.id] = &entry;
        }
        std::map<Id, Imported<T>> imported;
        for (std::ptrdiff_t index = 0; index < list.size(); ++index) {
            const T& unshifted = listOf<T>(m_before)[index];
            const auto entry = entries.find(unshifted.id);
            if (entry != entries.end() && entry->second->layer == unshifted.layer)
                imported[unshifted.id] = {&list[index], entry->second->hashes,
                                          m_hasher.ofObject(unshifted, m_old.shift)};
        }
        return imported;
    }

    /// The map's objects in the map's order, and then the designer's own.
    template <class T> List<T> merged(const List<T>& list)
    {
        std::map<Id, Imported<T>> imported = importedAmong(list);
        for (const T& fresh : listOf<T>(std::as_const(m_fresh))) {
            if (const auto held = imported.find(m_old.objects.value(m_freshKeys[fresh.id]).id); held != imported.end())
                held->second.isClaimed = true;
        }
        List<T> own = list;
        own.removeIf([&](const T& object) { return imported.contains(object.id); });
        std::vector<Imported<T>> orphans; // edited, and no longer in the map as they were
        for (const auto& [id, each] : imported) {
            if (each.isEdited() && !each.isClaimed)
                orphans.push_back(each);
        }

        List<T> result;
        for (T fresh : listOf<T>(std::as_const(m_fresh))) {
            const std::string& key = m_freshKeys[fresh.id];
            ImportEntry& entry = m_new.objects[key];
            const ImportEntry* old = m_old.objects.find(key);
            const auto held = old ? imported.find(old->id) : imported.end();
            fresh.layer = entry.layer = m_layerIds[fresh.layer];
            if (old && held != imported.end()) {
                fresh = mergedObject(held->second, fresh, entry.hashes);
            } else if (old || (isThePlayer(fresh) && std::ranges::any_of(std::as_const(own), isThePlayer<T>))) {
                entry.id = noId;
                continue;
            } else {
                if (key.starts_with(std::string(T::schema().name) + '#'))
                    fresh = heirOf(orphans, fresh, entry.hashes);
                fresh.id = freeId();
            }
            entry.id = fresh.id;
            result.append(std::move(fresh));
        }
        m_editsLost += std::ranges::count(orphans, false, &Imported<T>::isClaimed);
        return result + own;
    }

    /// Where both have changed an aspect, the map wins in the place and the art, and the designer in the others.
    template <class T> T mergedObject(const Imported<T>& own, const T& fresh, const ImportRecord::Hashes& now) const
    {
        const auto keepsOwn = [&](ImportAspect aspect) {
            if (aspect == ImportRecord::Place && isThePlayer(fresh) && m_new.isStartGuessed)
                return own.isEdited();
            if (aspect == ImportRecord::Art && usesRenamedSprite(fresh))
                return false;
            const bool mapWins = aspect == ImportRecord::Place || aspect == ImportRecord::Art;
            return own.held[aspect] != own.given[aspect] && (!mapWins || now[aspect] == own.given[aspect]);
        };
        T object = keepsOwn(ImportRecord::Rest) ? *own.object : fresh;
        object.id = own.object->id;
        object.layer = fresh.layer;
        for (const ImportAspect aspect : namedAspects)
            copyAspect(aspect, keepsOwn(aspect) ? *own.object : fresh, object);
        return object;
    }

    /// A sprite that was renamed here is no longer the map's, so a prop that is to stay fresh goes back to that.
    template <class T> bool usesRenamedSprite(const T& fresh) const
    {
        return std::ranges::any_of(namesUsed(ConstRecord::of(fresh), Reference::Sprite),
                                   [&](const std::string& name) { return !m_before.sprites.contains(name); });
    }

    /// Merged tiles have no identity, so a new shape takes on the edits of the one whose place it most nearly takes.
    template <class T>
    T heirOf(std::vector<Imported<T>>& orphans, const T& fresh, const ImportRecord::Hashes& now) const
    {
        constexpr double leastOverlap = 0.1; // the wall round a room is no heir to a pillar in it
        const auto overlap = [&fresh, extent = extentOf(fresh)](const Imported<T>& orphan) {
            return orphan.object->layer == fresh.layer ? overlapOf(extentOf(*orphan.object), extent) : 0;
        };
        const auto nearest = std::ranges::max_element(orphans, {}, overlap);
        if (nearest == orphans.end() || overlap(*nearest) < leastOverlap)
            return fresh;
        nearest->isClaimed = true;
        return mergedObject(*nearest, fresh, now);
    }

    void dropLeftovers()
    {
        forEachObject(std::as_const(m_level), [this](const Object& object) { m_spareLayers.erase(object.layer); });
        m_level.layers.removeIf([this](const Layer& layer) { return m_spareLayers.contains(layer.id); });
        for (auto& [key, entry] : m_new.layers)
            entry.id = m_spareLayers.contains(entry.id) ? noId : entry.id;
        const Strings used = namesUsed(ConstRecord::of(m_level), Reference::Sprite);
        for (const auto& [name, hash] : std::as_const(m_old.sprites)) {
            if (!m_new.sprites.contains(name) && !used.contains(name))
                m_level.sprites.remove(name);
        }
    }

    Level m_fresh;
    const Level& m_before;
    Level m_level;
    ImportRecord m_old;
    ImportRecord m_new;
    ImportHasher m_hasher;
    std::map<Id, std::string> m_freshKeys;
    std::map<Id, Id> m_layerIds; // from the fresh import's to the level's
    std::set<Id> m_spareLayers;  // which go if nothing is on them
    std::set<Id> m_takenIds;
    Id m_lastId = noId;
    std::ptrdiff_t m_editsLost = 0;
};

} // namespace

Level refreshedFrom(const Level& fresh, const Level& level, Warnings& warnings)
{
    return Refresher(fresh, level).refreshed(warnings);
}

} // namespace gloam
