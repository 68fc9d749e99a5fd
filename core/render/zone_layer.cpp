#include "core/render/zone_layer.h"

#include "core/base/angles.h"
#include "core/geometry/shapes/rim.h"
#include "core/render/actors.h"
#include "core/render/art/colors.h"
#include "core/sim/poses.h"
#include "core/sim/zones.h"

namespace gloam {
namespace {

constexpr Pixel beltPixel = 0xff6fc3ff;
constexpr Pixel mudPixel = 0xffcf9f66;
constexpr Pixel signPixel = 0xffd5dbe8;
constexpr double finestPattern = 6; // in the image; a finer one is left out

/// That of the weightiest thing that it does.
Pixel colorOfZone(const Zone& zone)
{
    if (zone.hurts)
        return alarmPixel;
    if (zone.teleport)
        return teleportPixel;
    if (zone.checkpoint)
        return checkpointPixel;
    if (!zone.sets.empty())
        return switchPixel;
    if (zone.push != Vec2{} || zone.pace > 1)
        return beltPixel;
    return zone.pace < 1 ? mudPixel : signPixel;
}

/// Where the line through `origin` along the unit vector `way` crosses `outline`, as rising distances along it.
std::vector<double> crossingsAlong(const Points& outline, Vec2 origin, Vec2 way)
{
    std::vector<double> crossings;
    for (std::ptrdiff_t k = 0; k < outline.size(); ++k) {
        const Vec2 a = outline[k] - origin;
        const Vec2 b = outline[(k + 1) % outline.size()] - origin;
        if ((cross(way, a) < 0) != (cross(way, b) < 0))
            crossings.push_back(dot(way, lerp(a, b, cross(way, a) / cross(way, a - b))));
    }
    std::ranges::sort(crossings);
    return crossings;
}

/// Patterns are laid out where the zone was drawn, and carried to where it is.
class ZonePainter {
public:
    ZonePainter(const Zone& zone, const World& world, double fraction, StrokeLayer& lines)
        : m_zone(zone),
          m_world(world),
          m_lines(lines),
          m_pose(motionPoseOf(zone, world, fraction)),
          m_box(Box::of(zone.points)),
          m_time(std::max(0.0, world.tick() - 1 + fraction))
    {
        const Box sight = lines.camera().visible();
        m_shown = m_box.intersected(Box::around(m_pose.inverse().carry(sight.centre()), length(sight.size()) / 2 + 32));
    }

    void paint(FillLayer& fills, Wardrobe& wardrobe) const
    {
        paintPlaces();
        if (m_shown.isEmpty())
            return;

        const Pixel color = colorOfZone(m_zone);
        if (Costume* costume = wardrobe.find(m_zone.texture)) {
            const Affine toImage =
                Affine::of(fills.camera()) * affineOf(m_pose) * Affine::shift(normalized(m_zone.push) * beltRun());
            const Points outline = m_pose.carry(m_zone.points);
            fills.add(outline, costume->repeatedOn(toImage, color));
            return paintSigns();
        }
        const bool isActive = isOn() || isReached();
        // A dark ground sets its marks off from a floor of any brightness.
        fills.add(m_pose.carry(m_zone.points), faded(mix(color, blackPixel, isActive ? 0.5 : 0.76), 0.72));
        if (m_zone.pace < 1)
            paintMud();
        if (m_zone.pace > 1)
            paintBolts();
        if (m_zone.push != Vec2{})
            paintBelt();
        if (m_zone.hurts)
            paintStripes();
        for (const Points& chain : rimOf(m_zone.points))
            addChain(m_pose.carry(chain), isActive || m_zone.hurts ? Nib{color, 2} : Nib{faded(color, 0.8), 1.2});
        paintSigns();
    }

private:
    using Sign = void (ZonePainter::*)(Vec2 centre, double radius) const;

    bool isOn() const { return !m_zone.sets.empty() && m_world.signals().value(m_zone.sets) != 0; }
    bool isReached() const { return m_zone.checkpoint && m_zone.checkpoint == m_world.zones().checkpoint(); }

    void addChain(const Points& points, const Nib& nib) const
    {
        for (std::ptrdiff_t k = 1; k < points.size(); ++k)
            m_lines.add({points[k - 1], points[k]}, nib);
    }

