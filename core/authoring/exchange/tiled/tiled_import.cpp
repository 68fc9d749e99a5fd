#include "core/authoring/edit/transform.h"
#include "core/authoring/exchange/common/omissions.h"
#include "core/authoring/exchange/common/tidied.h"
#include "core/authoring/exchange/tiled/tiled.h"
#include "core/authoring/exchange/tiled/tiled_geometry.h"
#include "core/authoring/exchange/tiled/tiled_properties.h"
#include "core/authoring/exchange/tiled/tiled_tiles.h"
#include "core/authoring/qt/conversions.h"
#include "core/authoring/qt/encoding.h"
#include "core/base/files.h"
#include "core/base/limits.h"
#include "core/base/translate.h"
#include "core/files/field_json.h"
#include "core/files/level_file.h"
#include "core/files/naming_file.h"
#include "core/level/objects.h"

#include <QDir>
#include <QSet>

namespace gloam {
namespace {

/// Removes the properties called `name`, and gives the value of the last.
std::optional<std::string> takeProperty(List<Property>& properties, const char* name)
{
    std::optional<std::string> value;
    properties.removeIf([&](const Property& property) {
        if (property.name == name)
            value = property.json;
        return property.name == name;
    });
    return value;
}

class TiledImporter {
    GLOAM_TRANSLATION_CONTEXT(Tiled)

public:
    explicit TiledImporter(TiledMap map) : m_map(std::move(map)) {}

    Level import(const std::string& path, Warnings& warnings)
    {
        if (std::min(m_map.tileSize.x, m_map.tileSize.y) <= 0)
            throw Error(tr("the map needs a \"tilewidth\" and a \"tileheight\" above 0"));
        const std::optional<std::string> exportedAs = takeProperty(m_map.root.properties, tiledMarks::version);
        m_isExported = exportedAs.has_value();
        if (exportedAs)
            m_version = std::max(1, borrowedBytes(*exportedAs).toInt());
        if (!m_isExported)
            m_level.name = baseNameOf(path);
        readTiledProperties(m_map.root.properties, m_level, m_version, m_warnings);
        reserveObjectIds(m_map.root);
        addLayer(m_map.root, {});
        forEachObjectList(m_level, [this](auto& list) { restoreOrder(list); });
        fitArena();
        warnings += withoutRepeats(m_warnings) + m_omissions.warnings();
        return m_level;
    }

private:
    /// What a layer has from the groups round it.
    struct Surroundings {
        Vec2 offset;
        bool isHidden = false;
        bool isLocked = false;
        Id layer = noId;
    };

    /// Tiled numbers its layers apart from its objects; where the two meet, the object keeps the number.
    void reserveObjectIds(const TiledLayer& layer)
    {
        for (const TiledObject& object : layer.objects)
            m_reservedIds.insert(object.id);
        for (const TiledLayer& inner : layer.layers)
            reserveObjectIds(inner);
    }

    Id claimId(int wanted, bool isForObject)
    {
        const auto isFree = [&](Id id) { return id > 0 && !m_givenIds.contains(id); };
        if (!isFree(wanted) || (!isForObject && m_reservedIds.contains(wanted))) {
            while (!isFree(m_lowestFreeId) || m_reservedIds.contains(m_lowestFreeId))
                ++m_lowestFreeId;
            wanted = m_lowestFreeId;
        }
        m_givenIds.insert(wanted);
        return wanted;
    }

    void addLayer(const TiledLayer& layer, Surroundings around)
    {
        around = {around.offset + layer.offset, around.isHidden || !layer.isVisible, around.isLocked || layer.isLocked};
        const std::string className = lowercased(layer.className);
        if (layer.kind == TiledLayer::Kind::Objects)
            addObjects(layer.objects, layer, around);
        else if (layer.kind == TiledLayer::Kind::Tiles && (className == "wall" || className == "polygon"))
            addObjects(rectanglesCovering(layer, m_map), {.id = layer.id, .name = layer.name}, around);
        else if (layer.kind == TiledLayer::Kind::Tiles)
            m_omissions.add(tr("tile layers"));
        else if (layer.kind == TiledLayer::Kind::Image)
            m_omissions.add(tr("image layers"));
        for (const TiledLayer& inner : layer.layers)
            addLayer(inner, around);
    }

