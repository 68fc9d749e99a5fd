#include "core/authoring/exchange/common/map_budget.h"
#include "core/authoring/exchange/common/omissions.h"
#include "core/authoring/exchange/common/tidied.h"
#include "core/authoring/exchange/vtt/universal_vtt.h"
#include "core/authoring/exchange/vtt/universal_vtt_lighting.h"
#include "core/base/limits.h"
#include "core/base/number_text.h"
#include "core/base/translate.h"
#include "core/files/field_json.h"
#include "core/geometry/shapes/segment.h"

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
        if (const auto image = root.given("image")) {
            m_level.backdrop = readPicture(*image);
            m_level.backdropRegion = m_level.arena();
        }
        m_plainWall.skin = m_level.backdrop.isNull() ? CopyOnWrite<Skin>() : Skin{.hidden = true};
        for (const std::string_view list : {"line_of_sight", "objects_line_of_sight"}) {
            for (const Json line : root.elementsOf(list))
                addWall(line, m_plainWall);
        }
        addPortals(root, warnings);
        MapBudget().spendOnObjects(root.elementsOf("lights").size());
        for (const Json light : root.elementsOf("lights"))
            addLight(light);
        setLighting(root, warnings);
        warnings += m_omissions.warnings();
        return m_level;
    }

private:
    static Vec2 cellsOf(Json point) { return {point["x"].number(), point["y"].number()}; }
    Vec2 placeOf(Json point) const { return tidied((cellsOf(point) - m_origin) * universalVttCell); }

    static Color colorIn(Json json)
    {
        std::string digits(trimmed(json.utf8()));
        std::erase(digits, '#');
        if (digits.size() == 8 && parseWhole(digits, 16)) // the first two are an opacity
            digits.erase(0, 2);
        const std::optional<Color> color = parseColor('#' + digits);
        if (!color || digits.size() != 6)
            throw json.error(tr("must be a colour such as \"ffffad58\""));
        return *color;
    }

    static bool isMadeBy(Json root, std::string_view lowercaseName)
    {
        const auto software = root.given("software");
        return software && software->is(JsonType::String) &&
               lowercased(trimmed(software->utf8())).starts_with(lowercaseName);
    }

    bool touchesArena(const Points& line) const
    {
        return std::ranges::adjacent_find(line, [this](Vec2 from, Vec2 to) {
                   return clipped({from, to}, m_level.arena()).has_value();
               }) != line.end();
    }

    /// Returns whether it was kept.
    bool addWall(Json line, Wall wall)
    {
        Points& points = wall.points;
        for (const Json point : line.elements()) {
            if (const Vec2 place = placeOf(point); points.isEmpty() || place != points.last())
                points.append(place);
        }
        if (points.size() < 2) {
            m_omissions.add(tr("walls of no length"));
            return false;
        }
        if (!touchesArena(points)) {
            m_omissions.add(tr("walls that lie wholly outside the map"));
            return false;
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
        return true;
    }

    /// The format cannot tell a window from an open door. Arkenforge means the door, and other tools the window.
    void addPortals(Json root, Warnings& warnings)
    {
        const Wall shutDoor{.door = Door()};
        const Wall openDoor{.blocks = Blocks::Nothing, .door = Door(), .skin = Skin{.hidden = true}};
        Wall window = m_plainWall;
        window.blocks = Blocks::Movement | Blocks::Bullets;
        const bool hasOpenDoors = isMadeBy(root, "arkenforge");
        int windows = 0;
        for (const Json portal : root.elementsOf("portals")) {
            const auto closed = portal.given("closed");
            if (!closed || closed->truth())
                addWall(portal["bounds"], shutDoor);
            else if (hasOpenDoors)
                addWall(portal["bounds"], openDoor);
            else if (addWall(portal["bounds"], window))
                ++windows;
        }
        if (windows > 0 && !isMadeBy(root, "gloam"))
            warnings.append(tr("open portals became windows, which the player cannot pass (%1)").arg(windows));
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

    void setLighting(Json root, Warnings& warnings)
    {
        const auto environment = root.given("environment");
        const auto ambient = environment ? environment->given("ambient_light") : std::nullopt;
        const auto baked = environment ? environment->given("baked_lighting") : std::nullopt;
        m_level.ambient = ambient ? colorIn(*ambient) : Color::of(0xffffff);
        if (!isMadeBy(root, "gloam"))
            adaptVttLighting(m_level, baked && baked->truth(), warnings);
    }

    Level m_level;
    Wall m_plainWall; // which is unseen if the picture shows it already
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
