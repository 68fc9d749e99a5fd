#include "core/authoring/exchange/picture/simplify.h"

#include "core/geometry/shapes/segment.h"

namespace gloam::tracing {
namespace {

class Simplifier {
public:
    Simplifier(const Raster& ink, double tolerance) : m_ink(ink), m_tolerance(tolerance) {}

    /// A slanted line is drawn as steps, and passes through the middles of their sides. Other corners are real.
    Points withoutSteps(const Points& contour) const
    {
        const std::ptrdiff_t count = contour.size();
        const auto corner = [&](std::ptrdiff_t index) { return contour[(index + 2 * count) % count]; };
        const auto side = [&](std::ptrdiff_t from) { return corner(from + 1) - corner(from); };
        const auto isStep = [&](std::ptrdiff_t from) {
            return m_tolerance > 0 && length(side(from)) == 1 && dot(side(from - 1), side(from + 1)) > 0;
        };
        const auto isOfStep = [&](std::ptrdiff_t index) {
            return (isStep(index - 1) || isStep(index)) && !isOnBorder(corner(index));
        };
        Points points;
        for (std::ptrdiff_t index = 0; index < count; ++index) {
            const Vec2 at = corner(index);
            const bool isReal = !isOfStep(index);
            if (isReal && isPinch(at))
                points += Points{at - normalized(side(index - 1)) / 4, at + normalized(side(index)) / 4};
            else if (isReal)
                points.append(at);
            if (!isReal || isOfStep(index + 1))
                points.append(at + side(index) / 2);
        }
        return points;
    }

    /// Douglas and Peucker's method, between points that must stay.
    Points straightened(Points ring) const
    {
        constexpr std::ptrdiff_t longestChain = 512; // the method is quadratic at worst
        const auto farthestFrom = [&](Vec2 place) {
            return std::ranges::max_element(ring, {}, [place](Vec2 point) { return distance(point, place); });
        };
        std::ranges::rotate(ring, farthestFrom(ring.first())); // which is a corner
        const std::ptrdiff_t opposite = farthestFrom(ring.first()) - ring.begin();
        ring.append(Vec2(ring.first()));
        const std::span<const Vec2> points(ring.begin(), ring.end());
        Points kept;
        std::ptrdiff_t first = 0;
        for (std::ptrdiff_t last = 1; last < ring.size(); ++last) {
            if (last == opposite || last == ring.size() - 1 || last - first == longestChain ||
                isOnBorder(points[last])) {
                addStraightened(points.subspan(first, last - first + 1), kept);
                first = last;
            }
        }
        return kept.size() >= 3 ? kept : ring.mid(0, ring.size() - 1);
    }

private:
    bool isOnBorder(Vec2 point) const
    {
        return point.x == 0 || point.y == 0 || point.x == m_ink.width() || point.y == m_ink.height();
    }

    bool isInk(Vec2 point) const
    {
        const int x = int(std::floor(point.x));
        const int y = int(std::floor(point.y));
        return m_ink.contains(x, y) && m_ink.at(x, y) != 0;
    }

    /// Where two pixels of ink touch only at their corners.
    bool isPinch(Vec2 corner) const
    {
        return isInk(corner) == isInk(corner - Vec2{1, 1}) && isInk(corner - Vec2{1, 0}) == isInk(corner - Vec2{0, 1});
    }

    /// Whether what lies between `point` and `chord` goes on well past it, so that there is room for the other side
    /// to be cut as much.
    bool canCut(const Segment& chord, Vec2 point) const
    {
        constexpr double harmless = 0.3;
        const Vec2 cut = nearestOn(chord, point) - point;
        const double depth = length(cut);
        const bool cutsInk = cross(chord.b - chord.a, cut) > 0;
        const int halfPixels = depth > harmless ? int(std::ceil(2 * 2.5 * depth)) : 0;
        for (int step = 1; step <= halfPixels; ++step) {
            if (isInk(point + cut * ((step + 0.1) / 2 / depth)) != cutsInk)
                return false;
        }
        return true;
    }

    /// Adds all but the last point.
    void addStraightened(std::span<const Vec2> chain, Points& kept) const
    {
        const Segment chord{chain.front(), chain.back()};
        const std::span<const Vec2> inner = chain.subspan(1, chain.size() - 2);
        const auto farthest = std::ranges::max_element(inner, {}, [&](Vec2 point) { return distance(chord, point); });
        if (inner.empty() || (distance(chord, *farthest) <= m_tolerance &&
                              std::ranges::all_of(inner, [&](Vec2 point) { return canCut(chord, point); }))) {
            kept.append(chord.a);
            return;
        }
        const std::size_t split = 1 + (farthest - inner.begin());
        addStraightened(chain.first(split + 1), kept);
        addStraightened(chain.subspan(split), kept);
    }

    const Raster& m_ink;
    double m_tolerance;
};

} // namespace

Points simplified(const Points& contour, const Raster& ink, double tolerance)
{
    const Simplifier simplifier(ink, tolerance);
    const Points ring = simplifier.withoutSteps(contour);
    return tolerance > 0 ? simplifier.straightened(ring) : ring;
}

} // namespace gloam::tracing
