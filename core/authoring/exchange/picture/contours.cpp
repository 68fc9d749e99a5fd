#include "core/authoring/exchange/picture/contours.h"

#include "core/authoring/exchange/common/cell_mask.h"
#include "core/authoring/exchange/common/solids.h"
#include "core/base/limits.h"
#include "core/geometry/shapes/segment.h"

namespace gloam::tracing {
namespace {

double perimeterOf(const Points& contour)
{
    double perimeter = 0;
    Vec2 from = contour.last();
    for (const Vec2 to : contour)
        perimeter += distance(std::exchange(from, to), to);
    return perimeter;
}

/// Each upright side flips the pixels to its right, so those inside are flipped an odd number of times.
void flipInside(const Points& contour, Raster& ink)
{
    const int right = int(Box::of(contour).max.x);
    Vec2 from = contour.last();
    for (const Vec2 to : contour) {
        for (int y = int(std::min(from.y, to.y)); y < int(std::max(from.y, to.y)); ++y) {
            for (int x = int(to.x); x < right; ++x)
                ink.at(x, y) ^= 1;
        }
        from = to;
    }
}

} // namespace

List<Points> contoursOf(const Raster& ink)
{
    // A ring parts cells that touch only at a corner, so it is the paper that is traced, with a margin round it.
    CellMask paper({ink.width() + 2, ink.height() + 2});
    for (int y = -1; y <= ink.height(); ++y) {
        for (int x = -1; x <= ink.width(); ++x) {
            if (!ink.contains(x, y) || ink.at(x, y) == 0)
                paper.fill(x + 1, y + 1);
        }
    }
    constexpr int cornersToASegment = 8; // most are steps and specks, which will go
    List<Points> contours = ringsAround(paper, cornersToASegment * limits::segments).mid(1);
    for (Points& contour : contours) {
        std::ranges::reverse(contour);
        for (Vec2& corner : contour)
            corner -= {1, 1};
    }
    return contours;
}

MeanWidths meanWidthsOf(const List<Points>& contours, Size picture)
{
    double longest = 0;
    for (const Points& contour : contours)
        longest = std::max(longest, perimeterOf(contour));
    const double shortestCounted = std::min(32.0, longest);
    double area = 0;
    double perimeter = 0;
    for (const Points& contour : contours) {
        if (const double own = perimeterOf(contour); own >= shortestCounted) {
            area += doubleAreaOf(contour) / 2;
            perimeter += own;
        }
    }
    return {2 * area / perimeter, 2 * (double(picture.area()) - area) / perimeter};
}

std::ptrdiff_t removeSpecks(List<Points>& contours, Raster& ink, double side)
{
    const std::ptrdiff_t before = contours.size();
    List<Points> kept;
    for (const Points& contour : std::as_const(contours)) {
        if (areaOf(contour) < side * side)
            flipInside(contour, ink);
        else
            kept.append(contour);
    }
    contours = kept;
    return before - kept.size();
}

} // namespace gloam::tracing
