#include "core/authoring/exchange/svg.h"

#include "core/authoring/edit/outlines.h"
#include "core/authoring/edit/route.h"
#include "core/authoring/edit/transform.h"
#include "core/authoring/exchange/svg/svg_art.h"
#include "core/authoring/qt/conversions.h"
#include "core/base/angles.h"
#include "core/files/field_json.h"
#include "core/geometry/shapes/rim.h"
#include "core/geometry/shapes/segment.h"
#include "core/level/indexing.h"
#include "core/level/objects.h"
#include "core/sim/lights.h"

#include <QPolygonF>

namespace gloam {
namespace {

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

bool isTileLayer(const Prop& prop)
{
    return prop.tiles.has_value();
}

class SvgWriter {
public:
    explicit SvgWriter(const Level& level)
        : m_level(level),
          m_walls(level.lights.isEmpty() ? WallIndex() : indexWalls(level)),
          m_isFloorPlain(level.backdrop.isNull() && level.floorTexture.empty() &&
                         std::ranges::none_of(level.props, isTileLayer))
    {
        const auto isHidden = [](const auto& shape) { return shape.skin->hidden; };
        m_level.zones.removeIf([](const Zone& zone) { return zone.hidden; });
        m_level.walls.removeIf(isHidden);
        m_level.polygons.removeIf(isHidden);
        m_omissions.add(translate("Svg", "hidden zones"), level.zones.size() - m_level.zones.size());
        m_omissions.add(translate("Svg", "walls and polygons that are unseen in play"),
                        level.walls.size() + level.polygons.size() - m_level.walls.size() - m_level.polygons.size());
        std::ranges::stable_sort(m_level.props, {}, &Prop::order);
    }

    std::string document(Warnings& warnings)
    {
        const std::string width = svgNumber(m_level.size.x);
        const std::string height = svgNumber(m_level.size.y);
        m_svg.begin("svg", {{"xmlns", "http://www.w3.org/2000/svg"},
                            {"xmlns:xlink", "http://www.w3.org/1999/xlink"},
                            {"width", width},
                            {"height", height},
                            {"viewBox", "0 0 " + width + ' ' + height}});
        m_svg.writeTitle(m_level.name);
        writeFloor(width, height);
        writeProps("floor-props", Depth::Floor);
        writeGroup("lights", m_level.lights);
        writeGroup("zones", m_level.zones);
        writeGroup("polygons", m_level.polygons);
        writeGroup("walls", m_level.walls);
        writeProps("wall-props", Depth::Walls);
        writeGroup("tokens", m_level.tokens);
        writeGroup("emitters", m_level.emitters);
        writeProps("overhead-props", Depth::Overhead);
        writePaths();
        m_omissions.addFields(ConstRecord::of(m_level),
                              {"name", "size", "ambient", "floor", "floor_texture", "backdrop", "backdrop_region",
                               "lights", "polygons", "walls", "zones", "tokens", "emitters", "props", "sprites"});
        addOmittedConditions();
        warnings += m_omissions.warnings();
        return m_svg.document();
    }

private:
    void writeFloor(const std::string& width, const std::string& height)
    {
        const std::string dark = floorLitBy(m_level.floor, m_level.ambient).name();
        m_svg.writeElement("rect", {{"id", "floor"}, {"width", width}, {"height", height}, {"fill", dark}});
        if (const std::string texture = m_art.paintOf(m_level.floorTexture, m_level.floor); !texture.empty())
            m_svg.writeElement("rect",
                               {{"id", "floor-texture"}, {"width", width}, {"height", height}, {"fill", texture}});
        const Box region = backdropBoxOf(m_level);
        if (!m_level.backdrop.isNull())
            m_svg.writeElement("image", {{"id", "backdrop"},
                                         {"x", svgNumber(region.min.x)},
                                         {"y", svgNumber(region.min.y)},
                                         {"width", svgNumber(region.size().x)},
                                         {"height", svgNumber(region.size().y)},
                                         {"preserveAspectRatio", "none"},
                                         {"xlink:href", dataUrlOf(m_level.backdrop)}});
    }

    template <class T> void writeGroup(const char* id, const List<T>& objects)
    {
        m_svg.begin("g", {{"id", id}, {"fill", "none"}, {"stroke-linecap", "round"}, {"stroke-linejoin", "round"}});
        for (const T& object : objects)
            write(object);
        m_svg.end();
    }

    void writeProps(const char* id, Depth depth)
    {
        m_svg.begin("g", {{"id", id}});
        for (const Prop& prop : m_level.props) {
            if (prop.depth == depth)
                m_art.write(prop);
        }
        m_svg.end();
    }

    /// Its texture, or else the colour.
    std::string paintOf(const std::string& texture, Color color)
    {
        const std::string paint = m_art.paintOf(texture, color);
        return paint.empty() ? color.name() : paint;
    }

