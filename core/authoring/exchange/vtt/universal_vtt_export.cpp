#include "core/authoring/exchange/common/omissions.h"
#include "core/authoring/exchange/vtt/universal_vtt.h"
#include "core/authoring/qt/conversions.h"
#include "core/authoring/qt/encoding.h"
#include "core/base/angles.h"
#include "core/base/translate.h"
#include "core/files/base64.h"
#include "core/files/json_writer.h"
#include "core/geometry/shapes/faces.h"
#include "core/geometry/shapes/rim.h"
#include "core/level/indexing.h"
#include "core/level/objects.h"

#include <QImage>
#include <QtMath>

namespace gloam {
namespace {

class VttExporter {
    GLOAM_TRANSLATION_CONTEXT(VttExporter)

public:
    explicit VttExporter(const Level& level)
        : m_level(level),
          m_cells{std::ceil(level.size.x / universalVttCell), std::ceil(level.size.y / universalVttCell)}
    {
    }

    std::string document(const DrawLevel& draw, Warnings& warnings)
    {
        const Picture picture = backdropFitsGrid() && !hasArtOverBackdrop() ? m_level.backdrop : drawnPicture(draw);
        m_json.beginObject(JsonWriter::Layout::Lines).member("format", 0.3).member("software", "Gloam");
        m_json.key("resolution").beginObject();
        writeInCells({}, m_json.key("map_origin"));
        writeInCells(m_cells * universalVttCell, m_json.key("map_size"));
        m_json.member("pixels_per_grid", picture.size().width / m_cells.x).end();
        // Foundry ignores the second list, and MapTool lets tokens walk through it.
        m_json.key("line_of_sight").beginArray(JsonWriter::Layout::Lines);
        writeWalls();
        for (const Polygon& polygon : m_level.polygons)
            writeObstacle(polygon, rimOf(polygon.points));
        m_json.end().key("objects_line_of_sight").beginArray().end();
        writePortals();
        m_json.key("environment").beginObject().member("baked_lighting", false);
        m_json.member("ambient_light", digitsOf(m_level.ambient)).end();
        writeLights();
        m_json.member("image", toBase64(picture.bytes()));
        m_omissions.addFields(ConstRecord::of(m_level),
                              {"size", "ambient", "floor", "floor_style", "floor_texture", "backdrop",
                               "backdrop_region", "walls", "polygons", "lights", "props", "sprites"});
        for (const Prop& prop : m_level.props) {
            if (prop.when != Expression() || prop.motion->isMoving())
                m_omissions.add(translate("VttExporter", "the motion and conditions of props"));
        }
        warnings += m_omissions.warnings();
        return m_json.end().document();
    }

private:
    static std::string digitsOf(Color color) { return "ff" + color.name().substr(1); }
    static bool isPortal(const Wall& wall) { return wall.door || wall.blocks == (Blocks::Movement | Blocks::Bullets); }

    static void writeInCells(Vec2 place, JsonWriter& json)
    {
        json.beginObject().member("x", place.x / universalVttCell).member("y", place.y / universalVttCell).end();
    }

    bool backdropFitsGrid() const
    {
        constexpr double fewestPixelsToACell = 20; // that Foundry takes
        const Vec2 pixels{double(m_level.backdrop.size().width), double(m_level.backdrop.size().height)};
        const double pixelsToACell = std::floor(pixels.x / m_cells.x);
        return pixelsToACell >= fewestPixelsToACell && backdropBoxOf(m_level) == m_level.arena() &&
               m_cells * universalVttCell == m_level.size && m_cells * pixelsToACell == pixels;
    }

    static bool showsTexture(const Zone& zone) { return !zone.hidden && !zone.texture.empty(); }

    /// A plain line is no art: the other tool has it as a wall.
    bool hasArtOverBackdrop() const
    {
        const auto isArt = [](const Wall& wall) {
            return !wall.skin->hidden && (wall.solid || wall.skin.read() != Skin());
        };
        return !m_level.props.isEmpty() || std::ranges::any_of(m_level.walls, isArt) ||
               std::ranges::any_of(m_level.zones, showsTexture) ||
               std::ranges::any_of(m_level.polygons, [](const Polygon& polygon) { return !polygon.skin->hidden; });
    }

