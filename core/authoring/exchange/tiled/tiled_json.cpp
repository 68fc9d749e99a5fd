// Reads Tiled's JSON files: maps (.tmj), tilesets (.tsj) and templates (.tj).
#include "core/authoring/exchange/tiled/tiled_properties.h"
#include "core/authoring/exchange/tiled/tiled_reading.h"
#include "core/base/number_text.h"

namespace gloam {
namespace {

class TmjAttributes : public TiledAttributes {
public:
    explicit TmjAttributes(Json json) : m_json(json) {}

    void take(std::string_view key, std::string& text) const override
    {
        if (const std::optional<Json> member = m_json.given(key))
            text = member->text();
    }

    void take(std::string_view key, double& number) const override
    {
        if (const std::optional<Json> member = m_json.given(key))
            number = member->number();
    }

    void take(std::string_view key, bool& truth) const override
    {
        if (const std::optional<Json> member = m_json.given(key))
            truth = member->is(JsonType::Number) ? member->number() != 0 : member->truth();
    }

    Error error(const std::string& cause) const override { return m_json.error(cause); }

private:
    Json m_json;
};

class TmjReader {
    GLOAM_TRANSLATION_CONTEXT(Tiled)

public:
    explicit TmjReader(const TiledSource& source) : m_source(source), m_budget(source.files.budget()) {}

    TiledMap map(Json json)
    {
        m_map = TmjAttributes(json).map();
        m_map.root.properties = propertiesIn(json.given("properties"));
        if (findProperty(m_map.root.properties, tiledMarks::version))
            m_budget.lift();
        m_budget.spendOn(m_map.root.properties);
        for (const Json set : json.elementsOf("tilesets"))
            takeTileset(set);
        for (const Json child : json.elementsOf("layers"))
            m_map.root.layers.push_back(layer(child));
        return std::move(m_map);
    }

    TiledObject objectTemplate(Json json)
    {
        if (const std::optional<Json> set = json.given("tileset"))
            takeTileset(*set);
        return object(json["object"], {});
    }

    TiledTileset tileset(Json json)
    {
        if (!json.is(JsonType::Object) || json.find("layers") || !json.find("tilewidth"))
            throw json.error(tr("this is not a tileset"));
        TiledTileset set = TmjAttributes(json).tileset();
        set.image = imageIn(json);
        if (const std::optional<Json> offset = json.given("tileoffset"))
            TmjAttributes(*offset).takePair("x", "y", set.offset);
        if (const std::optional<Json> grid = json.given("grid"))
            set.diamond = TmjAttributes(*grid).diamond();
        forEachTileIn(json, "tiles", [&](int id, Json each) { set.tiles[id] = tile(each); });
        forEachTileIn(json, "tileproperties",
                      [&](int id, Json each) { set.tiles[id].properties = propertiesIn(each); });
        return set;
    }

private:
    void takeTileset(Json json)
    {
        const std::optional<Json> name = json.given("source");
        m_map.tilesets[Gid(TmjAttributes(json).wholeOf("firstgid"))] =
            name ? m_source.files.tileset(m_source.folder, name->text())
                 : std::make_shared<TiledTileset>(tileset(json));
    }

    /// Before Tiled 1.2, tiles were members named by their ids.
    void forEachTileIn(Json set, std::string_view key, const std::function<void(int, Json)>& visit)
    {
        const std::optional<Json> tiles = set.given(key);
        const bool isOld = tiles && tiles->is(JsonType::Object);
        for (const Json each : isOld ? tiles->members() : set.elementsOf(key)) {
            m_budget.spendOnObjects(1);
            visit(isOld ? int(parseWhole(each.key().utf8(), 10).value_or(-1)) : each["id"].integer(), each);
        }
    }

    TiledTile tile(Json json)
    {
        TiledTile tile = TmjAttributes(json).tile();
        tile.properties = propertiesIn(json.given("properties"));
        m_budget.spendOn(tile.properties);
        tile.image = imageIn(json);
        if (const std::optional<Json> group = json.given("objectgroup")) {
            m_budget.spendOnObjects(group->elementsOf("objects").size());
            for (const Json shape : group->elementsOf("objects"))
                tile.shapes.append(object(shape, {}));
        }
        for (const Json frame : json.elementsOf("animation"))
            tile.frames.append({frame["tileid"].integer(), frame["duration"].number()});
        return tile;
    }

    TiledImage imageIn(Json owner)
    {
        const TmjAttributes attributes(owner);
        Vec2 size;
        attributes.takePair("imagewidth", "imageheight", size);
        return m_source.files.image(m_source.folder, attributes.textOf("image"), size,
                                    attributes.colorOf("transparentcolor"));
    }

