// Reads Tiled's XML files: maps (.tmx) and templates (.tx).
#include "core/authoring/exchange/tiled/tiled_map.h"

#include "core/authoring/qt/conversions.h"
#include "core/base/translate.h"

#include <ranges>

namespace gloam {
namespace {

class TmxReader {
    GLOAM_TRANSLATION_CONTEXT(Tiled)

public:
    explicit TmxReader(TiledTemplates templates) : m_templates(std::move(templates)) {}

    TiledMap map(const XmlElement& xml)
    {
        TiledMap map;
        map.orientation = xml.attribute("orientation");
        take(xml, "width", "height", map.cells);
        take(xml, "tilewidth", "tileheight", map.tileSize);
        take(xml, "hexsidelength", map.hexSide);
        map.staggersX = xml.attribute("staggeraxis") == "x";
        map.root = layer(xml, TiledLayer::Kind::Group);
        map.budget = m_budget;
        return map;
    }

    TiledObject object(const XmlElement& xml)
    {
        const std::string& source = xml.attribute("template");
        TiledObject object = !source.empty() && m_templates ? m_templates(source) : TiledObject();
        m_budget.spendOnText(object.name + object.className);
        object.id = wholeIn(xml, "id");
        if (xml.has("name"))
            object.name = xml.attribute("name");
        for (const char* key : {"type", "class"}) {
            if (const std::string& name = xml.attribute(key); !name.empty())
                object.className = name;
        }
        take(xml, "x", "y", object.at);
        take(xml, "width", "height", object.size);
        take(xml, "rotation", object.rotation);
        if (!xml.attribute("gid").empty())
            object.shape = TiledShape::Tile;
        for (const XmlElement& child : xml.children) {
            if (const std::optional<TiledShape> shape = tiledShapeNamed(child.name)) {
                object.shape = *shape;
                object.points = pointsIn(child);
            }
        }
        object.properties += propertiesIn(xml);
        m_budget.spendOnObjects(1);
        m_budget.spendOn(object.properties);
        return object;
    }

private:
    /// Zero if the attribute is missing or no whole number.
    static int wholeIn(const XmlElement& xml, std::string_view name)
    {
        return borrowedBytes(xml.attribute(name)).toInt();
    }

    /// Leaves out the empty parts.
    static void forEachPart(std::string_view text, char separator, auto visit)
    {
        for (const auto part : std::views::split(text, separator)) {
            if (!part.empty())
                visit(std::string_view(part.begin(), part.end()));
        }
    }

    static double numberIn(std::string_view digits, const XmlElement& source)
    {
        bool isNumber = false;
        const double number = borrowedBytes(trimmed(digits)).toDouble(&isNumber);
        if (!isNumber || !std::isfinite(number))
            throw source.error(tr("\"%1\" is not a number").arg(shortened(digits, 40)));
        return number;
    }

    /// Leaves `value` as it is if there is no such attribute.
    static void take(const XmlElement& xml, std::string_view name, double& value)
    {
        if (const std::string& digits = xml.attribute(name); !digits.empty())
            value = numberIn(digits, xml);
    }

    static void take(const XmlElement& xml, std::string_view xName, std::string_view yName, Vec2& pair)
    {
        take(xml, xName, pair.x);
        take(xml, yName, pair.y);
    }

    TiledLayer layer(const XmlElement& xml, TiledLayer::Kind kind)
    {
        m_budget.spendOnObjects(1);
        TiledLayer made{kind, wholeIn(xml, "id"), xml.attribute("name"), xml.attribute("class")};
        take(xml, "offsetx", "offsety", made.offset);
        made.isVisible = xml.attribute("visible") != "0";
        made.isLocked = xml.attribute("locked") == "1";
        made.properties = propertiesIn(xml);
        for (const XmlElement& child : xml.children) {
            if (child.name == "object")
                made.objects.append(object(child));
            else if (const auto innerKind = tiledLayerKindNamed(child.name))
                made.layers.append(layer(child, *innerKind));
            else if (child.name == "data" && !made.className.empty())
                takeCells(xml, child, made);
        }
        return made;
    }

    /// <data> holds the cells of its whole layer, or else a <chunk> for each part.
    static void takeCells(const XmlElement& xml, const XmlElement& data, TiledLayer& layer)
    {
        const bool isBase64 = data.attribute("encoding") == "base64";
        layer.compression = data.attribute("compression");
        for (const XmlElement& child : data.children) {
            if (child.name == "chunk")
                layer.chunks.append(chunk(child, child, isBase64));
        }
        if (data.child("tile") || !trimmed(data.text).empty())
            layer.chunks.append(chunk(xml, data, isBase64));
    }

    static TiledChunk chunk(const XmlElement& frame, const XmlElement& cells, bool isBase64)
    {
        TiledChunk chunk{wholeIn(frame, "x"), wholeIn(frame, "y"), {wholeIn(frame, "width"), wholeIn(frame, "height")}};
        if (isBase64) {
            chunk.base64 = cells.text;
            return chunk;
        }
        for (const XmlElement& tile : cells.children)
            chunk.isFilled.push_back(borrowedBytes(tile.attribute("gid")).toUInt() != 0);
        forEachPart(trimmed(cells.text), ',',
                    [&](std::string_view tile) { chunk.isFilled.push_back(numberIn(tile, cells) != 0); });
        return chunk;
    }

    static Points pointsIn(const XmlElement& xml)
    {
        Points points;
        forEachPart(xml.attribute("points"), ' ', [&](std::string_view pair) {
            const std::size_t comma = pair.find(',');
            if (comma == std::string_view::npos)
                throw xml.error(tr("\"%1\" is not a point such as 10,20").arg(shortened(pair, 40)));
            points.append({numberIn(pair.substr(0, comma), xml), numberIn(pair.substr(comma + 1), xml)});
        });
        return points;
    }

    static List<Property> propertiesIn(const XmlElement& owner)
    {
        List<Property> properties;
        if (const XmlElement* list = owner.child("properties")) {
            for (const XmlElement& property : list->children)
                properties.append({property.attribute("name"), valueOf(property)});
        }
        return properties;
    }

    static std::string valueOf(const XmlElement& property)
    {
        const std::string& type = property.attribute("type");
        if (type == "class") {
            const std::string members = propertiesOf(propertiesIn(property)).json();
            return members.empty() ? "{}" : members;
        }
        // Text of several lines is the element's content.
        const bool isInline = property.has("value");
        const std::string& value = isInline ? property.attribute("value") : property.text;
        const bool isText = type.empty() || type == "string" || type == "color" || type == "file";
        return isText ? jsonOfText(value) : jsonOfTyped(value);
    }

    TiledTemplates m_templates;
    MapBudget m_budget;
};

} // namespace

TiledMap tiledMapFromXml(const XmlElement& root, const TiledTemplates& templates)
{
    return TmxReader(templates).map(root);
}

TiledObject tiledTemplateFromXml(const XmlElement& root)
{
    const XmlElement* object = root.child("object");
    if (!object)
        throw root.error(translate("Tiled", "the template holds no object"));
    return TmxReader({}).object(*object);
}

} // namespace gloam