    /// The floor and what is built or laid on it, padded to whole cells.
    Picture drawnPicture(const DrawLevel& draw) const
    {
        Level scenery = withoutObjects(m_level);
        scenery.walls = m_level.walls;
        scenery.polygons = m_level.polygons;
        scenery.props = m_level.props;
        scenery.zones = m_level.zones;
        scenery.zones.removeIf(std::not_fn(showsTexture));
        forEachObject(scenery, [](Object& object) { // as drawn, like its lines
            object.when = {};
            object.motion = {};
        });
        const Vec2 padded = m_cells * universalVttCell;
        const QSize arena(int(std::ceil(m_level.size.x)), int(std::ceil(m_level.size.y)));
        const QImage image =
            toQt(draw(scenery, Lighting::Unlit)).scaled(arena, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
        return encodePicture(image.copy(0, 0, int(padded.x), int(padded.y)));
    }

    void writeLine(const Points& points)
    {
        m_json.beginArray();
        for (const Vec2 point : points)
            writeInCells(point, m_json);
        m_json.end();
    }

    /// The format's lines block everything, so only those that block light can be one.
    template <class T> void writeObstacle(const T& shape, const List<Points>& lines)
    {
        if (!has(shape.blocks, Blocks::Light)) {
            m_omissions.add(tr("shapes that let light through, other than windows"));
            return;
        }
        for (const Points& line : lines)
            writeLine(line);
        m_omissions.addFields(ConstRecord::of(shape), {"points", "color", "width", "solid", "texture", "hidden"});
    }

    void writeWalls()
    {
        for (const Wall& wall : m_level.walls) {
            if (isPortal(wall))
                continue;
            const Points outline = wall.thickness() > 0 ? cornersOf(facesOf(shapeOf(wall))) : Points();
            writeObstacle(wall, {outline.isEmpty() ? wall.points : outline + Points{outline.first()}});
        }
    }

    void writePortals()
    {
        m_json.key("portals").beginArray(JsonWriter::Layout::Lines);
        for (const Wall& wall : m_level.walls) {
            if (!isPortal(wall))
                continue;
            if (wall.blocks == Blocks::Nothing) { // other tools would take it for a window
                m_omissions.add(tr("doors that stand open"));
                continue;
            }
            for (std::ptrdiff_t end = 1; end < wall.points.size(); ++end)
                writePortal(wall.points[end - 1], wall.points[end], wall.door.has_value());
            m_omissions.addFields(ConstRecord::of(wall), {"points", "color", "width", "door", "sprite", "texture",
                                                          "hidden", wall.door ? "" : "blocks"});
            if (wall.door)
                m_omissions.addFields(ConstRecord::of(*wall.door), {});
        }
        m_json.end();
    }

    void writePortal(Vec2 from, Vec2 to, bool isClosed)
    {
        writeInCells(lerp(from, to, 0.5), m_json.beginObject().key("position"));
        m_json.key("bounds");
        writeLine({from, to});
        m_json.member("rotation", qDegreesToRadians(wrapDegrees(angleOf(to - from))));
        m_json.member("closed", isClosed).member("freestanding", false).end();
    }

    void writeLights()
    {
        m_json.key("lights").beginArray(JsonWriter::Layout::Lines);
        for (const Light& light : m_level.lights) {
            writeInCells(light.at, m_json.beginObject().key("position"));
            m_json.member("range", light.radius / universalVttCell).member("intensity", light.intensity);
            m_json.member("color", digitsOf(light.color)).member("shadows", light.shadows).end();
            m_omissions.addFields(ConstRecord::of(light), {"at", "radius", "intensity", "color", "shadows"});
        }
        m_json.end();
    }

    const Level& m_level;
    Vec2 m_cells;
    JsonWriter m_json;
    Omissions m_omissions;
};

} // namespace

std::string levelToUniversalVtt(const Level& level, const DrawLevel& draw, Warnings& warnings)
{
    return VttExporter(level).document(draw, warnings);
}

} // namespace gloam
