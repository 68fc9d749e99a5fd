#include "core/authoring/exchange/svg.h"

#include "core/authoring/edit/outlines.h"
#include "core/authoring/edit/route.h"
#include "core/authoring/edit/transform.h"
#include "core/authoring/exchange/common/omissions.h"
#include "core/authoring/qt/conversions.h"
#include "core/base/angles.h"
#include "core/files/field_json.h"
#include "core/geometry/shapes/rim.h"
#include "core/geometry/shapes/segment.h"
#include "core/level/indexing.h"
#include "core/level/objects.h"
#include "core/sim/lights.h"

#include <QPolygonF>
#include <QRegularExpression>
#include <QXmlStreamWriter>

namespace gloam {
namespace {

std::string svgNumber(double number)
{
    return Expression::of(number).text;
}

std::string svgPoints(const Points& points)
{
    Strings pairs;
    for (const Vec2 point : points) {
        const Vec2 shown = roundedTo(point, 1000);
        pairs.append(svgNumber(shown.x) + ',' + svgNumber(shown.y));
    }
    return joined(pairs, " ");
}

/// The floor's colour under a light.
Color floorLitBy(Color floor, Color light)
{
    const QColor a = toQt(floor);
    const QColor b = toQt(light);
    return fromQt(QColor::fromRgbF(a.redF() * b.redF(), a.greenF() * b.greenF(), a.blueF() * b.blueF()));
}

/// The part of `outline` inside the cone of `light`.
Points cutToCone(const Points& outline, const Light& light)
{
    constexpr int sides = 8; // enough, at twice the radius, for the fan to cover the disc
    QPolygonF cone{toQt(light.at)};
    for (int corner = 0; corner <= sides; ++corner)
        cone.append(
            toQt(light.at + heading(light.direction + light.spread * (1.0 * corner / sides - 0.5)) * 2 * light.radius));
    QPolygonF whole;
    for (const Vec2 point : outline)
        whole.append(toQt(point));
    Points cut;
    for (const QPointF point : whole.intersected(cone))
        cut.append(fromQt(point));
    return cut;
}

Level withoutHiddenZones(Level level)
{
    level.zones.removeIf([](const Zone& zone) { return zone.hidden; });
    return level;
}

class SvgWriter {
public:
    explicit SvgWriter(const Level& level) : m_level(withoutHiddenZones(level)), m_xml(&m_text)
    {
        m_xml.setAutoFormatting(true);
        m_omissions.add(translate("Svg", "hidden zones"), level.zones.size() - m_level.zones.size());
    }

    std::string document(Warnings& warnings)
    {
        const std::string width = svgNumber(m_level.size.x);
        const std::string height = svgNumber(m_level.size.y);
        m_xml.writeStartDocument();
        begin("svg", {{"xmlns", "http://www.w3.org/2000/svg"},
                      {"xmlns:xlink", "http://www.w3.org/1999/xlink"},
                      {"width", width},
                      {"height", height},
                      {"viewBox", "0 0 " + width + ' ' + height}});
        writeTitle(m_level.name);
        writeFloor(width, height);
        if (!m_level.lights.isEmpty())
            m_walls = indexWalls(m_level);
        writeGroup("lights", m_level.lights);
        writeGroup("zones", m_level.zones);
        writeGroup("polygons", m_level.polygons);
        writeGroup("walls", m_level.walls);
        writeGroup("tokens", m_level.tokens);
        writeGroup("emitters", m_level.emitters);
        writePaths();
        m_xml.writeEndDocument();
        m_omissions.addFields(ConstRecord::of(m_level),
                              {"name", "size", "ambient", "floor", "backdrop", "backdrop_region", "lights", "polygons",
                               "walls", "zones", "tokens", "emitters"});
        addOmittedConditions();
        warnings += m_omissions.warnings();
        const QByteArray utf8 = std::exchange(m_text, {}).toUtf8(); // frees the text before the bytes are copied
        return utf8.toStdString();
    }

private:
    using Attributes = std::initializer_list<std::pair<const char*, std::string>>;

    void begin(const char* tag, Attributes attributes)
    {
        m_xml.writeStartElement(tag);
        for (const auto& [name, value] : attributes)
            m_xml.writeAttribute(name, toQt(value));
    }

