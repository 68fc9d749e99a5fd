#include "core/authoring/edit/transform.h"

#include "core/authoring/qt/conversions.h"
#include "core/base/angles.h"
#include "core/level/objects.h"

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

double turnedDirection(double degrees, const QTransform& transform)
{
    const Vec2 turned = fromQt(transform.map(toQt(heading(degrees))) - transform.map(QPointF()));
    return std::round(angleOf(turned) * 1000) / 1000;
}

QTransform about(Vec2 centre, Vec2 xAxis, Vec2 yAxis)
{
    return translation(-centre) * QTransform(xAxis.x, xAxis.y, yAxis.x, yAxis.y, centre.x, centre.y);
}

} // namespace

Box extentOf(const Fragment& fragment)
{
    Box extent;
    forEachObject(fragment, [&](const auto& object) { extent = extent.united(extentOf(object)); });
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

void transformObject(Record object, const QTransform& transform)
{
    const double growth = std::sqrt(std::abs(transform.determinant()));
    for (const Field& field : object.schema->fields) {
        if (field.type == FieldType::Point || field.type == FieldType::Points || field.type == FieldType::Region)
            field.set(object, transformedPlaces(field.get(object), transform));
        else if (field.role == Role::Heading && transform.isScaling())
            field.set(object, turnedDirection(std::get<double>(field.get(object)), transform));
        else if (field.role == Role::Reach && !qFuzzyCompare(growth, 1))
            field.set(object, std::ceil(std::get<double>(field.get(object)) * growth));
    }
}

void transformObjects(Fragment& fragment, const QTransform& transform)
{
    forEachObject(fragment, [&](auto& object) { transformObject(Record::of(object), transform); });
}

void alignObjects(Fragment& fragment, Vec2 axis, double fraction)
{
    const auto lineOf = [&](const Box& box) { return dot(lerp(box.min, box.max, fraction), axis); };
    const double line = lineOf(extentOf(std::as_const(fragment)));
    forEachObject(fragment, [&](auto& object) {
        transformObject(Record::of(object), translation(axis * (line - lineOf(extentOf(object)))));
    });
}

void distributeObjects(Fragment& fragment, Vec2 axis)
{
    const Box room = extentOf(std::as_const(fragment));
    std::vector<std::pair<Box, Record>> objects;
    double slack = dot(room.size(), axis);
    forEachObject(fragment, [&](auto& object) {
        slack -= dot(objects.emplace_back(extentOf(object), Record::of(object)).first.size(), axis);
    });
    if (objects.size() < 3)
        return;
    std::ranges::stable_sort(objects, {}, [&](const auto& object) { return dot(object.first.centre(), axis); });
    double next = dot(room.min, axis);
    for (const auto& [extent, record] : objects) {
        transformObject(record, translation(roundedTo(axis * (next - dot(extent.min, axis)), 1e3)));
        next += dot(extent.size(), axis) + slack / double(objects.size() - 1);
    }
}

void repeatObjects(Fragment& fragment, const List<QTransform>& placements)
{
    const Fragment originals = fragment;
    for (const QTransform& placement : placements) {
        forEachObject(originals, [&](auto copy) {
            copy.id = noId;
            transformObject(Record::of(copy), placement);
            addObject(fragment, std::move(copy));
        });
    }
}

} // namespace gloam
