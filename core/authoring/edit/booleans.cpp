#include "core/authoring/edit/booleans.h"

#include "core/authoring/edit/transform.h"
#include "core/authoring/edit/wall_edits.h"
#include "core/base/assertion.h"
#include "core/base/error.h"
#include "core/base/translate.h"
#include "core/level/objects.h"

#include <polyclipping/clipper.hpp>

#include <algorithm>
#include <cmath>
#include <map>

namespace gloam {
namespace {

namespace clipper = ClipperLib;

/// Clipper works in whole numbers. This is fine enough for a crossing to weld to both of its edges.
constexpr double clipperUnitsPerPixel = 1e4;

/// What `outline` winds round, as rings that do not cross, with holes wound the other way.
clipper::Paths areaInside(const Points& outline)
{
    clipper::Path path;
    for (const Vec2 point : outline)
        path.emplace_back(std::llround(point.x * clipperUnitsPerPixel), std::llround(point.y * clipperUnitsPerPixel));
    clipper::Paths rings;
    clipper::SimplifyPolygon(path, rings, clipper::pftNonZero);
    return rings;
}

Points ringOf(const clipper::PolyNode& node)
{
    Points ring;
    for (const clipper::IntPoint& point : node.Contour)
        ring.append(Vec2{double(point.X), double(point.Y)} / clipperUnitsPerPixel);
    return ring;
}

void clipAreas(const clipper::Paths& subject, const clipper::Paths& others, clipper::ClipType type,
               clipper::PolyTree& result)
{
    clipper::Clipper engine;
    engine.AddPaths(subject, clipper::ptSubject, true);
    engine.AddPaths(others, clipper::ptClip, true);
    engine.Execute(type, result, clipper::pftNonZero);
}

void combineAreas(const std::map<Id, Points>& outlines, BooleanOperation operation, clipper::PolyTree& result)
{
    clipper::Paths first = areaInside(outlines.begin()->second);
    clipper::Paths others;
    for (auto next = std::next(outlines.begin()); next != outlines.end(); ++next) {
        const clipper::Paths area = areaInside(next->second);
        if (operation == BooleanOperation::Intersect) {
            clipAreas(first, area, clipper::ctIntersection, result);
            clipper::PolyTreeToPaths(result, first);
        } else {
            others.insert(others.end(), area.begin(), area.end());
        }
    }
    if (operation != BooleanOperation::Intersect)
        clipAreas(first, others, operation == BooleanOperation::Unite ? clipper::ctUnion : clipper::ctDifference,
                  result);
}

/// Splices `hole`, which starts at its rightmost point, into `outline` by a seam that runs right from there.
void spliceHole(Points& outline, const Points& hole)
{
    constexpr double rounding = 1 / clipperUnitsPerPixel;
    const Vec2 start = hole.first();
    Vec2 end{Box::far, start.y};
    std::ptrdiff_t met = -1;
    for (std::ptrdiff_t index = 0; index < outline.size(); ++index) {
        const Vec2 a = outline[index];
        const Vec2 b = outline[(index + 1) % outline.size()];
        if (a.y == b.y || start.y < std::min(a.y, b.y) || start.y > std::max(a.y, b.y))
            continue;
        const double x = roundedTo(lerp(a, b, (start.y - a.y) / (b.y - a.y)), clipperUnitsPerPixel).x;
        if (x >= start.x - 2 * rounding && x < end.x) {
            end.x = x;
            met = index;
        }
    }
    GLOAM_ASSERT(met >= 0);
    outline = outline.mid(0, met + 1) + Points{end} + hole + Points{start, end} + outline.mid(met + 1);
}

/// One outline for a piece and its holes, by the bridges of ear clipping. The holes are taken from right to left, so
/// the first thing that a seam meets is part of the outline already, and the seam lies wholly in the solid. It is
/// walked both ways, so it changes no winding number.
Points outlineWithHoles(const clipper::PolyNode& piece)
{
    List<Points> holes;
    for (const clipper::PolyNode* child : piece.Childs) {
        Points& hole = holes.append(ringOf(*child));
        std::ranges::rotate(hole, std::ranges::max_element(hole, {}, &Vec2::x));
    }
    std::ranges::stable_sort(holes, std::greater(), [](const Points& hole) { return hole.first().x; });
    Points outline = ringOf(piece);
    for (const Points& hole : std::as_const(holes))
        spliceHole(outline, hole);
    return outline;
}

template <class T> void addPiecesLike(T model, const clipper::PolyTree& result, Fragment& pieces)
{
    pinPivot(model);
    for (const clipper::PolyNode* node = result.GetFirst(); node; node = node->GetNext()) {
        if constexpr (hasTrait<T, Geometry::Polyline>)
            model.points = ringOf(*node) + ringOf(*node).mid(0, 1);
        else if (node->IsHole())
            continue;
        else
            model.points = outlineWithHoles(*node);
        addObject(pieces, model);
        model.id = noId;
    }
}

/// `shape` with only what bears on play, apart from its outline.
template <class T> T behaviourOf(T shape)
{
    pinPivot(shape);
    static_cast<Object&>(shape) = {.when = shape.when,
                                   .motion = shape.motion->isMoving() ? shape.motion.read() : Motion()};
    shape.points = {};
    if constexpr (requires { shape.color; })
        shape.color = T().color;
    if constexpr (requires { shape.width; })
        shape.width = shape.solid ? shape.width : T().width;
    return shape;
}

/// The label of a field in which two behaviours differ; or nothing if they are the same.
template <class T> std::optional<std::string> differenceOf(const T& a, const T& b)
{
    if (a == b)
        return {};
    const auto differs = [&](const Field& field) {
        if constexpr (requires { a.door; }) {
            if (field.children)
                return a.door != b.door;
        }
        return !field.children && field.get(ConstRecord::of(a)) != field.get(ConstRecord::of(b));
    };
    const auto field = std::ranges::find_if(T::schema().fields, differs);
    GLOAM_ASSERT(field != T::schema().fields.end());
    return fieldText(field->label);
}

template <class T> void checkOnlyBlocks(const T& behaviour)
{
    T plain;
    if constexpr (requires { plain.blocks; })
        plain.blocks = behaviour.blocks;
    if constexpr (requires { plain.solid; }) {
        plain.solid = behaviour.solid;
        plain.width = behaviour.width;
    }
    if (const std::optional<std::string> lost = differenceOf(behaviour, plain))
        throw Error(
            translate("Booleans", "A shape that would be subtracted has “%1” set, which would be lost.").arg(*lost));
}

/// Throws if the result, which is like `first`, would not do what `other` does.
template <class First, class Other>
void checkNothingLost(const First& first, const Other& other, BooleanOperation operation)
{
    std::optional<std::string> difference;
    if constexpr (std::is_same_v<First, Other>) {
        difference = differenceOf(behaviourOf(first), behaviourOf(other));
        if (!difference)
            return;
    }
    if (operation == BooleanOperation::Subtract)
        return checkOnlyBlocks(behaviourOf(other));
    if (!difference)
        throw Error(translate("Booleans", "Polygons, zones and walls play differently. Select shapes of one kind."));
    throw Error(
        translate("Booleans", "These shapes differ in “%1”, and the result could keep only one. Make them alike first.")
            .arg(*difference));
}

} // namespace

void combineShapes(Fragment& fragment, BooleanOperation operation)
{
    std::map<Id, Points> outlines;
    forEachObjectWith<Indexed::Yes>(std::as_const(fragment), [&]<class T>(const T& shape) {
        if (hasTrait<T, Geometry::Polygon> || isLoop(shape.points))
            outlines[shape.id] = shape.points;
    });
    if (outlines.size() < 2)
        throw Error(translate("Booleans", "Select at least two polygons, zones or closed walls."));

    clipper::PolyTree result;
    combineAreas(outlines, operation, result);
    if (result.Total() == 0)
        throw Error(operation == BooleanOperation::Subtract
                        ? translate("Booleans", "Nothing would be left of the shape that was drawn first.")
                        : translate("Booleans", "These shapes have no area in common."));

    Fragment pieces;
    forEachObjectWith<Indexed::Yes>(std::as_const(fragment), [&](const auto& shape) {
        if (shape.id != outlines.begin()->first)
            return;
        forEachObjectWith<Indexed::Yes>(std::as_const(fragment), [&](const auto& other) {
            if (outlines.contains(other.id))
                checkNothingLost(shape, other, operation);
        });
        addPiecesLike(shape, result, pieces);
    });
    removeRepeatedPoints(pieces);
    forEachObjectList(fragment, [&]<class T>(List<T>& list) {
        list.removeIf([&](const Object& object) { return outlines.contains(object.id); });
        list += listOf<T>(pieces);
    });
}

} // namespace gloam
