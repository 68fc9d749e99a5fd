// Reads Tiled's XML files: maps (.tmx) and templates (.tx).
#include "core/authoring/exchange/tiled/tiled_map.h"

namespace gloam {
namespace {

class TmxReader {
    Q_DECLARE_TR_FUNCTIONS(Tiled)

public:
    explicit TmxReader(TiledTemplates templates) : m_templates(std::move(templates)) {}

    TiledMap map(const XmlElement& xml)
    {
        TiledMap map;
        map.orientation = xml.attribute("orientation");
        take(xml, u"width", u"height", map.cells);
        take(xml, u"tilewidth", u"tileheight", map.tileSize);
        take(xml, u"hexsidelength", map.hexSide);
        map.staggersX = xml.attribute("staggeraxis") == "x";
        map.root = layer(xml, TiledLayer::Kind::Group);
        map.budget = m_budget;
        return map;
    }

    TiledObject object(const XmlElement& xml)
    {
        const QString source = xml.attribute("template");
        TiledObject object = !source.isEmpty() && m_templates ? m_templates(source) : TiledObject();
        object.id = xml.attribute("id").toInt();
        if (xml.attributes.hasAttribute(QLatin1StringView("name")))
            object.name = xml.attribute("name");
        for (const char* key : {"type", "class"}) {
            if (const QString name = xml.attribute(key); !name.isEmpty())
                object.className = name;
        }
        take(xml, u"x", u"y", object.at);
        take(xml, u"width", u"height", object.size);
        take(xml, u"rotation", object.rotation);
        if (!xml.attribute("gid").isEmpty())
            object.shape = TiledShape::Tile;
        for (const XmlElement& child : xml.children) {
            if (const std::optional<TiledShape> shape = tiledShapeNamed(child.name.toStdString())) {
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
    static double numberIn(QStringView digits, const XmlElement& source)
    {
        bool isNumber = false;
        const double number = digits.toDouble(&isNumber);
        if (!isNumber || !std::isfinite(number))
            throw source.error(tr("\"%1\" is not a number").arg(digits.left(40)));
        return number;
    }

    /// Leaves `value` as it is if there is no such attribute.
    static void take(const XmlElement& xml, QStringView name, double& value)
    {
        if (const QString digits = xml.attribute(name); !digits.isEmpty())
            value = numberIn(digits, xml);
    }

    static void take(const XmlElement& xml, QStringView xName, QStringView yName, Vec2& pair)
    {
        take(xml, xName, pair.x);
        take(xml, yName, pair.y);
    }

    TiledLayer layer(const XmlElement& xml, TiledLayer::Kind kind)
    {
        m_budget.spendOnObjects(1);
        TiledLayer made{kind, xml.attribute("id").toInt(), xml.attribute("name"), xml.attribute("class")};
        take(xml, u"offsetx", u"offsety", made.offset);
        made.isVisible = xml.attribute("visible") != "0";
        made.isLocked = xml.attribute("locked") == "1";
        made.properties = propertiesIn(xml);
        for (const XmlElement& child : xml.children) {
            if (child.name == u"object")
                made.objects.append(object(child));
            else if (const auto innerKind = tiledLayerKindNamed(child.name.toStdString()))
                made.layers.append(layer(child, *innerKind));
            else if (child.name == u"data" && !made.className.isEmpty())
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
            if (child.name == u"chunk")
                layer.chunks.append(chunk(child, child, isBase64));
        }
        if (data.child("tile") || !data.text.trimmed().isEmpty())
            layer.chunks.append(chunk(xml, data, isBase64));
    }

    static TiledChunk chunk(const XmlElement& frame, const XmlElement& cells, bool isBase64)
    {
        const auto whole = [&](const char* name) { return frame.attribute(name).toInt(); };
        TiledChunk chunk{{whole("x"), whole("y")}, {whole("width"), whole("height")}};
        if (isBase64) {
            chunk.base64 = cells.text.toLatin1();
            return chunk;
        }
        for (const XmlElement& tile : cells.children)
            chunk.isFilled.push_back(tile.attribute("gid").toUInt() != 0);
        for (const QStringView tile : QStringView(cells.text).trimmed().tokenize(u',', Qt::SkipEmptyParts))
            chunk.isFilled.push_back(numberIn(tile, cells) != 0);
        return chunk;
    }

    static Points pointsIn(const XmlElement& xml)
    {
        Points points;
        const QString pairs = xml.attribute("points");
        for (const QStringView pair : QStringView(pairs).tokenize(u' ', Qt::SkipEmptyParts)) {
            const qsizetype comma = pair.indexOf(u',');
            if (comma < 0)
                throw xml.error(tr("\"%1\" is not a point such as 10,20").arg(pair.left(40)));
            points.append({numberIn(pair.first(comma), xml), numberIn(pair.sliced(comma + 1), xml)});
        }
        return points;
    }

    static QList<Property> propertiesIn(const XmlElement& owner)
    {
        QList<Property> properties;
        if (const XmlElement* list = owner.child("properties")) {
            for (const XmlElement& property : list->children)
                properties.append({property.attribute("name"), valueOf(property)});
        }
        return properties;
    }

    static QString valueOf(const XmlElement& property)
    {
        const QString type = property.attribute("type");
        if (type == "class") {
            const QString members = propertiesOf(propertiesIn(property)).json;
            return members.isEmpty() ? "{}" : members;
        }
        // Text of several lines is the element's content.
        const bool isInline = property.attributes.hasAttribute(QLatin1StringView("value"));
        const QString value = isInline ? property.attribute("value") : property.text;
        const bool isText = type.isEmpty() || type == "string" || type == "color" || type == "file";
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
        throw root.error(TmxReader::tr("the template holds no object"));
    return TmxReader({}).object(*object);
}

} // namespace gloam
