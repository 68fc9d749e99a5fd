#include "core/authoring/exchange/tiled/tiled_places.h"

#include "core/authoring/exchange/common/tidied.h"
#include "core/authoring/exchange/tiled/tiled_geometry.h"
#include "core/authoring/exchange/tiled/tiled_properties.h"
#include "core/authoring/qt/conversions.h"
#include "core/base/number_text.h"
#include "core/files/field_json.h"

namespace gloam {
namespace {

bool survivesTmx(Vec2 point)
{
    const auto survives = [](double number) {
        return (number == std::floor(number) && std::abs(number) < 1e6) ||
               parseNumber(roundedText(number, 6)) == number;
    };
    return survives(point.x) && survives(point.y);
}

/// The most that rounding to six digits changes a number by.
double tmxSlack(double number)
{
    return number == 0 ? 0 : 0.5001 * std::pow(10.0, std::floor(std::log10(std::abs(number))) - 5);
}

bool mayRoundTo(Vec2 exact, Vec2 read)
{
    return std::abs(exact.x - read.x) <= tmxSlack(read.x) && std::abs(exact.y - read.y) <= tmxSlack(read.y);
}

bool hasOtherPlaces(ConstRecord object)
{
    return std::ranges::any_of(object.schema->fields, [&](const Field& field) {
        const bool holdsPlaces =
            field.type == FieldType::Point || field.type == FieldType::Points || field.type == FieldType::Region;
        return holdsPlaces && !hasPlaceInTiled(field, object) && !field.hasDefault(object);
    });
}

/// A mark is a list of points in a string. One that was spoilt in Tiled has none.
Points pointsOfMark(const std::optional<std::string>& mark)
{
    static const Field list{.type = FieldType::Points};
    try {
        return mark ? std::get<Points>(readValue(list, JsonDocument(JsonDocument(*mark).root().text()).root()))
                    : Points();
    } catch (const Error&) {
        return {};
    }
}

/// Points may have been added, removed or moved meanwhile.
void restoreDigits(Points& points, const Points& exact)
{
    constexpr std::ptrdiff_t farthestShift = 64;
    std::ptrdiff_t next = 0;
    for (Vec2& point : points) {
        const Vec2* const end = exact.begin() + std::min(exact.size(), next + farthestShift);
        const Vec2* const found =
            std::find_if(exact.begin() + next, end, [&](Vec2 candidate) { return mayRoundTo(candidate, point); });
        if (found != end) {
            point = *found;
            next = found - exact.begin() + 1;
        }
    }
}

} // namespace

/// Points count from the first, unless they would lose digits by it. They then count from the origin, so that walls
/// which share a corner all round it alike.
TiledPlaces::TiledPlaces(ConstRecord object) : points(valueOf<Points>(object, Role::Outline).value_or(Points()))
{
    at = points.isEmpty() ? valueOf<Vec2>(object, Role::Place).value_or(Vec2{}) : std::as_const(points).first();
    const bool isExact = std::ranges::all_of(std::as_const(points), [this](Vec2 point) {
        return survivesTmx(point) && survivesTmx(tidied(point - at)) && tidySum(at, tidied(point - at)) == point;
    });
    if (!isExact) {
        at = {};
        return;
    }
    for (Vec2& point : points)
        point = tidied(point - at);
}

void TiledPlaces::writeMarks(ConstRecord object, JsonWriter& json) const
{
    if (!survivesTmx(at) || hasOtherPlaces(object))
        writeAsTiledText(tiledMarks::place, JsonWriter().value(Points{at}).text(), json);
    if (!std::ranges::all_of(points, survivesTmx))
        writeAsTiledText(tiledMarks::points, JsonWriter().value(points).text(), json);
}

std::optional<Vec2> restorePlaces(TiledObject& source)
{
    if (const Points exact = pointsOfMark(takeProperty(source.properties, tiledMarks::points)); !exact.isEmpty())
        restoreDigits(source.points, exact);
    const Points exported = pointsOfMark(takeProperty(source.properties, tiledMarks::place));
    if (exported.isEmpty())
        return {};
    if (mayRoundTo(exported.first(), source.at))
        source.at = exported.first();
    return exported.first();
}

void carryPlaces(Record object, Vec2 from, Vec2 to, double degrees)
{
    const std::vector<Field>& fields = object.schema->fields;
    const auto shape = std::ranges::find_if(
        fields, [](const Field& field) { return field.role == Role::Place || field.role == Role::Outline; });
    if (shape == fields.end() || (from == to && degrees == 0))
        return;
    // The shape goes back to where it was, so that the whole object can make the move.
    const QTransform move = translation(to - from) * (degrees == 0 ? QTransform() : rotationAbout(to, degrees));
    const Value moved = shape->get(object);
    const Vec2* const place = std::get_if<Vec2>(&moved);
    Points original = place ? Points{*place} : std::get<Points>(moved);
    for (Vec2& point : original)
        point = transformed(point, move.inverted());
    shape->set(object, place ? Value(original.first()) : Value(original));
    transformObject(object, move, Box::of(original));
    shape->set(object, moved);
}

} // namespace gloam