    void addObjects(const List<TiledObject>& objects, const TiledLayer& source, Surroundings around)
    {
        List<Property> properties = source.properties;
        const bool isBase = takeProperty(properties, tiledMarks::base).has_value();
        if (!isBase)
            around.layer = claimId(source.id, false);
        std::ptrdiff_t added = 0;
        for (const TiledObject& object : objects)
            added += addObject(object, around);
        if (!isBase && (added > 0 || m_isExported)) {
            Layer layer{around.layer, source.name, around.isHidden, around.isLocked};
            readTiledProperties(properties, layer, m_version, m_warnings);
            m_level.layers.append(layer);
        }
    }

    bool addObject(TiledObject source, const Surroundings& around)
    {
        const Points outline = outlineOf(source, m_map, around.offset);
        const std::string name = lowercased(source.className);
        if (name == "wall" || name == "door" || name == "polygon")
            return addShape(source, name, outline, around);
        if (!outline.isEmpty() && addUnindexed(source, name, outline, around))
            return true;

        if (source.shape == TiledShape::Text || source.shape == TiledShape::Tile) {
            m_omissions.add(source.shape == TiledShape::Text ? tr("text objects") : tr("tile objects"));
            return false;
        }
        if (!name.empty())
            source.properties.prepend({"class", jsonOfText(source.className)});
        return addShape(source, source.shape == TiledShape::Polyline ? "wall" : "polygon", outline, around);
    }

    bool addShape(TiledObject source, const std::string& kind, Points outline, const Surroundings& around)
    {
        if (outline.size() < 2) {
            m_omissions.add(tr("points"));
            return false;
        }
        const bool canEnclose = outline.size() > 2;
        m_bounds = m_bounds.united(Box::of(outline));
        if (kind == "polygon" && canEnclose) {
            m_segments += outline.size();
            append(m_level.polygons, Polygon{.points = outline}, source, around);
        } else {
            if (source.shape != TiledShape::Polyline && canEnclose)
                outline.append(outline.first());
            m_segments += outline.size() - 1;
            Wall wall{.points = outline};
            if (kind == "door") {
                const std::optional<std::string> key = takeProperty(source.properties, "key");
                readTiledProperties({{"key", key.value_or("\"\"")}}, wall.door.emplace(), m_version, m_warnings);
            }
            append(m_level.walls, std::move(wall), source, around);
        }
        if (m_segments > limits::segments) // a few bytes can ask for a curve of thousands, so this cannot wait
            m_level.check();
        return true;
    }

    /// Returns whether `kind` names a kind of token, or a kind of object that is not in the wall index.
    bool addUnindexed(const TiledObject& source, const std::string& kind, const Points& outline,
                      const Surroundings& around)
    {
        static const Strings tokenKinds = keywordsOf(tokenKindField().choices);
        if (tokenKinds.contains(kind)) {
            append(m_level.tokens, placed(Token{.kind = TokenKind(tokenKinds.indexOf(kind))}, outline), source, around);
            return true;
        }
        bool isKnown = false;
        forEachObjectList(m_level, [&]<class T>(List<T>& list) {
            if constexpr (hasTrait<T, Indexed::No>) {
                if (T::schema().name == kind) {
                    append(list, placed(T(), outline), source, around);
                    isKnown = true;
                }
            }
        });
        return isKnown;
    }

