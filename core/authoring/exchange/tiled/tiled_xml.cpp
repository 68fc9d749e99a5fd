// Reads Tiled's XML files: maps (.tmx), tilesets (.tsx) and templates (.tx).
#include "core/authoring/exchange/tiled/tiled_properties.h"
#include "core/authoring/exchange/tiled/tiled_reading.h"
#include "core/authoring/qt/conversions.h"

#include <ranges>

namespace gloam {
namespace {

double numberInTmx(std::string_view digits, const XmlElement& source)
{
    bool isNumber = false;
    const double number = borrowedBytes(trimmed(digits)).toDouble(&isNumber);
    if (!isNumber || !std::isfinite(number))
        throw source.error(translate("Tiled", "\"%1\" is not a number").arg(shortened(digits, 40)));
    return number;
}

class TmxAttributes : public TiledAttributes {
public:
    explicit TmxAttributes(const XmlElement& xml) : m_xml(xml) {}

    void take(std::string_view key, std::string& text) const override
    {
        if (m_xml.has(key))
            text = m_xml.attribute(key);
    }

    void take(std::string_view key, double& number) const override
    {
        if (const std::string& digits = m_xml.attribute(key); !digits.empty())
            number = numberInTmx(digits, m_xml);
    }

    void take(std::string_view key, bool& truth) const override
    {
        if (const std::string word = keywordOf(key); !word.empty())
            truth = word == "true" || (word != "false" && numberInTmx(word, m_xml) != 0);
    }

    Error error(const std::string& cause) const override { return m_xml.error(cause); }

private:
    const XmlElement& m_xml;
};

class TmxReader {
    GLOAM_TRANSLATION_CONTEXT(Tiled)

public:
    explicit TmxReader(const TiledSource& source) : m_source(source), m_budget(source.files.budget()) {}

    TiledMap map(const XmlElement& xml)
    {
        if (findProperty(propertiesIn(xml), tiledMarks::version))
            m_budget.lift();
        m_map = TmxAttributes(xml).map();
        takeTilesets(xml);
        m_map.root = layer(xml, TiledLayer::Kind::Group);
        m_map.root.className.clear();
        return std::move(m_map);
    }

    TiledObject objectTemplate(const XmlElement& xml)
    {
        const XmlElement* inner = xml.child("object");
        if (!inner)
            throw xml.error(tr("the template holds no object"));
        takeTilesets(xml);
        return object(*inner, {});
    }

    TiledTileset tileset(const XmlElement& xml)
    {
        if (xml.name != "tileset")
            throw xml.error(tr("this is not a tileset"));
        TiledTileset set = TmxAttributes(xml).tileset();
        set.image = imageIn(xml);
        if (const XmlElement* offset = xml.child("tileoffset"))
            TmxAttributes(*offset).takePair("x", "y", set.offset);
        if (const XmlElement* grid = xml.child("grid"))
            set.diamond = TmxAttributes(*grid).diamond();
        for (const XmlElement& child : xml.children) {
            if (child.name == "tile")
                set.tiles[TmxAttributes(child).wholeOf("id")] = tile(child);
        }
        return set;
    }

private:
    static auto childrenOf(const XmlElement* parent, std::string_view name)
    {
        static const std::vector<XmlElement> none;
        return (parent ? parent->children : none) |
               std::views::filter([name](const XmlElement& child) { return child.name == name; });
    }

    void takeTilesets(const XmlElement& xml)
    {
        for (const XmlElement& child : childrenOf(&xml, "tileset")) {
            m_map.tilesets[Gid(TmxAttributes(child).wholeOf("firstgid"))] =
                child.has("source") ? m_source.files.tileset(m_source.folder, child.attribute("source"))
                                    : std::make_shared<TiledTileset>(tileset(child));
        }
    }

    TiledTile tile(const XmlElement& xml)
    {
        TiledTile tile = TmxAttributes(xml).tile();
        tile.properties = propertiesIn(xml);
        m_budget.spendOn(tile.properties);
        tile.image = imageIn(xml);
        for (const XmlElement& shape : childrenOf(xml.child("objectgroup"), "object"))
            tile.shapes.append(object(shape, {}));
        m_budget.spendOnObjects(1 + tile.shapes.size());
        for (const XmlElement& frame : childrenOf(xml.child("animation"), "frame")) {
            const TmxAttributes attributes(frame);
            attributes.take("duration", tile.frames.append({attributes.wholeOf("tileid")}).milliseconds);
        }
        return tile;
    }

    TiledImage imageIn(const XmlElement& owner)
    {
        const XmlElement* xml = owner.child("image");
        if (!xml)
            return {};
        const TmxAttributes attributes(*xml);
        Vec2 size;
        attributes.takePair("width", "height", size);
        const XmlElement* data = xml->child("data");
        const std::string name = data ? "data:," + joined(wordsOf(data->text), "") : xml->attribute("source");
        return m_source.files.image(m_source.folder, name, size, attributes.colorOf("trans"));
    }