    TiledObject object(Json json, TiledObject object) const
    {
        TmjAttributes(json).takeObject(object, m_map.tilesets);
        for (const Json member : json.members())
            takeShape(member, object);
        object.properties += propertiesIn(json.given("properties"));
        return object;
    }

    static void takeShape(Json member, TiledObject& object)
    {
        const std::optional<TiledShape> shape = tiledShapeNamed(member.key().utf8());
        if (!shape || member.is(JsonType::Null) || (member.is(JsonType::Bool) && !member.truth()))
            return;
        object.shape = *shape;
        object.tile.reset();
        if (shape == TiledShape::Text) {
            object.text = TmjAttributes(member).text();
            TmjAttributes(member).take("text", object.text.write().words);
        }
        if (shape != TiledShape::Polygon && shape != TiledShape::Polyline)
            return;
        object.points.clear();
        object.points.reserve(member.elements().size());
        for (const Json point : member.elements())
            object.points.append({point["x"].number(), point["y"].number()});
    }

    static List<Property> propertiesIn(std::optional<Json> list)
    {
        constexpr std::ptrdiff_t most = 1'000'000;
        const bool isOld = list && list->is(JsonType::Object); // as Tiled wrote them before 1.2
        const Json::Children all = isOld ? list->members() : list ? list->elements() : Json::Children();
        if (list && all.size() > most)
            throw list->error(tr("there are more custom properties than the limit of %1").arg(most));
        List<Property> properties;
        for (const Json each : all)
            properties.append(isOld ? Property{each.key().text(), each.compact()}
                                    : Property{each["name"].text(), valueOf(each)});
        return properties;
    }

    /// Of a property, or of an item in a list, which has a type and a value as well.
    static std::string valueOf(Json typed)
    {
        const std::optional<Json> value = typed.given("value");
        const std::string type = TmjAttributes(typed).textOf("type");
        if (type == "file")
            return jsonOfText(withoutAbsoluteFolder(TmjAttributes(typed).textOf("value")));
        if (!value || !value->is(JsonType::Array) || type != "list")
            return value ? value->compact() : "null";
        Strings items;
        for (const Json item : value->elements())
            items.append(item.is(JsonType::Object) ? valueOf(item) : item.compact());
        return '[' + joined(items, ",") + ']';
    }

    TiledLayer layer(Json json)
    {
        m_budget.spendOnObjects(1);
        const std::optional<TiledLayer::Kind> kind = tiledLayerKindNamed(TmjAttributes(json).keywordOf("type"));
        if (!kind)
            throw json["type"].error(tr("this is no kind of layer that Tiled has"));
        TiledLayer made = TmjAttributes(json).layer(*kind);
        made.properties = propertiesIn(json.given("properties"));
        m_budget.spendOn(made.properties);
        made.image = imageIn(json);
        made.objects.expect(json.elementsOf("objects").size());
        for (const Json child : json.elementsOf("objects")) {
            const TiledObject model = m_source.templateNamed(TmjAttributes(child).textOf("template"));
            addToLayer(object(child, model), made, m_map, m_budget);
        }
        for (const Json child : json.elementsOf("layers"))
            made.layers.push_back(layer(child));
        readCellsOf(made, m_budget, [&](TiledCellReader& reader) {
            const std::string compression = TmjAttributes(json).keywordOf("compression");
            if (json.given("data"))
                addChunk(json, compression, reader);
            for (const Json chunk : json.elementsOf("chunks"))
                addChunk(chunk, compression, reader);
        });
        return made;
    }

    static void addChunk(Json json, const std::string& compression, TiledCellReader& reader)
    {
        const Json data = json["data"];
        if (data.is(JsonType::String))
            return reader.addBase64(TmjAttributes(json).frame(), data.utf8(), compression);
        std::vector<Gid> gids;
        gids.reserve(std::size_t(data.elements().size()));
        for (const Json gid : data.elements())
            gids.push_back(TiledCellReader::gidOf(gid.number()));
        reader.add(TmjAttributes(json).frame(), std::move(gids));
    }

    const TiledSource& m_source;
    MapBudget& m_budget;
    TiledMap m_map; // of a template, only its tileset
};

} // namespace

TiledMap tiledMapFrom(Json root, const TiledSource& source)
{
    return TmjReader(source).map(root);
}

TiledObject tiledTemplateFrom(Json root, const TiledSource& source)
{
    return TmjReader(source).objectTemplate(root);
}

TiledTileset tiledTilesetFrom(Json root, const TiledSource& source)
{
    return TmjReader(source).tileset(root);
}

} // namespace gloam
