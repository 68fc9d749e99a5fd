#include "core/authoring/checks/checks.h"
#include "core/base/translate.h"
#include "core/geometry/gaps.h"
#include "core/geometry/shapes/crossings.h"
#include "core/geometry/shapes/faces.h"

#include <ranges>
#include <set>
#include <tuple>

namespace gloam {
namespace {

constexpr double widestLeak = 3; // pixels; a wider opening is taken to be meant

bool comesFirst(Vec2 a, Vec2 b)
{
    return std::tie(a.x, a.y) < std::tie(b.x, b.y);
}

/// Whether two lists hold the same points in the same order or its reverse, from any start if they are closed.
bool isSameOutline(const Points& first, const Points& second, bool isClosed)
{
    const std::ptrdiff_t count = first.size();
    if (second.size() != count)
        return false;
    const auto matches = [&](std::ptrdiff_t start, std::ptrdiff_t step) {
        for (std::ptrdiff_t k = 0; k < count; ++k) {
            if (first[k] != second[(start + step * k + count) % count])
                return false;
        }
        return true;
    };
    const std::ptrdiff_t start = second.indexOf(first[0]);
    return matches(0, 1) || matches(count - 1, -1) ||
           (isClosed && start >= 0 && (matches(start, 1) || matches(start, -1)));
}

class WallCheck {
    GLOAM_TRANSLATION_CONTEXT(WallCheck)

public:
    WallCheck(const WallIndex& walls, const Progress& progress) : m_walls(walls), m_progress(progress) {}

    List<Problem> run(const Level& level)
    {
        checkLeaks();
        for (const Wall& wall : level.walls)
            checkLength(wall);
        checkCopies(level.walls, tr("A wall lies exactly on another."));
        checkCopies(level.polygons, tr("A polygon lies exactly on another."));
        for (const Polygon& polygon : level.polygons)
            checkOutline(*m_walls.shape(polygon.id));
        return m_problems;
    }

private:
    /// Which point of its wall `gap` starts from, if that is an end: for a thick wall, from the cap round it.
    std::optional<int> endAt(const Gap& gap) const
    {
        const Shape& wall = *m_walls.shape(gap.from);
        if (wall.kind == ShapeKind::Solid || (wall.isThick() && gap.to == gap.from))
            return {};
        for (const int end : {0, wall.edgeCount()}) {
            const Vec2 tip = wall.points[end];
            const Vec2 outward = tip - wall.points[end == 0 ? 1 : end - 1];
            const bool isOnCap =
                distance(tip, gap.span.a) <= wall.thickness / 2 + weldDistance && dot(gap.span.a - tip, outward) > 0;
            if (wall.isThick() ? isOnCap : gap.point == end)
                return end;
        }
        return {};
    }

    bool isLoose(const Shape& wall, int end) const
    {
        const Vec2 tip = wall.points[end];
        const double radius = wall.thickness / 2;
        if (!m_walls.arena().grown(-radius - weldDistance).contains(tip))
            return false;
        bool isJoined = wall.isThick() && std::ranges::count(wall.points, tip) > 1;
        m_walls.forEachFace(Box::around(tip, radius + weldDistance / 2), [&](const Edge& edge) {
            const bool isOwn = edge.shape == wall.id && (wall.isThick() || edge.index == std::max(0, end - 1));
            isJoined |= !isOwn && has(edge.blocks, Blocks::Light) && distance(edge, tip) <= radius + weldDistance;
        });
        return !isJoined;
    }

    /// Where `gap`'s wall should end in place of `tip`: at a corner of the other shape if one is near, or else straight
    /// across the gap.
    Vec2 closingPlace(const Gap& gap, Vec2 tip) const
    {
        const auto radiusOf = [&](ShapeId id) { return id != 0 ? m_walls.shape(id)->thickness / 2 : 0; };
        const double reach = widestLeak + radiusOf(gap.from) + radiusOf(gap.to);
        Vec2 place = gap.span.b;
        m_walls.forEachEdge(Box::around(tip, reach), [&](const Edge& edge) {
            for (const Vec2 corner : {edge.a, edge.b}) {
                if (edge.shape == gap.to && corner != tip && distance(corner, tip) <= reach)
                    place = corner;
            }
        });
        return place;
    }