    TiledObject object(const XmlElement& xml, TiledObject object)
    {
        TmxAttributes(xml).takeObject(object, m_map.tilesets);
        for (const XmlElement& child : xml.children) {
            if (const std::optional<TiledShape> shape = tiledShapeNamed(child.name)) {
                object.shape = *shape;
                object.tile.reset();
                object.points = pointsIn(child);
            }
        }
        if (const XmlElement* text = xml.child("text")) {
            object.text = TmxAttributes(*text).text();
            object.text.write().words = text->text;
        }
        object.properties += propertiesIn(xml);
        return object;
    }

    TiledLayer layer(const XmlElement& xml, TiledLayer::Kind kind)
    {
        m_budget.spendOnObjects(1);
        TiledLayer made = TmxAttributes(xml).layer(kind);
        made.properties = propertiesIn(xml);
        made.image = imageIn(xml);
        for (const XmlElement& child : xml.children) {
            if (child.name == "object")
                addToLayer(object(child, m_source.templateNamed(child.attribute("template"))), made, m_map, m_budget);
            else if (const auto innerKind = tiledLayerKindNamed(child.name))
                made.layers.push_back(layer(child, *innerKind));
            else if (child.name == "data")
                readCellsOf(made, m_budget, [&](TiledCellReader& reader) { addChunks(xml, child, reader); });
        }
        return made;
    }

    /// <data> holds the cells of its whole layer, or else a <chunk> for each part.
    static void addChunks(const XmlElement& layer, const XmlElement& data, TiledCellReader& reader)
    {
        const TmxAttributes packing(data);
        const auto add = [&](const XmlElement& frameOwner, const XmlElement& cells) {
            const TiledCellReader::Frame frame = TmxAttributes(frameOwner).frame();
            if (packing.keywordOf("encoding") == "base64")
                reader.addBase64(frame, cells.text, packing.keywordOf("compression"));
            else if (cells.child("tile"))
                reader.add(frame, gidsOfElements(cells));
            else
                reader.addCsv(frame, cells.text);
        };
        for (const XmlElement& chunk : childrenOf(&data, "chunk"))
            add(chunk, chunk);
        if (data.child("tile") || !trimmed(data.text).empty())
            add(layer, data);
    }

    static std::vector<Gid> gidsOfElements(const XmlElement& cells)
    {
        std::vector<Gid> gids;
        for (const XmlElement& tile : cells.children) {
            double number = 0;
            TmxAttributes(tile).take("gid", number);
            gids.push_back(TiledCellReader::gidOf(number));
        }
        return gids;
    }

    static Points pointsIn(const XmlElement& xml)
    {
        Points points;
        for (const auto part : std::views::split(xml.attribute("points"), ' ')) {
            const std::string_view pair(part.begin(), part.end());
            if (pair.empty())
                continue;
            const std::size_t comma = pair.find(',');
            if (comma == std::string_view::npos)
                throw xml.error(tr("\"%1\" is not a point such as 10,20").arg(shortened(pair, 40)));
            points.append({numberInTmx(pair.substr(0, comma), xml), numberInTmx(pair.substr(comma + 1), xml)});
        }
        return points;
    }

    static List<Property> propertiesIn(const XmlElement& owner)
    {
        List<Property> properties;
        for (const XmlElement& property : childrenOf(owner.child("properties"), "property"))
            properties.append({property.attribute("name"), valueOf(property)});
        return properties;
    }

    static std::string valueOf(const XmlElement& property)
    {
        const std::string& type = property.attribute("type");
        if (type == "class") {
            const std::string members = propertiesOf(propertiesIn(property)).json();
            return members.empty() ? "{}" : members;
        }
        if (type == "list") {
            Strings items;
            for (const XmlElement& item : childrenOf(&property, "item"))
                items.append(valueOf(item));
            return '[' + joined(items, ",") + ']';
        }
        // Text of several lines is the element's content.
        const bool isInline = property.has("value");
        const std::string& value = isInline ? property.attribute("value") : property.text;
        if (type == "file")
            return jsonOfText(withoutAbsoluteFolder(value));
        const bool isText = type.empty() || type == "string" || type == "color";
        return isText ? jsonOfText(value) : jsonOfTyped(value);
    }

    const TiledSource& m_source;
    MapBudget& m_budget;
    TiledMap m_map; // of a template, only its tileset
};

} // namespace

TiledMap tiledMapFrom(const XmlElement& root, const TiledSource& source)
{
    return TmxReader(source).map(root);
}

TiledObject tiledTemplateFrom(const XmlElement& root, const TiledSource& source)
{
    return TmxReader(source).objectTemplate(root);
}

TiledTileset tiledTilesetFrom(const XmlElement& root, const TiledSource& source)
{
    return TmxReader(source).tileset(root);
}

} // namespace gloam
