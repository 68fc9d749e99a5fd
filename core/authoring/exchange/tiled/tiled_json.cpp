// Reads Tiled's JSON files: maps (.tmj) and templates (.tj).
#include "core/authoring/exchange/tiled/tiled_map.h"
#include "core/authoring/exchange/tiled/tiled_properties.h"
#include "core/base/translate.h"

namespace gloam {
namespace {

class TmjReader {
public:
    explicit TmjReader(TiledTemplates templates) : m_templates(std::move(templates)) {}

    TiledMap map(Json json)
    {
        if (isExported(json))
            m_budget.lift();
        TiledMap map;
        take(json, "orientation", map.orientation);
        take(json, "width", "height", map.cells);
        take(json, "tilewidth", "tileheight", map.tileSize);
        take(json, "hexsidelength", map.hexSide);
        const auto axis = json.find("staggeraxis");
        map.staggersX = axis && axis->utf8() == "x";
        map.root.properties = propertiesIn(json);
        for (const Json child : json.elementsOf("layers"))
            map.root.layers.append(layer(child));
        map.budget = m_budget;
        return map;
    }

    TiledObject object(Json json)
    {
        const auto source = json.find("template");
        TiledObject object = source && m_templates ? m_templates(source->text()) : TiledObject();
        m_budget.spendOnText(object.name + object.className);
        m_budget.spendOn(object.properties);
        take(json, "id", object.id);
        take(json, "name", object.name);
        for (const std::string_view key : {"type", "class"}) {
            if (const auto name = json.find(key); name && !name->utf8().empty())
                object.className = name->text();
        }
        take(json, "x", "y", object.at);
        take(json, "width", "height", object.size);
        take(json, "rotation", object.rotation);
        for (const Json member : json.members())
            takeShape(member, object);
        object.properties += propertiesIn(json);
        return object;
    }

private:
    /// Leaves `value` as it is if there is no such member.
    template <class T> static void take(Json object, std::string_view key, T& value)
    {
        const std::optional<Json> member = object.find(key);
        if (!member)
            return;
        if constexpr (std::is_same_v<T, std::string>)
            value = member->text();
        else if constexpr (std::is_same_v<T, bool>)
            value = member->truth();
        else if constexpr (std::is_same_v<T, int>)
            value = member->integer();
        else
            value = member->number();
    }

    static void take(Json object, std::string_view xKey, std::string_view yKey, Vec2& pair)
    {
        take(object, xKey, pair.x);
        take(object, yKey, pair.y);
    }

    static void takeShape(Json member, TiledObject& object)
    {
        const std::optional<TiledShape> shape = tiledShapeNamed(member.key().utf8());
        if (!shape || (member.is(JsonType::Bool) && !member.truth()))
            return;
        object.shape = *shape;
        if (shape != TiledShape::Polygon && shape != TiledShape::Polyline)
            return;
        object.points.clear();
        object.points.reserve(member.elements().size());
        for (const Json point : member.elements())
            object.points.append({point["x"].number(), point["y"].number()});
    }

    static bool isExported(Json map)
    {
        const std::optional<Json> list = map.find("properties");
        if (!list || !list->is(JsonType::Array))
            return false;
        for (const Json property : list->elements()) {
            if (property["name"].utf8() == tiledMarks::version)
                return true;
        }
        return false;
    }

    List<Property> propertiesIn(Json owner)
    {
        List<Property> properties;
        const auto add = [&](Json name, std::optional<Json> value) {
            properties.append({name.text(), value ? value->compact() : "null"});
            m_budget.spendOn(properties.last());
        };
        const std::optional<Json> list = owner.find("properties");
        if (list && list->is(JsonType::Object)) { // as Tiled wrote them before 1.2
            for (const Json member : list->members())
                add(member.key(), member);
            return properties;
        }
        for (const Json property : owner.elementsOf("properties"))
            add(property["name"], property.find("value"));
        return properties;
    }

    TiledLayer layer(Json json)
    {
        m_budget.spendOnObjects(1 + json.elementsOf("objects").size());
        TiledLayer made;
        const std::optional<TiledLayer::Kind> kind = tiledLayerKindNamed(json["type"].utf8());
        if (!kind)
            throw json["type"].error(translate("Tiled", "this is no kind of layer that Tiled has"));
        made.kind = *kind;
        take(json, "id", made.id);
        take(json, "name", made.name);
        take(json, "class", made.className);
        take(json, "offsetx", "offsety", made.offset);
        take(json, "visible", made.isVisible);
        take(json, "locked", made.isLocked);
        take(json, "compression", made.compression);
        made.properties = propertiesIn(json);
        made.objects.reserve(json.elementsOf("objects").size());
        for (const Json child : json.elementsOf("objects"))
            made.objects.append(object(child));
        for (const Json child : json.elementsOf("layers"))
            made.layers.append(layer(child));
        if (made.className.empty())
            return made;
        if (json.find("data"))
            made.chunks.append(chunk(json));
        for (const Json child : json.elementsOf("chunks"))
            made.chunks.append(chunk(child));
        return made;
    }

    static TiledChunk chunk(Json json)
    {
        TiledChunk chunk;
        take(json, "x", chunk.x);
        take(json, "y", chunk.y);
        chunk.size = {json["width"].integer(), json["height"].integer()};
        const Json data = json["data"];
        if (data.is(JsonType::String)) {
            chunk.base64 = data.text();
            return chunk;
        }
        for (const Json tile : data.elements())
            chunk.isFilled.push_back(tile.number() != 0);
        return chunk;
    }

    TiledTemplates m_templates;
    MapBudget m_budget;
};

} // namespace

TiledMap tiledMapFromJson(Json root, const TiledTemplates& templates)
{
    return TmjReader(templates).map(root);
}

TiledObject tiledTemplateFromJson(Json root)
{
    return TmjReader({}).object(root["object"]);
}

} // namespace gloam