    /// `object` in the middle of `outline`, and as large as fits there.
    template <class T> T placed(T object, const Points& outline)
    {
        const Box box = Box::of(outline);
        const double width = std::min(box.size().x, box.size().y);
        object.at = outline.size() == 1 ? box.min : tidied(box.centre());
        for (const Field& field : T::schema().fields) {
            if (width > 0 && (field.role == Role::Radius || field.role == Role::Reach))
                field.set(Record::of(object), width / 2);
        }
        m_bounds = m_bounds.united({object.at, object.at});
        return object;
    }

    template <class T> void append(List<T>& list, T object, TiledObject source, const Surroundings& around)
    {
        object.id = claimId(source.id, true);
        object.name = source.name;
        object.layer = around.layer;
        if (const std::optional<std::string> order = takeProperty(source.properties, tiledMarks::order))
            m_order.insert(object.id, borrowedBytes(*order).toInt());
        readTiledProperties(source.properties, object, m_version, m_warnings);
        list.append(std::move(object));
    }

    template <class T> void restoreOrder(List<T>& list) const
    {
        if (!m_order.isEmpty())
            std::ranges::stable_sort(list, {}, [&](const Object& object) { return m_order.value(object.id, INT_MAX); });
    }

    void fitArena()
    {
        // An exported level keeps its size, and its walls outside the arena, until the map is resized in Tiled.
        const Vec2 cells{std::ceil(m_level.size.x / m_map.tileSize.x), std::ceil(m_level.size.y / m_map.tileSize.y)};
        if (m_isExported && cells == m_map.cells)
            return;
        const Box needed = m_bounds.united({{0, 0}, pixelSizeOf(m_map)});
        const Vec2 shift{std::ceil(-needed.min.x), std::ceil(-needed.min.y)};
        m_level.size = {std::max(1.0, std::ceil(needed.max.x + shift.x)),
                        std::max(1.0, std::ceil(needed.max.y + shift.y))};
        if (shift == Vec2{})
            return;
        transformObjects(m_level, translation(shift));
        m_warnings.append(
            tr("everything was moved by (%1, %2) to lie inside the arena").arg(std::abs(shift.x), std::abs(shift.y)));
    }

    TiledMap m_map;
    bool m_isExported = false; // by Gloam
    int m_version = levelFileKind.version;
    Level m_level;
    Box m_bounds;
    std::ptrdiff_t m_segments = 0;
    QSet<Id> m_reservedIds;
    QSet<Id> m_givenIds;
    Id m_lowestFreeId = 1;
    QHash<Id, int> m_order;
    Warnings m_warnings;
    Omissions m_omissions;
};

TiledObject readTiledTemplate(const QDir& folder, const std::string& name)
{
    // An absolute path could name a network share, and opening a map fetches nothing.
    const QString path = folder.filePath(toQt(name));
    if (QDir::isAbsolutePath(toQt(name)) || !QFileInfo(path).isFile())
        throw Error(translate("Tiled", "the template \"%1\" is not beside the map").arg(name));
    std::string bytes = readFile(fromQt(path));
    return namingFile(fromQt(path), [&] {
        return looksLikeXml(bytes) ? tiledTemplateFromXml(readXml(bytes))
                                   : tiledTemplateFromJson(JsonDocument(asUtf8(std::move(bytes))).root());
    });
}

TiledTemplates templatesBeside(const std::string& mapPath)
{
    return
        [folder = QFileInfo(toQt(mapPath)).dir(), known = Dictionary<TiledObject>()](const std::string& name) mutable {
            if (!known.contains(name))
                known[name] = readTiledTemplate(folder, name);
            return known[name];
        };
}

} // namespace

bool isTiledMap(Json root)
{
    return root.is(JsonType::Object) && root.find("layers") && root.find("tilewidth");
}

Level levelFromTiledJson(Json root, const std::string& path, Warnings& warnings)
{
    return TiledImporter(tiledMapFromJson(root, templatesBeside(path))).import(path, warnings);
}

Level levelFromTiledXml(const XmlElement& root, const std::string& path, Warnings& warnings)
{
    return TiledImporter(tiledMapFromXml(root, templatesBeside(path))).import(path, warnings);
}

} // namespace gloam