    void checkLeaks()
    {
        std::vector<Gap> gaps = findGaps(m_walls.fixedPart(), Blocks::Light, widestLeak, m_progress);
        std::ranges::stable_sort(gaps, {}, &Gap::width);
        // Each end is moved once at most, and never once another has been sent to meet it.
        std::set<Vec2, decltype(&comesFirst)> spokenFor(comesFirst);
        for (const Gap& gap : gaps) {
            const std::optional<int> end = endAt(gap);
            if (gap.width() <= weldDistance / 2 || !end)
                continue;
            const Shape& wall = *m_walls.shape(gap.from);
            const Vec2 tip = wall.points[*end];
            if (spokenFor.contains(tip) || !isLoose(wall, *end) ||
                m_walls.solidAt(gap.span.box().centre(), Blocks::Light))
                continue;
            const Fix fix{tr("Close the gap"), Fix::Action::MovePoint, gap.from, closingPlace(gap, tip), *end};
            spokenFor.insert({tip, fix.to});
            m_problems.append({"wall-gap", Severity::Warning,
                               tr("A wall ends %L1 px short, and light leaks through.").arg(withDigits(gap.width(), 2)),
                               gap.span.box().centre(), gap.from, fix, gap.span});
        }
    }

    void checkLength(const Wall& wall)
    {
        const auto repeat = std::ranges::adjacent_find(wall.points);
        if (repeat == wall.points.end())
            return;
        const bool isDot = std::ranges::count(wall.points, *repeat) == wall.points.size();
        m_problems.append({"wall-zero-length", Severity::Warning,
                           isDot ? tr("A wall has no length.") : tr("A wall has the same point twice in a row."),
                           *repeat, wall.id,
                           isDot ? Fix{tr("Remove the wall"), Fix::Action::Remove, wall.id}
                                 : Fix{tr("Remove the repeat"), Fix::Action::DropRepeatedPoints, wall.id}});
    }

    template <class T> void checkCopies(const List<T>& objects, const std::string& message)
    {
        // Copies have the same box, so sorting by that brings them together.
        std::vector<std::pair<std::array<double, 4>, const T*>> sorted;
        for (const T& object : objects) {
            const Box box = Box::of(object.points);
            sorted.emplace_back(std::array{box.min.y, box.min.x, box.max.y, box.max.x}, &object);
        }
        std::ranges::sort(sorted);

        std::vector<const T*> originals;
        for (std::size_t k = 0; k < sorted.size() && !m_progress.isCancelled(); ++k) {
            if (k > 0 && sorted[k].first != sorted[k - 1].first)
                originals.clear();
            const T& object = *sorted[k].second;
            const auto isCopied = [&](const T* original) {
                if constexpr (std::is_same_v<T, Wall>) {
                    if (original->door != object.door || original->thickness() != object.thickness())
                        return false;
                }
                return original->blocks == object.blocks && original->hurts == object.hurts &&
                       original->when == object.when && original->motion == object.motion &&
                       isSameOutline(original->points, object.points, hasTrait<T, Geometry::Polygon>);
            };
            if (std::ranges::none_of(originals, isCopied))
                originals.push_back(&object);
            else
                m_problems.append({"duplicate", Severity::Warning, message, (object.points[0] + object.points[1]) / 2,
                                   object.id, Fix{tr("Remove the copy"), Fix::Action::Remove, object.id}});
        }
    }

    /// Reports where the first side to cross an earlier one does so.
    void checkOutline(const Shape& polygon)
    {
        const std::vector<Edge> sides = facesOf(polygon);
        const auto isSimpleUpTo = [&](int last) {
            return m_progress.isCancelled() || !hasCrossing({sides.begin(), sides.begin() + last + 1});
        };
        const int last = polygon.edgeCount() - 1;
        if (isSimpleUpTo(last))
            return;
        const auto indexes = std::views::iota(0, last + 1);
        const Edge& side = sides[*std::ranges::partition_point(indexes.begin(), indexes.end() - 1, isSimpleUpTo)];
        std::optional<Vec2> found;
        m_walls.forEachEdge(side.box(), [&](const Edge& other) {
            if (!found && other.shape == polygon.id && other.index < side.index)
                found = crossing(side, other);
        });
        m_problems.append(
            {"polygon-self-crossing", Severity::Warning, tr("A polygon crosses itself."), found, polygon.id});
    }

    const WallIndex& m_walls;
    const Progress& m_progress;
    List<Problem> m_problems;
};

} // namespace

List<Problem> checkWalls(const Level& level, const WallIndex& walls, const Progress& progress)
{
    return WallCheck(walls, progress).run(level);
}

} // namespace gloam
