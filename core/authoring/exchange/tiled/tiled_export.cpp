#include "core/authoring/exchange/tiled/tiled.h"
#include "core/authoring/exchange/tiled/tiled_places.h"
#include "core/authoring/exchange/tiled/tiled_properties.h"
#include "core/base/translate.h"
#include "core/files/json_writer.h"
#include "core/files/level_file.h"
#include "core/level/objects.h"

#include <QHash>

namespace gloam {
namespace {

class TiledExporter {
public:
    explicit TiledExporter(const Level& level) : m_level(level)
    {
        for (const Layer& layer : level.layers) {
            m_layerRanks.insert(layer.id, m_layerRanks.size() + 1);
            m_highestId = std::max(m_highestId, layer.id);
        }
        m_objects.resize(std::size_t(level.layers.size()) + 1, JsonWriter().beginArray(JsonWriter::Layout::Lines));
        constexpr std::size_t usualBytesOfObject = 256;
        m_objects.front().reserve(usualBytesOfObject * objectCount(level)); // most are on the base layer, as a rule
        forEachObjectList(level, [this](const auto& list) { writeObjects(list); });
    }

    std::string document()
    {
        constexpr int tileSide = 32;
        const std::int64_t baseId = std::int64_t{m_highestId} + 1;
        JsonWriter json;
        json.beginObject(JsonWriter::Layout::Lines).member("type", "map").member("version", "1.8");
        json.member("orientation", "orthogonal").member("renderorder", "right-down").member("infinite", false);
        json.member("width", std::ceil(m_level.size.x / tileSide))
            .member("height", std::ceil(m_level.size.y / tileSide));
        json.member("tilewidth", tileSide).member("tileheight", tileSide);
        json.member("nextobjectid", baseId + 1).member("nextlayerid", baseId + 1);
        json.key("tilesets").beginArray().end();
        json.key("properties").beginArray(JsonWriter::Layout::Lines);
        writeTiledProperty(tiledMarks::version, "int", std::to_string(levelFileKind.version), json);
        writeTiledProperties(ConstRecord::of(m_level), m_assets, json);
        writeTiledAssets(m_assets, json);
        constexpr std::size_t bytesOfLayer = 1024; // without its objects, as a rule
        std::size_t bytes = 0;
        for (const JsonWriter& objects : m_objects)
            bytes += bytesOfLayer + objects.text().size();
        json.reserve(bytes);
        json.end().key("layers").beginArray(JsonWriter::Layout::Lines);
        writeLayer({.name = translate("Tiled", "Base")}, baseId, json);
        for (const Layer& layer : m_level.layers)
            writeLayer(layer, layer.id, json);
        return json.end().end().document();
    }

private:
    std::size_t rankOf(Id layer) const { return std::size_t(m_layerRanks.value(layer)); }

    void writeLayer(const Layer& layer, std::int64_t id, JsonWriter& json)
    {
        json.beginObject().member("type", "objectgroup").member("id", id).member("name", layer.name);
        json.member("x", 0).member("y", 0).member("opacity", 1).member("draworder", "index");
        json.member("visible", !layer.hidden).member("locked", layer.locked).key("properties").beginArray();
        if (layer.id == noId)
            writeTiledProperty(tiledMarks::base, "bool", "true", json);
        writeTiledProperties(ConstRecord::of(layer), m_assets, json);
        json.end().key("objects").raw(m_objects[rankOf(layer.id)].end().text()).end();
    }

    template <class T> void writeObjects(const List<T>& list)
    {
        const bool keepsOrder = std::ranges::is_sorted(list, {}, [&](const Object& its) { return rankOf(its.layer); });
        for (std::ptrdiff_t index = 0; index < list.size(); ++index) {
            const T& object = list[index];
            m_highestId = std::max(m_highestId, object.id);
            JsonWriter& json = m_objects[rankOf(object.layer)];
            json.beginObject().member("id", object.id).member("name", object.name).member("type", T::schema().name);
            json.member("width", 0).member("height", 0).member("rotation", 0).member("visible", true);
            const TiledPlaces places(ConstRecord::of(object));
            json.member("x", places.at.x).member("y", places.at.y);
            if constexpr (hasTrait<T, Geometry::Point>)
                json.member("point", true);
            else
                writePoints(places.points, json.key(hasTrait<T, Geometry::Polyline> ? "polyline" : "polygon"));
            json.key("properties").beginArray();
            writeTiledProperties(ConstRecord::of(object), m_assets, json);
            places.writeMarks(ConstRecord::of(object), json);
            if (!keepsOrder)
                writeTiledProperty(tiledMarks::order, "int", std::to_string(index), json);
            json.end().end();
        }
    }

    static void writePoints(const Points& points, JsonWriter& json)
    {
        json.beginArray();
        for (const Vec2 point : points)
            json.beginObject().member("x", point.x).member("y", point.y).end();
        json.end();
    }

    const Level& m_level;
    QHash<Id, std::ptrdiff_t> m_layerRanks; // the base layer's is 0
    std::vector<JsonWriter> m_objects;      // an open array for each layer, by rank
    AssetTable m_assets;
    Id m_highestId = noId;
};

} // namespace

std::string levelToTiledJson(const Level& level)
{
    return TiledExporter(level).document();
}

} // namespace gloam