    void writeElement(const char* tag, Attributes attributes, const std::string& title = {})
    {
        begin(tag, attributes);
        writeTitle(title);
        m_xml.writeEndElement();
    }

    void writeTitle(const std::string& title)
    {
        static const QRegularExpression unknownToXml("[\\x{0}-\\x{1f}\\x{fffe}\\x{ffff}]");
        if (!title.empty())
            m_xml.writeTextElement("title", toQt(title).replace(unknownToXml, " "));
    }

    void writeFloor(const std::string& width, const std::string& height)
    {
        const std::string dark = floorLitBy(m_level.floor, m_level.ambient).name();
        writeElement("rect", {{"id", "floor"}, {"width", width}, {"height", height}, {"fill", dark}});
        const Box region = backdropBoxOf(m_level);
        if (!m_level.backdrop.isNull())
            writeElement("image", {{"id", "backdrop"},
                                   {"x", svgNumber(region.min.x)},
                                   {"y", svgNumber(region.min.y)},
                                   {"width", svgNumber(region.size().x)},
                                   {"height", svgNumber(region.size().y)},
                                   {"preserveAspectRatio", "none"},
                                   {"xlink:href", dataUrlOf(m_level.backdrop)}});
    }

    template <class T> void writeGroup(const char* id, const List<T>& objects)
    {
        begin("g", {{"id", id}, {"fill", "none"}, {"stroke-linecap", "round"}, {"stroke-linejoin", "round"}});
        for (const T& object : objects)
            write(object);
        m_xml.writeEndElement();
    }

    void writeGlow(const Light& light, const std::string& id)
    {
        // A backdrop is shown at full brightness, so a light only tints it.
        const bool isOnFloor = m_level.backdrop.isNull();
        const std::string color = (isOnFloor ? floorLitBy(m_level.floor, light.color) : light.color).name();
        begin("radialGradient", {{"id", id},
                                 {"gradientUnits", "userSpaceOnUse"},
                                 {"cx", svgNumber(light.at.x)},
                                 {"cy", svgNumber(light.at.y)},
                                 {"r", svgNumber(light.radius)}});
        constexpr int steps = 8;
        for (int step = 0; step <= steps; ++step) {
            const double fraction = 1.0 * step / steps;
            const double opacity = std::min(1.0, light.intensity * falloffOf(light, fraction));
            writeElement("stop", {{"offset", svgNumber(fraction)},
                                  {"stop-color", color},
                                  {"stop-opacity", fromQt(QString::number(opacity * (isOnFloor ? 1 : 0.3), 'f', 3))}});
        }
        m_xml.writeEndElement();
    }

    void write(const Light& light)
    {
        const Points reached = light.shadows ? m_walls.visibility(light.at, light.radius)
                                             : rectangleOutline(Box::around(light.at, light.radius));
        const Points disc = cutToDisc(reached, light.at, light.radius);
        const std::string glow = "glow" + std::to_string(++m_glows);
        writeGlow(light, glow);
        writeElement(
            "polygon",
            {{"points", svgPoints(light.spread < 360 ? cutToCone(disc, light) : disc)}, {"fill", "url(#" + glow + ')'}},
            light.name);
        m_omissions.addFields(ConstRecord::of(light),
                              {"name", "at", "radius", "color", "intensity", "direction", "spread", "shadows",
                               "falloff", "path", "smooth", "pivot", "when", "moves_when"});
    }

    void write(const Zone& zone)
    {
        const std::string color = zone.hurts ? "#ff5a4f" : "#6fb8ff";
        begin("g", {});
        Strings words{zone.name, zone.sets, zone.text};
        words.removeAll({});
        writeTitle(joined(words, " · "));
        writeElement("polygon", {{"points", svgPoints(zone.points)}, {"fill", color}, {"fill-opacity", "0.3"}});
        for (const Points& chain : rimOf(zone.points))
            writeElement(
                "polyline",
                {{"points", svgPoints(chain)}, {"stroke", color}, {"stroke-dasharray", zone.hurts ? "none" : "6 4"}});
        m_xml.writeEndElement();
        m_omissions.addFields(ConstRecord::of(zone), {"name", "points", "sets", "text", "hurts", "teleport", "path",
                                                      "smooth", "pivot", "when", "moves_when"});
    }

