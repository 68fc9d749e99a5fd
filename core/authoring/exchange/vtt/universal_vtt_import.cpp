#include "core/authoring/exchange/common/map_budget.h"
#include "core/authoring/exchange/common/omissions.h"
#include "core/authoring/exchange/common/tidied.h"
#include "core/authoring/exchange/vtt/universal_vtt.h"
#include "core/base/limits.h"
#include "core/base/number_text.h"
#include "core/base/translate.h"
#include "core/files/field_json.h"

namespace gloam {
namespace {

class VttImporter {
    GLOAM_TRANSLATION_CONTEXT(VttImporter)

public:
    Level import(Json root, Warnings& warnings)
    {
        const Json resolution = root["resolution"];
        if (const auto origin = resolution.given("map_origin"))
            m_origin = cellsOf(*origin);
        m_level.size = cellsOf(resolution["map_size"]) * universalVttCell;
        for (const std::string_view list : {"line_of_sight", "objects_line_of_sight"}) {
            for (const Json line : root.elementsOf(list))
                addWall(line, {});
        }
        for (const Json portal : root.elementsOf("portals"))
            addPortal(portal);
        MapBudget().spendOnObjects(root.elementsOf("lights").size());
        for (const Json light : root.elementsOf("lights"))
            addLight(light);
        if (const auto image = root.given("image")) {
            m_level.backdrop = readPicture(*image);
            m_level.backdropRegion = m_level.arena();
        }
        setAmbient(root, warnings);
        warnings += m_omissions.warnings();
        return m_level;
    }

private:
    static Vec2 cellsOf(Json point) { return {point["x"].number(), point["y"].number()}; }
    Vec2 placeOf(Json point) const { return tidied((cellsOf(point) - m_origin) * universalVttCell); }

    static Color colorIn(Json json)
    {
        std::string digits = json.text();
        std::erase(digits, '#');
        if (digits.size() == 8 && parseWhole(digits, 16)) // the first two are an opacity
            digits.erase(0, 2);
        const std::optional<Color> color = parseColor('#' + digits);
        if (!color || digits.size() != 6)
            throw json.error(tr("must be a colour such as \"ffffad58\""));
        return *color;
    }

    void addWall(Json line, Wall wall)
    {
        Points& points = wall.points;
        for (const Json point : line.elements()) {
            if (const Vec2 place = placeOf(point); points.isEmpty() || place != points.last())
                points.append(place);
        }
        if (points.size() < 2) {
            m_omissions.add(tr("walls of no length"));
            return;
        }
        // Map makers stop about a hundredth of a cell short of closing an outline, and light would leak through.
        constexpr double widestGap = 0.02 * universalVttCell;
        const double gap = distance(points.first(), points.last());
        if (points.size() > 3 && gap > 0 && gap <= widestGap)
            points.append(points.first());
        m_segments += points.size() - 1;
        m_level.walls.append(std::move(wall));
        if (m_segments > limits::segments)
            m_level.check();
    }

    void addPortal(Json portal)
    {
        Wall wall;
        const auto closed = portal.given("closed");
        if (!closed || closed->truth())
            wall.door.emplace();
        else
            wall.blocks = Blocks::Movement | Blocks::Bullets;
        addWall(portal["bounds"], wall);
    }

    void addLight(Json source)
    {
        Light& light = m_level.lights.append({});
        light.at = placeOf(source["position"]);
        light.radius = source["range"].number() * universalVttCell;
        if (const auto color = source.given("color"))
            light.color = colorIn(*color);
        if (const auto intensity = source.given("intensity"))
            light.intensity = intensity->number();
        if (const auto shadows = source.given("shadows"))
            light.shadows = shadows->truth();
    }

    void setAmbient(Json root, Warnings& warnings)
    {
        const auto environment = root.given("environment");
        const auto given = environment ? environment->given("ambient_light") : std::nullopt;
        const Color ambient = given ? colorIn(*given) : Color::of(0xffffff);
        constexpr int nearlyFull = 0xe0;
        const bool hidesLights = std::min({ambient.red, ambient.green, ambient.blue}) >= nearlyFull;
        m_level.ambient = hidesLights ? Color::of(0x686878) : ambient;
        if (hidesLights)
            warnings.append(tr("the map's ambient light is white, which would hide every light; it is now %1")
                                .arg(m_level.ambient.name()));
    }

    Level m_level;
    std::ptrdiff_t m_segments = 0;
    Vec2 m_origin; // in cells
    Omissions m_omissions;
};

} // namespace

bool isUniversalVtt(Json root)
{
    const auto resolution = root.is(JsonType::Object) ? root.find("resolution") : std::nullopt;
    return resolution && resolution->is(JsonType::Object);
}

Level levelFromUniversalVtt(Json root, Warnings& warnings)
{
    return VttImporter().import(root, warnings);
}

} // namespace gloam