    void addArc(Vec2 centre, double radius, const Nib& nib, double from = 0, double span = 360) const
    {
        const int chords = int(span / 12) + 1;
        const auto point = [&](int k) { return centre + heading(from + span * k / chords) * radius; };
        for (int k = 0; k < chords; ++k)
            m_lines.add({point(k), point(k + 1)}, nib);
    }

    /// Visits the parts within the zone of lines along `way`, `spacing` apart: each as its line's number, a point of
    /// that line, and the distances from there to both ends.
    template <class Visit> void forEachChord(Vec2 way, double spacing, Visit visit) const
    {
        if (spacing * m_lines.camera().scale < finestPattern)
            return;
        const Vec2 middle = m_shown.centre() - m_box.centre();
        const double reach = length(m_shown.size()) / 2;
        const auto last = int((cross(way, middle) + reach) / spacing);
        for (auto line = int((cross(way, middle) - reach) / spacing); line <= last; ++line) {
            const Vec2 origin = m_box.centre() + perpendicular(way) * (line * spacing);
            const std::vector<double> crossings = crossingsAlong(m_zone.points, origin, way);
            for (std::size_t k = 1; k < crossings.size(); ++k) {
                const double from = std::max(crossings[k - 1], dot(way, middle) - reach);
                const double to = std::min(crossings[k], dot(way, middle) + reach);
                if (from < to && encloses(m_zone.points, origin + way * ((from + to) / 2)))
                    visit(line, origin, from, to);
            }
        }
    }

    /// Repeats `tile`, whose x runs along `way`, all over the zone. Tiles shrink away as they near its sides.
    void addTiles(const Points& tile, const Nib& nib, Vec2 way, double shift, bool isStaggered) const
    {
        constexpr double spacing = 22;
        constexpr double halfTile = 6;
        forEachChord(way, spacing, [&](int line, Vec2 origin, double from, double to) {
            const double offset = std::fmod(shift, spacing) + (isStaggered && line % 2 != 0 ? spacing / 2 : 0);
            for (auto k = int(std::ceil((from - offset) / spacing)); k * spacing + offset < to; ++k) {
                const double along = k * spacing + offset;
                const double size = std::min({along - from, to - along, halfTile}) / halfTile;
                const auto placed = [&](Vec2 point) {
                    return origin + way * (along + point.x * size) + perpendicular(way) * (point.y * size);
                };
                if (!std::ranges::all_of(tile, [&](Vec2 point) { return encloses(m_zone.points, placed(point)); }))
                    continue;
                for (std::ptrdiff_t end = 1; end < tile.size(); ++end)
                    m_lines.add({m_pose.carry(placed(tile[end - 1])), m_pose.carry(placed(tile[end]))}, nib);
            }
        });
    }

    void paintStripes() const
    {
        constexpr double width = 3;
        const Vec2 way = heading(-45);
        forEachChord(way, 12, [&](int, Vec2 origin, double from, double to) {
            if (to - from > 2 * width) {
                m_lines.add({m_pose.carry(origin + way * (from + width)), m_pose.carry(origin + way * (to - width))},
                            {faded(alarmPixel, 0.7), width});
            }
        });
    }

    /// A belt goes as fast as it carries the player, up to a speed at which it would seem to run backwards.
    double beltRun() const
    {
        constexpr double fastest = 4;
        return m_time * std::min(length(m_zone.push), fastest);
    }

    void paintBelt() const
    {
        addTiles({{-2.5, -5}, {2.5, 0}, {-2.5, 5}}, {beltPixel, 2}, normalized(m_zone.push), beltRun(), false);
    }

    void paintMud() const
    {
        addTiles({{-5.5, 1}, {-3, -1.2}, {-1.5, -1.2}, {1.5, 1.2}, {3, 1.2}, {5.5, -1}}, {mudPixel, 1.6}, {1, 0}, 0,
                 true);
    }

    /// For a zone that speeds the player up.
    void paintBolts() const
    {
        addTiles({{2, -5}, {-2.5, 0.6}, {2.5, -0.6}, {-2, 5}}, {beltPixel, 1.4}, {1, 0}, 0, true);
    }

