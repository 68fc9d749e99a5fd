#include "core/authoring/edit/wall_edits.h"

#include "core/authoring/edit/point_set.h"
#include "core/authoring/edit/transform.h"
#include "core/level/objects.h"

#include <map>

namespace gloam {
namespace {

double lengthOfChain(const Points& chain)
{
    double total = 0;
    for (std::ptrdiff_t index = 1; index < chain.size(); ++index)
        total += distance(chain[index - 1], chain[index]);
    return total;
}

/// The part between two distances, `from` being the lower. A cut next to a vertex is made at that vertex.
Points slice(const Points& chain, double from, double to)
{
    Points part;
    double start = 0;
    for (std::ptrdiff_t index = 0; index < chain.size(); ++index) {
        if (start >= from - touchingDistance && start <= to + touchingDistance)
            part.append(chain[index]);
        const double span = index + 1 < chain.size() ? distance(chain[index], chain[index + 1]) : 0;
        for (const double cut : {from, to}) {
            if (cut > start + touchingDistance && cut < start + span - touchingDistance)
                part.append(roundedTo(lerp(chain[index], chain[index + 1], (cut - start) / span), 1e4));
        }
        start += span;
    }
    return part;
}

struct CutChain {
    Points before;
    Points stretch;
    Points after;
};

/// The stretch is longer by `margin` at each end.
CutChain cutChain(const Points& chain, double from, double to, double margin = 0)
{
    const double total = lengthOfChain(chain);
    double low = std::min(from, to);
    double high = std::max(from, to);
    if (!isLoop(chain))
        return {slice(chain, 0, low - margin), slice(chain, low - margin, high + margin),
                slice(chain, high + margin, total)};

    // Going round three times, any stretch and the rest of the loop after it are each in one piece.
    if (high - low > total / 2)
        low = std::exchange(high, low + total);
    margin = std::clamp((total - (high - low)) / 2, 0.0, margin);
    low -= margin;
    high += margin;
    const double lap = low < 0 ? total : 0;
    const Points laps = chain + chain.mid(1) + chain.mid(1);
    CutChain cut{{}, slice(laps, low + lap, high + lap), slice(laps, high + lap, low + lap + total)};
    if (!cut.stretch.isEmpty() && !cut.after.isEmpty())
        cut.after.last() = cut.stretch.first();
    return cut;
}

/// A copy of `wall` for each of `chains` that has a length.
List<Wall> piecesOf(Wall wall, const List<Points>& chains)
{
    pinPivot(wall);
    List<Wall> pieces;
    for (const Points& chain : chains) {
        if (lengthOfChain(chain) > 0) {
            pieces.append(wall);
            pieces.last().id = pieces.size() == 1 ? wall.id : noId;
            pieces.last().points = chain;
        }
    }
    return pieces;
}

bool areAlike(Wall first, const Wall& second)
{
    first.id = second.id;
    first.points = second.points;
    return first == second;
}

void removeCollapsedShapes(Fragment& fragment)
{
    fragment.walls.removeIf([](const Wall& wall) { return wall.points.size() < 2; });
    forEachObjectList(fragment, []<class T>(List<T>& list) {
        if constexpr (hasTrait<T, Geometry::Polygon>)
            list.removeIf([](const T& shape) { return shape.points.size() < 3; });
    });
}

} // namespace

bool isLoop(const Points& chain)
{
    return chain.size() > 3 && chain.first() == chain.last();
}

double distanceAlong(const Points& chain, Vec2 place)
{
    double nearest = Box::far;
    double along = 0;
    double start = 0;
    for (std::ptrdiff_t index = 1; index < chain.size(); ++index) {
        const Vec2 foot = nearestOn({chain[index - 1], chain[index]}, place);
        if (distance(foot, place) < nearest) {
            nearest = distance(foot, place);
            along = start + distance(chain[index - 1], foot);
        }
        start += distance(chain[index - 1], chain[index]);
    }
    return along;
}

Points stretchOf(const Points& chain, double from, double to)
{
    return cutChain(chain, from, to).stretch;
}

List<Wall> withOpening(const Wall& wall, double from, double to, WallCut opening)
{
    const CutChain cut = cutChain(wall.points, from, to, wall.thickness() / 2);
    if (lengthOfChain(cut.stretch) == 0)
        return {wall};
    if (opening == WallCut::Gap)
        return piecesOf(wall, {cut.before, cut.after});
    List<Wall> pieces = piecesOf(wall, {cut.before, cut.after, cut.stretch});
    const bool isDoor = opening == WallCut::Door;
    pieces.last().door = isDoor ? std::optional(wall.door.value_or(Door())) : std::nullopt;
    pieces.last().blocks = isDoor ? Blocks::Everything : Blocks::Movement | Blocks::Bullets;
    return pieces;
}

List<Wall> splitAt(const Wall& wall, double along)
{
    const List<Wall> pieces =
        piecesOf(wall, {slice(wall.points, 0, along), slice(wall.points, along, lengthOfChain(wall.points))});
    return pieces.size() == 2 ? pieces : List<Wall>{wall};
}

List<Wall> splitIntoSegments(const Wall& wall)
{
    List<Points> segments;
    for (std::ptrdiff_t index = 1; index < wall.points.size(); ++index)
        segments.append(wall.points.mid(index - 1, 2));
    return segments.size() > 1 ? piecesOf(wall, segments) : List<Wall>{wall};
}

List<Wall> withoutSegments(const Wall& wall, const std::set<int>& segments)
{
    List<Points> runs(1);
    for (int index = 0; index < wall.points.size(); ++index) {
        runs.last().append(wall.points[index]);
        if (segments.contains(index))
            runs.append({});
    }
    if (isLoop(wall.points) && runs.size() > 1) {
        const Points beforeSeam = runs.takeLast();
        runs.first() = beforeSeam + runs.first().mid(1);
    }
    return piecesOf(wall, runs);
}

void cutWalls(Fragment& fragment, const std::function<List<Wall>(const Wall&)>& cut)
{
    for (const List<Wall> walls = std::exchange(fragment.walls, {}); const Wall& wall : walls)
        fragment.walls += cut(wall);
}

void joinWalls(Fragment& fragment)
{
    const List<Wall> walls = std::exchange(fragment.walls, {});
    std::multimap<std::pair<double, double>, std::ptrdiff_t> ends;
    for (std::ptrdiff_t index = 0; index < walls.size(); ++index) {
        for (const Vec2 end : {walls[index].points.first(), walls[index].points.last()})
            ends.insert({{end.x, end.y}, index});
    }
    std::vector<bool> isUsed(walls.size());
    const auto extend = [&](Wall& chain) {
        const Vec2 end = chain.points.last();
        const std::pair place{end.x, end.y};
        for (auto next = ends.lower_bound(place); next != ends.end() && next->first == place;) {
            const Wall& other = walls[next->second];
            if (isUsed[next->second] || !areAlike(other, chain)) {
                next = isUsed[next->second] ? ends.erase(next) : std::next(next);
                continue;
            }
            isUsed[next->second] = true;
            if (other.points.first() == end)
                chain.points += other.points.mid(1);
            else
                std::reverse_copy(other.points.begin(), other.points.end() - 1, std::back_inserter(chain.points));
            return true;
        }
        return false;
    };
    for (std::ptrdiff_t index = 0; index < walls.size(); ++index) {
        if (isUsed[index])
            continue;
        isUsed[index] = true;
        Wall& chain = fragment.walls.append(walls[index]);
        for (int side = 0; side < 2; ++side) {
            while (extend(chain)) {
            }
            std::ranges::reverse(chain.points);
        }
    }
}

void removeVertex(Fragment& fragment, Vec2 place)
{
    for (Wall& wall : fragment.walls) {
        const bool opensLoop = isLoop(wall.points) && wall.points.first() == place;
        wall.points.removeAll(place);
        if (opensLoop && wall.points.size() > 2)
            wall.points.append(Vec2(wall.points.first()));
    }
    forEachObjectWith<Geometry::Polygon>(fragment, [&](auto& shape) { shape.points.removeAll(place); });
    removeCollapsedShapes(fragment);
}

void removeRepeatedPoints(Fragment& fragment)
{
    forEachObjectWith<Indexed::Yes>(fragment, [](auto& shape) {
        shape.points.resize(shape.points.size() - std::ssize(std::ranges::unique(shape.points)));
    });
    forEachObjectWith<Geometry::Polygon>(fragment, [](auto& shape) {
        if (shape.points.first() == shape.points.last())
            shape.points.takeLast();
    });
    removeCollapsedShapes(fragment);
}

} // namespace gloam
