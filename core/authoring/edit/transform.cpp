#include "core/authoring/edit/transform.h"

#include "core/authoring/qt/conversions.h"
#include "core/base/angles.h"
#include "core/geometry/shapes/segment.h"
#include "core/level/objects.h"
#include "core/level/wiring.h"

namespace gloam {
namespace {

Value transformedPlaces(Value value, const QTransform& transform)
{
    if (auto* place = std::get_if<Vec2>(&value)) {
        *place = transformed(*place, transform);
    } else if (auto* places = std::get_if<Points>(&value)) {
        for (Vec2& each : *places)
            each = transformed(each, transform);
    } else if (auto* box = std::get_if<Box>(&value); box && !box->isEmpty()) {
        // A region cannot tilt, so it keeps its shape unless the transform leaves it upright.
        const Box mapped = Box::between(transformed(box->min, transform), transformed(box->max, transform));
        const bool isUpright = transform.m11() == 0 || transform.m12() == 0;
        *box = isUpright ? mapped : Box{mapped.centre() - box->size() / 2, mapped.centre() + box->size() / 2};
    }
    return value;
}

Vec2 turnedVector(Vec2 vector, const QTransform& transform)
{
    return normalized(fromQt(transform.map(toQt(vector)) - transform.map(QPointF()))) * length(vector);
}

double turnedDirection(double degrees, const QTransform& transform)
{
    return std::round(angleOf(turnedVector(heading(degrees), transform)) * 1000) / 1000 + 0.0;
}

/// A shear is lost: what was square to the heading stays so.
Vec2 transformedScale(Vec2 scale, double degrees, const QTransform& transform)
{
    const Vec2 along = heading(degrees);
    const double stretch = length(fromQt(transform.map(toQt(along)) - transform.map(QPointF())));
    return stretch == 0 ? Vec2{} : roundedTo({scale.x * stretch, scale.y * transform.determinant() / stretch}, 1e6);
}

/// Whether a mirror would leave the object turned about and upside down, which is said more plainly by a negative
/// width.
bool isMirroredEndToEnd(ConstRecord object, const QTransform& transform)
{
    const Vec2 along = heading(valueOf<double>(object, Role::Heading).value_or(0));
    return transform.determinant() < 0 && valueOf<Vec2>(object, Role::Scale) &&
           dot(turnedVector(along, transform), along) < 0;
}

bool isDestinationIn(const Field& field, ConstRecord object, const Box& box)
{
    return field.role == Role::Destination && !field.hasDefault(object) &&
           box.contains(std::get<Vec2>(field.get(object)));
}

/// Nothing if the transform leaves that field alone.
std::optional<Value> transformedValue(const Field& field, ConstRecord object, const QTransform& transform)
{
    const bool holdsPlaces =
        field.type == FieldType::Point || field.type == FieldType::Points || field.type == FieldType::Region;
    if (holdsPlaces && field.role != Role::Destination && (field.isRequired || !field.hasDefault(object)))
        return transformedPlaces(field.get(object), transform);
    if (!transform.isScaling())
        return {};
    const double growth = std::sqrt(std::abs(transform.determinant()));
    if (field.role == Role::Heading) {
        const double degrees = std::get<double>(field.get(object));
        return turnedDirection(isMirroredEndToEnd(object, transform) ? degrees + 180 : degrees, transform);
    }
    if (field.role == Role::Scale) {
        const double degrees = valueOf<double>(object, Role::Heading).value_or(0);
        const Vec2 scale = transformedScale(std::get<Vec2>(field.get(object)), degrees, transform);
        return nearestIn(Box::around({}, field.high), isMirroredEndToEnd(object, transform) ? -scale : scale);
    }
    if (field.role == Role::Reach && !qFuzzyCompare(growth, 1))
        return std::ceil(std::get<double>(field.get(object)) * growth);
    if (field.role == Role::Spin && transform.determinant() < 0 && !field.hasDefault(object))
        return -std::get<double>(field.get(object));
    if (field.role == Role::Flow && !field.hasDefault(object)) {
        const Vec2 turned = turnedVector(std::get<Vec2>(field.get(object)), transform);
        return nearestIn(Box::around({}, field.high), roundedTo(turned, 1e3));
    }
    return {};
}

/// The field for the pivot of an object that moves about the centre of its box; or else null.
const Field* unstatedPivotOf(ConstRecord object)
{
    const auto pivot = std::ranges::find(object.schema->fields, Role::Pivot, &Field::role);
    return pivot != object.schema->fields.end() && pivot->applies(object) && pivot->hasDefault(object) ? &*pivot
                                                                                                       : nullptr;
}

QTransform about(Vec2 centre, Vec2 xAxis, Vec2 yAxis)
{
    return translation(-centre) * QTransform(xAxis.x, xAxis.y, yAxis.x, yAxis.y, centre.x, centre.y);
}

} // namespace

Box extentOf(const Fragment& fragment)
{
    Box extent;
    forEachObject(fragment, [&](const auto& object) { extent = extent.united(extentOf(object, fragment.sprites)); });
    return extent;
}

Vec2 roundedTo(Vec2 place, double parts)
{
    // Adding zero turns -0 into 0.
    return Vec2{std::round(place.x * parts), std::round(place.y * parts)} / parts + Vec2{};
}

QTransform translation(Vec2 by)
{
    return QTransform::fromTranslate(by.x, by.y);
}

QTransform rotationAbout(Vec2 centre, double degrees)
{
    return about(centre, heading(degrees), perpendicular(heading(degrees)));
}

QTransform scalingAbout(Vec2 centre, Vec2 factors)
{
    return about(centre, {factors.x, 0}, {0, factors.y});
}

Vec2 transformed(Vec2 place, const QTransform& transform)
{
    // A move keeps every digit that matters, so that a vertex lands on the one that it snapped to.
    return transform.isIdentity() ? place
                                  : roundedTo(fromQt(transform.map(toQt(place))), transform.isScaling() ? 1e3 : 1e9);
}

void transformObject(Record object, const QTransform& transform, const Box& moved)
{
    const Field* pivot = transform.isRotating() ? unstatedPivotOf(object) : nullptr;
    const auto pivotInForce = [&] { return std::get<Vec2>(pivot->fallback(object, {}).value); };
    const Vec2 carriedPivot = pivot ? transformed(pivotInForce(), transform) : Vec2{};
    for (const Field& field : object.schema->fields) {
        if (std::optional<Value> value = transformedValue(field, object, transform))
            field.set(object, std::move(*value));
        else if (isDestinationIn(field, object, moved))
            field.set(object, transformedPlaces(field.get(object), transform));
    }
    // The centre of a turned shape's box is not the turned centre of its box.
    if (pivot && distance(pivotInForce(), carriedPivot) > 0.01)
        pivot->set(object, carriedPivot);
}

void transformObjects(Fragment& fragment, const QTransform& transform, std::optional<Box> moved)
{
    const Box box = moved ? *moved : extentOf(std::as_const(fragment));
    forEachObject(fragment, [&](auto& object) { transformObject(Record::of(object), transform, box); });
}

void alignObjects(Fragment& fragment, Vec2 axis, double fraction)
{
    const auto lineOf = [&](const Box& box) { return dot(lerp(box.min, box.max, fraction), axis); };
    const double line = lineOf(extentOf(std::as_const(fragment)));
    forEachObject(fragment, [&](auto& object) {
        const Box extent = extentOf(object, fragment.sprites);
        transformObject(Record::of(object), translation(axis * (line - lineOf(extent))), extent);
    });
}

void distributeObjects(Fragment& fragment, Vec2 axis)
{
    const Box room = extentOf(std::as_const(fragment));
    std::vector<std::pair<Box, Record>> objects;
    double slack = dot(room.size(), axis);
    forEachObject(fragment, [&](auto& object) {
        slack -= dot(objects.emplace_back(extentOf(object, fragment.sprites), Record::of(object)).first.size(), axis);
    });
    if (objects.size() < 3)
        return;
    std::ranges::stable_sort(objects, {}, [&](const auto& object) { return dot(object.first.centre(), axis); });
    double next = dot(room.min, axis);
    for (const auto& [extent, record] : objects) {
        transformObject(record, translation(roundedTo(axis * (next - dot(extent.min, axis)), 1e3)), extent);
        next += dot(extent.size(), axis) + slack / double(objects.size() - 1);
    }
}

void repeatObjects(Fragment& fragment, const List<QTransform>& placements, const Fragment& level)
{
    Fragment originals = fragment;
    originals.enemies = {}; // the copies share these, and so the signals that guards set and scripts read
    originals.patterns = {};
    List<Fragment> repeats = copiesWithOwnSignals(originals, level, placements.size());
    for (std::ptrdiff_t index = 0; index < placements.size(); ++index) {
        Fragment copies = std::move(repeats[index]);
        transformObjects(copies, placements[index]);
        forEachObject(copies, [&](auto& copy) {
            copy.id = noId;
            addObject(fragment, copy);
        });
    }
}

} // namespace gloam