    /// Side by side in the middle of the zone, or of its widest part at that height. They stay upright.
    void paintSigns() const
    {
        std::vector<Sign> signs;
        if (!m_zone.sets.empty())
            signs.push_back(&ZonePainter::paintSwitch);
        if (m_zone.teleport)
            signs.push_back(&ZonePainter::paintPortal);
        if (!m_zone.text.empty())
            signs.push_back(&ZonePainter::paintBoard);
        const std::vector<double> crossings = crossingsAlong(m_zone.points, m_box.centre(), {1, 0});
        double width = 0;
        Vec2 centre;
        for (std::size_t k = 0; k + 1 < crossings.size(); k += 2) {
            if (crossings[k + 1] - crossings[k] > width) {
                width = crossings[k + 1] - crossings[k];
                centre = m_box.centre() + Vec2{(crossings[k] + crossings[k + 1]) / 2, 0};
            }
        }
        const auto count = double(signs.size());
        for (double place = 0.5; const Sign sign : signs) {
            const double room = std::min({width / count, m_box.size().y, 40.0});
            (this->*sign)(m_pose.carry(centre) + Vec2{(place - count / 2) * room, 0}, room * 0.32);
            ++place;
        }
    }

    /// A power sign: hollow when off, and solid when on.
    void paintSwitch(Vec2 centre, double radius) const
    {
        if (isOn())
            m_lines.add({centre, centre}, {switchPixel, 2.5 * radius});
        const Nib nib{isOn() ? mix(switchPixel, blackPixel, 0.85) : switchPixel, radius / 5};
        addArc(centre, 0.75 * radius, nib, -50, 280);
        m_lines.add({centre + Vec2{0, -0.85 * radius}, centre + Vec2{0, -0.1 * radius}}, nib);
    }

    /// A slow whirl.
    void paintPortal(Vec2 centre, double radius) const
    {
        for (const double degrees : {0, 180}) {
            addArc(centre, radius, {teleportPixel, radius / 6}, degrees + 1.5 * m_time, 130);
            addArc(centre, 0.58 * radius, {teleportPixel, radius / 6}, degrees + 90 + 3 * m_time, 120);
        }
        m_lines.add({centre, centre}, {teleportPixel, 0.4 * radius});
    }

    /// A board with writing on a post.
    void paintBoard(Vec2 centre, double radius) const
    {
        const List<Points> strokes{{{-1, -0.85}, {1, -0.85}, {1, 0.4}, {-1, 0.4}, {-1, -0.85}},
                                   {{0, 0.4}, {0, 1}},
                                   {{-0.55, -0.42}, {0.55, -0.42}},
                                   {{-0.55, -0.03}, {0.2, -0.03}}};
        for (Points stroke : strokes) {
            for (Vec2& point : stroke)
                point = centre + point * radius;
            addChain(stroke, {signPixel, radius / 7});
        }
    }

    /// Where it sends the player, which is in the level and does not move with it.
    void paintPlaces() const
    {
        if (m_zone.teleport) {
            for (const double degrees : {20, 110, 200, 290})
                addArc(*m_zone.teleport, 11, {teleportPixel, 1.6}, degrees, 50);
            m_lines.add({*m_zone.teleport, *m_zone.teleport}, {teleportPixel, 4});
        }
        if (m_zone.checkpoint)
            paintFlag(*m_zone.checkpoint);
    }

    /// It is hollow and hangs low until it is reached.
    void paintFlag(Vec2 at) const
    {
        const Nib nib{checkpointPixel, 2};
        const Vec2 top = at + Vec2{-5, isReached() ? -12.0 : -4.0};
        const Vec2 tip = top + Vec2{13, 5};
        m_lines.add({at + Vec2{-5, -12}, at + Vec2{-5, 11}}, nib);
        for (int down = 0; down <= 10; down += isReached() ? 1 : 10)
            m_lines.add({top + Vec2{0, double(down)}, tip}, nib);
    }

    const Zone& m_zone;
    const World& m_world;
    StrokeLayer& m_lines;
    Pose m_pose;
    Box m_box;
    Box m_shown; // the part of m_box that may be in the image
    double m_time;
};

} // namespace

void ZoneLayer::begin(const World& world, Wardrobe& wardrobe, const Camera& camera, const RenderOptions& options)
{
    m_fills.begin(camera);
    m_lines.begin(camera);
    for (const Zone& zone : world.level().zones) {
        if (!zone.hidden && isShown(zone, world, options))
            ZonePainter(zone, world, fractionOfMove(world, options), m_lines).paint(m_fills, wardrobe);
    }
}

void ZoneLayer::draw(const Band& band, const Band* lightMap, Coverage& coverage) const
{
    m_fills.draw(band, lightMap, coverage);
    m_lines.draw(band, lightMap);
}

} // namespace gloam