    /// Where things travel, how far they reach as they spin, and where teleporters lead.
    void writePaths()
    {
        begin("g", {{"id", "paths"},
                    {"fill", "none"},
                    {"stroke", "#e8ecf8"},
                    {"stroke-dasharray", "2 5"},
                    {"stroke-width", "1.5"}});
        forEachObjectWith<Movable::Yes>(m_level, [this](const auto& object) { writeMotion(object); });
        for (const Wave& wave : m_level.waves) {
            if (!wave.path.isEmpty())
                writePath(Route{wave.at, wave.path, wave.loop, wave.smooth}.chain(), wave);
        }
        for (const Zone& zone : m_level.zones) {
            if (zone.teleport)
                writePath({Box::of(zone.points).centre(), *zone.teleport}, zone);
        }
        m_xml.writeEndElement();
    }

    void writePath(const Points& points, const Object& owner)
    {
        writeElement("polyline", {{"points", svgPoints(points)}}, owner.name);
    }

    template <class T> void writeMotion(const T& object)
    {
        const Motion& motion = object.motion.read();
        if (!motion.isMoving())
            return;
        const Vec2 pivot = pivotOf(object);
        if (!motion.path.isEmpty())
            writePath(Route{pivot, motion.path, true, motion.smooth}.chain(), object);
        double reach = 0;
        if constexpr (hasTrait<T, Geometry::Point>) {
            reach = distance(pivot, object.at);
        } else {
            for (const Vec2 point : object.points)
                reach = std::max(reach, distance(pivot, point));
        }
        if (motion.spin != 0 && reach > 0)
            writeElement("circle", {{"cx", svgNumber(pivot.x)}, {"cy", svgNumber(pivot.y)}, {"r", svgNumber(reach)}},
                         object.name);
    }

    void addOmittedConditions()
    {
        forEachObject(m_level, [this](const Object& object) {
            if (object.when != Expression() || object.motion->movesWhen != Expression())
                m_omissions.add(translate("Svg", "the conditions of objects"));
        });
    }

    template <class T> void addOmittedHarm(const T& shape)
    {
        if (shape.hurts)
            m_omissions.add(fieldText(T::schema().label) + " › " + fieldText(T::schema().find("hurts")->label));
    }

    void write(const Polygon& polygon)
    {
        addOmittedHarm(polygon);
        writeElement("polygon", {{"points", svgPoints(polygon.points)}, {"fill", polygon.color.name()}}, polygon.name);
    }

    void write(const Wall& wall)
    {
        addOmittedHarm(wall);
        begin("polyline", {{"points", svgPoints(wall.points)},
                           {"stroke", (wall.door ? keyColor(wall.door->key) : wall.color).name()},
                           {"stroke-width", svgNumber(wall.width)}});
        if (wall.door)
            m_xml.writeAttribute("stroke-dasharray", toQt(svgNumber(2 * wall.width)));
        else if (!has(wall.blocks, Blocks::Light))
            m_xml.writeAttribute("stroke-opacity", "0.5");
        writeTitle(wall.name);
        m_xml.writeEndElement();
    }

    void write(const Token& token)
    {
        const Points outline = regularOutline(token.at, token.at - Vec2{0, token.radius}, sidesOf(token));
        writeElement("polygon", {{"points", svgPoints(outline)}, {"fill", colorOf(token).name()}}, token.name);
    }

    void write(const Emitter& emitter)
    {
        writeElement("circle",
                     {{"cx", svgNumber(emitter.at.x)},
                      {"cy", svgNumber(emitter.at.y)},
                      {"r", "8"},
                      {"stroke", Step::usualColor.name()},
                      {"stroke-width", "3"}},
                     emitter.name.empty() ? emitter.pattern : emitter.name);
    }

    const Level m_level;
    WallIndex m_walls;
    QString m_text;
    QXmlStreamWriter m_xml;
    int m_glows = 0;
    Omissions m_omissions;
};

} // namespace

std::string levelToSvg(const Level& level, Warnings& warnings)
{
    return SvgWriter(level).document(warnings);
}

} // namespace gloam
