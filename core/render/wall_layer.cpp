#include "core/render/wall_layer.h"

#include "core/geometry/shapes/faces.h"
#include "core/level/indexing.h"
#include "core/render/actors.h"
#include "core/render/art/colors.h"
#include "core/render/art/emblems.h"
#include "core/render/raster/rasteriser.h"
#include "core/sim/poses.h"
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

/// The chains along which the player meets it, where it was drawn.
List<Points> edgingOf(const Polygon& polygon, const Abutments& abutments)
{
    return abutments.rimOf(polygon, polygon.points);
}

List<Points> edgingOf(const Wall& wall, const Abutments&)
{
    if (wall.thickness() == 0)
        return {wall.points};
    const Points corners = cornersOf(facesOf(shapeOf(wall)));
    return {corners + Points{corners.first()}};
}

/// The part in view of a line that zigzags along `chain` a whole number of times. If that would be too fine to see, it
/// is the chain itself.
std::vector<Segment> zigzagAlong(const Points& chain, const Camera& camera)
{
    constexpr double usualStroke = 4.5; // along the chain
    constexpr double swing = 2.5;
    constexpr double finestStroke = 1.5; // in the image
    double whole = 0;
    forEachSegmentOf(chain, [&](const Segment& segment) { whole += distance(segment.a, segment.b); });
    std::vector<Segment> zigzag;
    if (whole < 2 * usualStroke || usualStroke * camera.scale < finestStroke) {
        forEachSegmentOf(chain, [&](const Segment& segment) { zigzag.push_back(segment); });
        return zigzag;
    }

    const double stroke = whole / (2 * std::round(whole / usualStroke / 2));
    double passed = 0;
    std::optional<std::int64_t> lastTip;
    Vec2 lastPlace;
    forEachSegmentOf(chain, [&](const Segment& segment) {
        if (const auto part = clipped(segment, camera.visible().grown(4 * usualStroke))) {
            const Vec2 way = normalized(segment.b - segment.a);
            const auto first = std::int64_t(std::ceil((passed + distance(segment.a, part->a)) / stroke));
            const auto last = std::int64_t((passed + distance(segment.a, part->b)) / stroke + 1e-6);
            for (std::int64_t tip = first; tip <= last; ++tip) {
                const Vec2 place = segment.a + way * (double(tip) * stroke - passed) +
                                   perpendicular(way) * (tip % 2 == 0 ? swing : -swing);
                if (lastTip == tip - 1)
                    zigzag.push_back({lastPlace, place});
                if (lastTip != tip)
                    lastPlace = place;
                lastTip = tip;
            }
        }
        passed += distance(segment.a, segment.b);
    });
    return zigzag;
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
    const auto isAt = [&](std::ptrdiff_t guess) { return guess >= 0 && guess < count && idAt(guess) == id; };
    // Ids usually rise along each list, often by one. That spares making the table again after each edit.
    const auto sortedPlaceIn = [id](const auto& list) {
        return std::partition_point(list.begin(), list.end(), [id](const Object& each) { return each.id < id; }) -
               list.begin();
    };
    if (const std::ptrdiff_t guess = count > 0 ? std::ptrdiff_t{id} - idAt(0) : -1; isAt(guess))
        return guess;
    if (const std::ptrdiff_t guess = sortedPlaceIn(level.walls); isAt(guess))
        return guess;
    for (const std::ptrdiff_t guess : {walls + sortedPlaceIn(level.polygons), valueOr(m_positions, id, count)}) {
        if (isAt(guess))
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
        found.walls.reserve(level.walls.size());
        for (const Wall& wall : level.walls)
            found.walls.push_back(&wall);
        for (const Polygon& polygon : level.polygons)
            found.polygons.push_back(&polygon);
        return found;
    }
    std::vector<ShapeId> ids = world.walls().shapesIn(sight);
    std::vector<ShapeId> zones;
    std::ranges::transform(level.zones, std::back_inserter(zones), &Zone::id);
    std::ranges::sort(zones);
    std::erase_if(ids, [&](ShapeId id) { return std::ranges::binary_search(zones, id); });
    ids.insert(ids.end(), world.index().movers().begin(), world.index().movers().end()); // they may be anywhere
    for (const ShapeId id : ids) {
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

void WallLayer::addPolygon(const Polygon& polygon, const Points& points)
{
    const Pixel color = polygon.color.pixel();
    // What light passes through is drawn as glass.
    m_solids.add(m_abutments.fillOf(polygon, points, m_solids.camera()),
                 has(polygon.blocks, Blocks::Light) ? color : faded(color, 0.45));
    for (const Points& chain : m_abutments.rimOf(polygon, points)) {
        addShadow(chain, 2);
        addLine(m_lines, chain, {mix(color, whitePixel, 0.42), 2});
    }
}

void WallLayer::addWall(const Wall& wall, const Points& points)
{
    const Pixel color = wall.color.pixel();
    const auto addDashes = [&](double period, double fraction) {
        forEachSegmentOf(
            points, [&](const Segment& segment) { m_lines.addDashed(segment, {color, wall.width}, period, fraction); });
    };
    // What is solid shows its whole width, and no more.
    const double trim = wall.solid ? 0 : 1;
    if (wall.solid && !(has(wall.blocks, Blocks::Movement) && has(wall.blocks, Blocks::Bullets)))
        addLine(m_lines, points, {faded(color, 0.25), wall.width});
    if (!has(wall.blocks, Blocks::Movement)) { // a curtain
        addDashes(4 * wall.width + 2, 0.45);
    } else if (!has(wall.blocks, Blocks::Bullets)) { // railings
        addLine(m_lines, points, {faded(color, 0.5), wall.width / 3});
        addDashes(2 * wall.width + 2, 0);
    } else if (!has(wall.blocks, Blocks::Light)) { // a window: a pane between two posts
        constexpr Pixel glass = 0xff8fd8ff;
        addLine(m_lines, points, {faded(glass, 0.3), wall.width + 3 * trim});
        addLine(m_lines, points, {mix(glass, whitePixel, 0.5), wall.width / 3});
        for (const Vec2 end : {points.first(), points.last()})
            m_lines.add({end, end}, {color, wall.width + 4 * trim});
    } else {
        addShadow(points, wall.width);
        addLine(m_lines, points, {color, wall.width});
    }
}

/// A shut door is a thick bar with a lock. Of an open one only the posts and a dotted sill remain.
void WallLayer::addDoor(const Wall& door, const Points& points, bool isOpen)
{
    const Pixel color = doorColor(*door.door);
    const double barWidth = door.thickness() > 0 ? door.width : door.width + 3;
    // The posts of a solid door stay small, as they block nothing once it is open.
    const double postWidth = door.thickness() > 0 ? std::min(door.width, 9.0) : door.width + 6;
    if (isOpen) {
        forEachSegmentOf(
            points, [&](const Segment& segment) { m_unshaded.addDashed(segment, {faded(color, 0.5), 1.5}, 7, 0.1); });
    } else {
        addShadow(points, barWidth);
        addLine(m_unshaded, points, {color, barWidth});
        addLine(m_unshaded, points, {mix(color, blackPixel, 0.65), door.width * 0.6});
    }
    for (const Vec2 end : {points.first(), points.last()})
        m_unshaded.add({end, end}, {mix(color, whitePixel, 0.35), postWidth});
}

bool WallLayer::addSkin(const Polygon& polygon, const Points& points, const Pose& pose, SoakLayer& soak)
{
    Costume* texture = polygon.skin->hidden ? nullptr : m_wardrobe.find(polygon.skin->texture);
    if (!texture && !polygon.skin->hidden)
        return false;
    if (has(polygon.blocks, Blocks::Light))
        soak.add(points);
    if (texture) {
        for (const Points& chain : m_abutments.rimOf(polygon, points))
            addShadow(chain, 2);
        m_solids.add(m_abutments.fillOf(polygon, points, m_solids.camera()),
                     texture->repeatedOn(Affine::of(m_solids.camera()) * affineOf(pose), polygon.color.pixel()));
    }
    return true;
}

bool WallLayer::addSkin(const Wall& wall, const Points& points, const Pose& pose, SoakLayer& soak)
{
    const Skin& skin = wall.skin.read();
    const Camera& camera = m_solids.camera();
    const auto outline = [&] { return outlineOfStroke({points.begin(), points.end()}, wall.width); };
    if (skin.hidden) {
        if (soak.isWanted() && wall.thickness() > 0 && has(wall.blocks, Blocks::Light))
            soak.add(outline());
        return true;
    }
    const Pixel color = wall.door ? doorColor(*wall.door) : wall.color.pixel();
    if (Costume* sprite = wall.door ? m_wardrobe.find(skin.sprite) : nullptr) {
        std::vector<Vec2> line;
        std::ranges::transform(points, std::back_inserter(line), [&](Vec2 point) { return camera.toImage(point); });
        const double radius = wall.thickness() / 2 * camera.scale;
        m_doors.addAlong(*sprite, line, radius > 0 ? std::optional(radius) : std::nullopt, sprite->tintOn(color));
        return true;
    }
    Costume* texture = m_wardrobe.find(skin.texture);
    if (texture && Box::of(points).grown(wall.width + shadowSpread).touches(camera.visible())) {
        const std::vector<Vec2> ring = outline();
        soak.add(ring);
        addShadow(points, wall.width);
        m_solids.add(ring, texture->repeatedOn(Affine::of(camera) * affineOf(pose), color));
    }
    return texture != nullptr;
}

/// Of a shape that is absent only this faint outline shows.
void WallLayer::addGhost(const Points& chain, Pixel color)
{
    forEachSegmentOf(chain, [&](const Segment& segment) {
        m_unshaded.addDashed(segment, {faded(blackPixel, 0.2), 2.5}, 9, 0.5);
        m_unshaded.addDashed(segment, {faded(color, 0.4), 1.2}, 9, 0.5);
    });
}

/// What hurts has saw teeth, bright on dark so that they show on any floor and in any light. While it is absent they
/// are a faint warning.
void WallLayer::addTeeth(const Points& chain, bool isPresent)
{
    const std::vector<Segment> teeth = zigzagAlong(chain, m_unshaded.camera());
    const auto trace = [&](const Nib& nib) {
        for (const Segment& segment : teeth)
            m_unshaded.add(segment, nib);
    };
    if (isPresent)
        trace({faded(blackPixel, 0.8), 4});
    trace(isPresent ? Nib{alarmPixel, 2} : Nib{faded(alarmPixel, 0.4), 1});
}

void WallLayer::begin(const World& world, const Camera& camera, const RenderOptions& options, FigureLayer& locks,
                      SoakLayer& soak)
{
    m_shadows.begin(camera);
    m_lines.begin(camera);
    m_unshaded.begin(camera);
    m_solids.begin(camera);
    m_doors.begin(camera);

    const Box sight = camera.visible().grown(wallOverhang);
    InSight found = findInSight(world, sight);
    arrangeByLayer(found.polygons, world.level(), options.hiddenLayers);
    arrangeByLayer(found.walls, world.level(), options.hiddenLayers);
    m_abutments.find(world.level().polygons, found.polygons);

    const double fraction = fractionOfMove(world, options);
    // Has `addPresent` draw an object from its points as they stand and its pose, and adds what tells of its part in
    // the run.
    const auto add = [&](const auto& object, auto addPresent) {
        if (!object.motion->isMoving() && !object.when.isSet() && !object.hurts)
            return addPresent(object.points, Pose());
        if (options.onlyFixed && (object.motion->isMoving() || object.when.isSet()))
            return;
        const Pose pose = motionPoseOf(object, world, fraction);
        const Points points = pose.carry(object.points);
        if (!Box::of(points).touches(sight))
            return;
        const bool isPresent = world.isPresent(object);
        if (isPresent)
            addPresent(points, pose);
        else if (!world.canComeOrGo(object))
            return;
        if ((isPresent && !object.hurts) || object.skin->hidden || world.openDoors().contains(object.id))
            return;
        for (const Points& chain : edgingOf(object, m_abutments)) {
            if (object.hurts)
                addTeeth(pose.carry(chain), isPresent);
            else
                addGhost(pose.carry(chain), mix(object.color.pixel(), whitePixel, 0.42));
        }
    };
    for (const Polygon* polygon : found.polygons) {
        add(*polygon, [&](const Points& points, const Pose& pose) {
            if (!addSkin(*polygon, points, pose, soak))
                addPolygon(*polygon, points);
        });
    }
    const Emblems emblems(world.level());
    const auto addDoorAndLock = [&](const Wall& door, const Points& points, const Pose& pose) {
        const bool isOpen = world.openDoors().contains(door.id);
        const bool isSkinned = isOpen ? door.skin->hidden : addSkin(door, points, pose, soak);
        if (!isSkinned)
            addDoor(door, points, isOpen);
        // Over a door's own art, a lock only tells which key it needs.
        if (!isOpen && !door.skin->hidden && (!isSkinned || !door.door->key.empty())) {
            const std::ptrdiff_t last = points.size() - 1;
            locks.add({.motif = Motif::Lock, .emblem = emblems.of(door.door->key), .radius = lockRadius},
                      doorColor(*door.door), lerp(points[last / 2], points[(last + 1) / 2], 0.5));
        }
    };
    for (const Wall* wall : found.walls) {
        if (wall->door) {
            add(*wall, [&](const Points& points, const Pose& pose) { addDoorAndLock(*wall, points, pose); });
        } else if (wall->width > 0) {
            add(*wall, [&](const Points& points, const Pose& pose) {
                if (!addSkin(*wall, points, pose, soak))
                    addWall(*wall, points);
            });
        }
    }
}

void WallLayer::draw(const Band& band, const Band* lightMap, Coverage& coverage) const
{
    m_shadows.draw(band);
    m_solids.draw(band, lightMap, coverage);
    m_lines.draw(band, lightMap);
    m_doors.draw(band);
    m_unshaded.draw(band);
}

} // namespace gloam
