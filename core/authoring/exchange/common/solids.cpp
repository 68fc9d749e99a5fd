#include "core/authoring/exchange/common/solids.h"

#include "core/base/error.h"

#include <polyclipping/clipper.hpp>

#include <span>

namespace gloam {
namespace {

namespace clipper = ClipperLib;

constexpr double solidUnitsPerPixel = 1e4; // Clipper works in whole numbers

clipper::Paths pathsOf(std::span<const Points> rings)
{
    const auto whole = [](double pixels) {
        return std::llround(std::clamp(pixels, -limits::coordinate, limits::coordinate) * solidUnitsPerPixel);
    };
    clipper::Paths paths;
    for (const Points& ring : rings) {
        clipper::Path& path = paths.emplace_back();
        for (const Vec2 point : ring)
            path.emplace_back(whole(point.x), whole(point.y));
    }
    return paths;
}

Points pointsOf(const clipper::Path& path)
{
    Points points;
    for (const clipper::IntPoint& point : path)
        points.append(Vec2{double(point.X), double(point.Y)} / solidUnitsPerPixel);
    return points;
}

/// The height of a level line through the middle one of the holes, or none if all are too flat to be cut.
std::optional<clipper::cInt> cutThrough(const clipper::PolyNodes& holes)
{
    std::vector<clipper::cInt> middles;
    for (const clipper::PolyNode* hole : holes) {
        const auto [top, bottom] = std::ranges::minmax(hole->Contour, {}, &clipper::IntPoint::Y);
        if (bottom.Y - top.Y > 4)
            middles.push_back((top.Y + bottom.Y) / 2);
    }
    if (middles.empty())
        return {};
    std::ranges::sort(middles);
    return middles[middles.size() / 2];
}

/// Adds the part of `area` between two heights. A piece with holes is cut in two through one, until none is left.
void addSolidsBetween(const clipper::Paths& area, clipper::cInt top, clipper::cInt bottom, List<Points>& solids)
{
    clipper::Clipper engine;
    if (!engine.AddPaths(area, clipper::ptSubject, true))
        return;
    const clipper::IntRect box = engine.GetBounds();
    top = std::max(top, box.top - 1);
    bottom = std::min(bottom, box.bottom + 1);
    engine.AddPath({{box.left - 1, top}, {box.right + 1, top}, {box.right + 1, bottom}, {box.left - 1, bottom}},
                   clipper::ptClip, true);
    clipper::PolyTree tree;
    engine.Execute(clipper::ctIntersection, tree, clipper::pftNonZero);
    for (const clipper::PolyNode* piece = tree.GetFirst(); piece; piece = piece->GetNext()) {
        if (piece->IsHole())
            continue;
        const std::optional<clipper::cInt> cut = cutThrough(piece->Childs);
        if (!cut) {
            solids.append(pointsOf(piece->Contour));
            continue;
        }
        clipper::Paths rings{piece->Contour};
        for (const clipper::PolyNode* hole : piece->Childs)
            rings.push_back(hole->Contour);
        addSolidsBetween(rings, top, *cut, solids);
        addSolidsBetween(rings, *cut, bottom, solids);
    }
}

void addSolidsWithin(std::span<const Points> rings, List<Points>& solids)
{
    // Clipper can leave shapes that only abut apart, and a second pass joins them.
    clipper::Clipper engine;
    engine.AddPaths(pathsOf(rings), clipper::ptSubject, true);
    clipper::Paths area;
    engine.Execute(clipper::ctUnion, area, clipper::pftNonZero);
    using Range = std::numeric_limits<clipper::cInt>;
    addSolidsBetween(area, Range::min(), Range::max(), solids);
}

/// Whether so many of their edges could cross that merging might take minutes.
bool areTangled(std::span<const Points> outlines)
{
    constexpr std::ptrdiff_t mostPairsPerEdge = 500;
    std::vector<Box> boxes;
    std::ptrdiff_t slack = 0;
    for (const Points& outline : outlines) {
        boxes.push_back(Box::of(outline));
        slack += mostPairsPerEdge * outline.size();
        for (std::size_t other = 0; other < boxes.size(); ++other)
            slack -= boxes[other].touches(boxes.back()) ? outline.size() * outlines[other].size() : 0;
    }
    return slack < 0;
}

/// Clipper's time grows with the square of the shapes that it joins, so many are halved as in a k-d tree.
void addMergedSolids(std::span<Points> outlines, List<Points>& solids)
{
    constexpr std::size_t mostAtOnce = 1024;
    if (outlines.size() == 1) {
        solids.append(outlines.front());
        return;
    }
    if (outlines.size() <= mostAtOnce && !areTangled(outlines))
        return addSolidsWithin(outlines, solids);
    Box box;
    for (const Points& outline : outlines)
        box = box.united({outline.first(), outline.first()});
    const Vec2 axis = box.size().x > box.size().y ? Vec2{1, 0} : Vec2{0, 1};
    std::ranges::stable_sort(outlines, {}, [axis](const Points& outline) { return dot(outline.first(), axis); });
    addMergedSolids(outlines.first(outlines.size() / 2), solids);
    addMergedSolids(outlines.subspan(outlines.size() / 2), solids);
}

} // namespace

void requireFewEnoughCorners(std::ptrdiff_t count, int most)
{
    if (count > most)
        throw Error(translate("Maps", "the solid areas make more segments than the limit of %1").arg(limits::segments));
}

double doubleAreaOf(const Points& ring)
{
    double area = 0;
    for (std::ptrdiff_t index = 2; index < ring.size(); ++index)
        area += cross(ring[index - 1] - ring.first(), ring[index] - ring.first());
    return area;
}

List<Points> solidsWithin(const List<Points>& rings)
{
    List<Points> solids;
    addSolidsWithin(rings, solids);
    return solids;
}

List<Points> mergedSolids(List<Points> outlines)
{
    outlines.removeIf([](const Points& outline) { return outline.size() < 3; });
    for (Points& outline : outlines) {
        if (doubleAreaOf(outline) < 0)
            std::ranges::reverse(outline);
    }
    List<Points> solids;
    addMergedSolids(outlines, solids);
    return solids;
}

} // namespace gloam
