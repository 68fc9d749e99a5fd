#include "core/render/wall_layer.h"

#include "core/render/art/colors.h"
#include "core/render/art/emblems.h"
#include "core/sim/world.h"

namespace gloam {
namespace {

constexpr double shadowSpread = 5;
constexpr double lockRadius = 8;
/// Shadows show only from this scale up.
constexpr double leastShadowScale = 0.4;
/// How far outside the view a wall can lie and still show in it: half the greatest width, and its shadow.
constexpr double wallOverhang = 510;

template <class Visit> void forEachSegmentOf(const Points& points, Visit visit)
{
    for (std::ptrdiff_t index = 1; index < points.size(); ++index)
        visit(Segment{points[index - 1], points[index]});
}

void addLine(StrokeLayer& layer, const Points& points, const Nib& nib)
{
    forEachSegmentOf(points, [&](const Segment& segment) { layer.add(segment, nib); });
}

Pixel doorColor(const Door& door)
{
    return door.key.empty() ? 0xffc8b8a4 : keyColor(door.key).pixel();
}

Points closedOutline(const Points& points)
{
    return points + Points{points.first()};
}

template <class Value> Value valueOr(const std::unordered_map<Id, Value>& map, Id id, Value otherwise)
{
    const auto found = map.find(id);
    return found != map.end() ? found->second : otherwise;
}

/// Drops what is on hidden layers, and puts upper layers last.
template <class Item> void arrangeByLayer(std::vector<const Item*>& items, const Level& level, const List<Id>& hidden)
{
    if (level.layers.isEmpty() && hidden.isEmpty())
        return;
    std::unordered_map<Id, int> heights;
    for (const Layer& layer : level.layers)
        heights.emplace(layer.id, int(heights.size()) + 1);
    for (const Id layer : hidden)
        heights[layer] = -1;
    std::vector<std::vector<const Item*>> byHeight(level.layers.size() + 1);
    for (const Item* item : items) {
        if (const int height = valueOr(heights, item->layer, 0); height >= 0)
            byHeight[height].push_back(item);
    }
    items.clear();
    for (const std::vector<const Item*>& layer : byHeight)
        items.insert(items.end(), layer.begin(), layer.end());
}

} // namespace

std::ptrdiff_t WallLayer::positionOf(Id id, const Level& level)
{
    const std::ptrdiff_t walls = level.walls.size();
    const std::ptrdiff_t count = walls + level.polygons.size();
    const auto idAt = [&](std::ptrdiff_t at) {
        return at < walls ? level.walls[at].id : level.polygons[at - walls].id;
    };
    // Ids usually rise along each list, which spares making the table again whenever an edit adds or removes one.
    const auto sortedPlaceIn = [id](const auto& list) {
        return std::partition_point(list.begin(), list.end(), [id](const Object& each) { return each.id < id; }) -
               list.begin();
    };
    for (const std::ptrdiff_t guess :
         {sortedPlaceIn(level.walls), walls + sortedPlaceIn(level.polygons), valueOr(m_positions, id, count)}) {
        if (guess < count && idAt(guess) == id)
            return guess;
    }
    m_positions.clear();
    m_positions.reserve(count);
    for (std::ptrdiff_t position = 0; position < count; ++position)
        m_positions[idAt(position)] = position;
    return valueOr<std::ptrdiff_t>(m_positions, id, -1);
}

WallLayer::InSight WallLayer::findInSight(const World& world, const Box& sight)
{
    const Level& level = world.level();
    InSight found;
    // Where much of the level shows, it is quicker to go through all of it than to ask the index.
    const Vec2 shown = sight.intersected(level.arena()).size();
    if (shown.x > 0 && shown.x * shown.y > level.size.x * level.size.y / 8) {
        for (const Wall& wall : level.walls)
            found.walls.push_back(&wall);
        for (const Polygon& polygon : level.polygons)
            found.polygons.push_back(&polygon);
        return found;
    }
    for (const ShapeId id : world.walls().shapesIn(sight)) {
        if (const std::ptrdiff_t position = positionOf(id, level); position >= level.walls.size())
            found.polygons.push_back(&level.polygons[position - level.walls.size()]);
        else if (position >= 0)
            found.walls.push_back(&level.walls[position]);
    }
    std::ranges::sort(found.walls);
    std::ranges::sort(found.polygons);
    return found;
}

void WallLayer::addShadow(const Points& points, double width)
{
    const double strength = 0.34 * std::min(m_shadows.camera().scale / leastShadowScale - 1, 1.0);
    if (strength <= 0)
        return;
    addLine(m_shadows, points, {faded(blackPixel, strength), width + shadowSpread / 2, shadowSpread});
}

void WallLayer::addPolygon(const Polygon& polygon)
{
    const Camera& camera = m_lines.camera();
    const Pixel color = polygon.color.pixel();
    const std::size_t first = m_edges.size();
    addOutline(m_edges, polygon.points, camera, camera.imageBox());
    // What light passes through is drawn as glass.
    m_solids.add({first, m_edges.size() - first, has(polygon.blocks, Blocks::Light) ? color : faded(color, 0.45)},
                 rowsOf(std::span(m_edges).subspan(first)));
    const Points outline = closedOutline(polygon.points);
    addShadow(outline, 2);
    addLine(m_lines, outline, {mix(color, whitePixel, 0.42), 2});
}

void WallLayer::addWall(const Wall& wall)
{
    const Pixel color = wall.color.pixel();
    const auto addDashes = [&](double period, double fraction) {
        forEachSegmentOf(wall.points, [&](const Segment& segment) {
            m_lines.addDashed(segment, {color, wall.width}, period, fraction);
        });
    };
    // What is solid shows its whole width, and no more.
    const double trim = wall.solid ? 0 : 1;
    if (wall.solid && !(has(wall.blocks, Blocks::Movement) && has(wall.blocks, Blocks::Bullets)))
        addLine(m_lines, wall.points, {faded(color, 0.25), wall.width});
    if (!has(wall.blocks, Blocks::Movement)) { // a curtain
        addDashes(4 * wall.width + 2, 0.45);
    } else if (!has(wall.blocks, Blocks::Bullets)) { // railings
        addLine(m_lines, wall.points, {faded(color, 0.5), wall.width / 3});
        addDashes(2 * wall.width + 2, 0);
    } else if (!has(wall.blocks, Blocks::Light)) { // a window: a pane between two posts
        constexpr Pixel glass = 0xff8fd8ff;
        addLine(m_lines, wall.points, {faded(glass, 0.3), wall.width + 3 * trim});
        addLine(m_lines, wall.points, {mix(glass, whitePixel, 0.5), wall.width / 3});
        for (const Vec2 end : {wall.points.first(), wall.points.last()})
            m_lines.add({end, end}, {color, wall.width + 4 * trim});
    } else {
        addShadow(wall.points, wall.width);
        addLine(m_lines, wall.points, {color, wall.width});
    }
}

/// A shut door is a thick bar with a lock. Of an open one only the posts and a dotted sill remain.
void WallLayer::addDoor(const Wall& door, bool isOpen)
{
    const Pixel color = doorColor(*door.door);
    const double barWidth = door.thickness() > 0 ? door.width : door.width + 3;
    // The posts of a solid door stay small, as they block nothing once it is open.
    const double postWidth = door.thickness() > 0 ? std::min(door.width, 9.0) : door.width + 6;
    if (isOpen) {
        forEachSegmentOf(door.points,
                         [&](const Segment& segment) { m_doors.addDashed(segment, {faded(color, 0.5), 1.5}, 7, 0.1); });
    } else {
        addShadow(door.points, barWidth);
        addLine(m_doors, door.points, {color, barWidth});
        addLine(m_doors, door.points, {mix(color, blackPixel, 0.65), door.width * 0.6});
    }
    for (const Vec2 end : {door.points.first(), door.points.last()})
        m_doors.add({end, end}, {mix(color, whitePixel, 0.35), postWidth});
}

void WallLayer::begin(const World& world, const Camera& camera, const RenderOptions& options, FigureLayer& locks)
{
    m_shadows.begin(camera);
    m_lines.begin(camera);
    m_doors.begin(camera);
    m_edges.clear();
    m_solids.reset(camera.size.height);

    InSight found = findInSight(world, camera.visible().grown(wallOverhang));
    arrangeByLayer(found.polygons, world.level(), options.hiddenLayers);
    arrangeByLayer(found.walls, world.level(), options.hiddenLayers);
    for (const Polygon* polygon : found.polygons)
        addPolygon(*polygon);

    const Emblems emblems(world.level());
    for (const Wall* wall : found.walls) {
        if (!wall->door) {
            if (wall->width > 0)
                addWall(*wall);
            continue;
        }
        const bool isOpen = world.openDoors().contains(wall->id);
        addDoor(*wall, isOpen);
        if (!isOpen) {
            const std::ptrdiff_t last = wall->points.size() - 1;
            locks.add({.motif = Motif::Lock, .emblem = emblems.of(wall->door->key), .radius = lockRadius},
                      doorColor(*wall->door), lerp(wall->points[last / 2], wall->points[(last + 1) / 2], 0.5));
        }
    }
}

void WallLayer::draw(const Band& band, const Band* lightMap, Coverage& coverage) const
{
    m_shadows.draw(band);
    for (const Solid& solid : m_solids.in(band)) {
        coverage.accumulate(std::span(m_edges).subspan(solid.first, solid.count), band);
        fillCovered(band, lightMap, coverage, solid.color);
    }
    m_lines.draw(band, lightMap);
    m_doors.draw(band);
}

} // namespace gloam