    void writeGlow(const Light& light, const std::string& id)
    {
        // Art is shown at full brightness, so a light only tints it.
        const std::string color = (m_isFloorPlain ? floorLitBy(m_level.floor, light.color) : light.color).name();
        m_svg.begin("radialGradient", {{"id", id},
                                       {"gradientUnits", "userSpaceOnUse"},
                                       {"cx", svgNumber(light.at.x)},
                                       {"cy", svgNumber(light.at.y)},
                                       {"r", svgNumber(light.radius)}});
        constexpr int steps = 8;
        for (int step = 0; step <= steps; ++step) {
            const double fraction = 1.0 * step / steps;
            const double opacity = std::min(1.0, light.intensity * falloffOf(light, fraction));
            m_svg.writeElement(
                "stop", {{"offset", svgNumber(fraction)},
                         {"stop-color", color},
                         {"stop-opacity", fromQt(QString::number(opacity * (m_isFloorPlain ? 1 : 0.3), 'f', 3))}});
        }
        m_svg.end();
    }

    void write(const Light& light)
    {
        const Points reached =
            light.shadows ? m_walls.visibility(light.at, light.radius) : Box::around(light.at, light.radius).corners();
        const Points disc = cutToDisc(reached, light.at, light.radius);
        const std::string glow = "glow" + std::to_string(++m_glows);
        writeGlow(light, glow);
        m_svg.writeElement(
            "polygon",
            {{"points", svgPoints(light.spread < 360 ? cutToCone(disc, light) : disc)}, {"fill", "url(#" + glow + ')'}},
            light.name);
        m_omissions.addFields(ConstRecord::of(light),
                              {"name", "at", "radius", "color", "intensity", "direction", "spread", "shadows",
                               "falloff", "path", "smooth", "pivot", "when", "moves_when"});
    }

    void write(const Zone& zone)
    {
        const Color tint = Color::of(zone.hurts ? 0xff5a4f : 0x6fb8ff);
        const std::string color = tint.name();
        const std::string fill = paintOf(zone.texture, tint);
        m_svg.begin("g", {});
        Strings words{zone.name, zone.sets, zone.text};
        words.removeAll({});
        m_svg.writeTitle(joined(words, " · "));
        m_svg.writeElement(
            "polygon",
            {{"points", svgPoints(zone.points)}, {"fill", fill}, {"fill-opacity", fill == color ? "0.3" : ""}});
        for (const Points& chain : rimOf(zone.points))
            m_svg.writeElement(
                "polyline",
                {{"points", svgPoints(chain)}, {"stroke", color}, {"stroke-dasharray", zone.hurts ? "none" : "6 4"}});
        m_svg.end();
        m_omissions.addFields(ConstRecord::of(zone), {"name", "points", "sets", "text", "hurts", "texture", "teleport",
                                                      "path", "smooth", "pivot", "when", "moves_when"});
    }

    /// Where things travel, how far they reach as they spin, and where teleporters lead.
    void writePaths()
    {
        m_svg.begin("g", {{"id", "paths"},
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
        m_svg.end();
    }

    void writePath(const Points& points, const Object& owner)
    {
        m_svg.writeElement("polyline", {{"points", svgPoints(points)}}, owner.name);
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
            m_svg.writeElement("circle",
                               {{"cx", svgNumber(pivot.x)}, {"cy", svgNumber(pivot.y)}, {"r", svgNumber(reach)}},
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
            m_omissions.add(fieldText(T::schema().label) + " › " + fieldText(T::schema().at("hurts").label));
    }

    void write(const Polygon& polygon)
    {
        addOmittedHarm(polygon);
        m_svg.writeElement(
            "polygon", {{"points", svgPoints(polygon.points)}, {"fill", paintOf(polygon.skin->texture, polygon.color)}},
            polygon.name);
    }

    void write(const Wall& wall)
    {
        addOmittedHarm(wall);
        if (m_art.writeSprite(wall))
            return;
        m_svg.writeElement("polyline",
                           {{"points", svgPoints(wall.points)},
                            {"stroke", paintOf(wall.skin->texture, wall.door ? keyColor(wall.door->key) : wall.color)},
                            {"stroke-width", svgNumber(wall.width)},
                            {"stroke-dasharray", wall.door ? svgNumber(2 * wall.width) : ""},
                            {"stroke-opacity", wall.door || has(wall.blocks, Blocks::Light) ? "" : "0.5"}},
                           wall.name);
    }

    void write(const Token& token)
    {
        if (m_art.writeSprite(token))
            return;
        const Points outline = regularOutline(token.at, token.at - Vec2{0, token.radius}, sidesOf(token));
        m_svg.writeElement("polygon", {{"points", svgPoints(outline)}, {"fill", colorOf(token).name()}}, token.name);
    }

    void write(const Emitter& emitter)
    {
        m_svg.writeElement("circle",
                           {{"cx", svgNumber(emitter.at.x)},
                            {"cy", svgNumber(emitter.at.y)},
                            {"r", "8"},
                            {"stroke", Step::usualColor.name()},
                            {"stroke-width", "3"}},
                           emitter.name.empty() ? emitter.pattern : emitter.name);
    }

    Level m_level; // what is seen of it
    WallIndex m_walls;
    bool m_isFloorPlain;
    SvgStream m_svg;
    Omissions m_omissions;
    SvgArt m_art{m_level.sprites, m_svg, m_omissions};
    int m_glows = 0;
};

} // namespace

std::string levelToSvg(const Level& level, Warnings& warnings)
{
    return SvgWriter(level).document(warnings);
}

} // namespace gloam
