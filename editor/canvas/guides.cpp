#include "editor/canvas/guides.h"

#include "core/authoring/edit/wires.h"
#include "core/base/angles.h"
#include "core/geometry/shapes/rim.h"
#include "core/pattern/expression.h"
#include "core/pattern/survey.h"
#include "editor/canvas/overlay.h"
#include "editor/ui/field_label.h"
#include "editor/ui/theme.h"

namespace gloam {
namespace {

/// Whether a guide within `box` may show, with its arrowheads and rings.
bool mayShow(const Overlay& overlay, const Box& box)
{
    return box.grown(Overlay::markerReach / overlay.zoom()).touches(overlay.visibleBox());
}

void paintRoute(Overlay& overlay, const Route& route, const QColor& color)
{
    if (!mayShow(overlay, route.bounds()))
        return;
    // There and back on one line would fill the gaps between its own dashes.
    const bool retraces = route.isLoop && route.path.size() == 1;
    overlay.chain(retraces ? Points{route.start} + route.path : route.chain(), color, Qt::DashLine);
    for (std::ptrdiff_t leg = 0; leg < route.legCount(); ++leg) {
        if (distance(route.corner(leg), route.corner(leg + 1)) * overlay.zoom() >= 48)
            overlay.arrowhead({route.along(leg, 0.74), route.along(leg, 0.75)}, color);
    }
}

void paintRegion(Overlay& overlay, const Box& box, const Field& field, const QColor& color, GuideDetail detail)
{
    if (box.isEmpty() || !box.touches(overlay.visibleBox()))
        return;
    overlay.region(box, color);
    if (detail == GuideDetail::Full)
        overlay.label(box.min, fieldLabel(field));
}

void paintDestination(Overlay& overlay, const Segment& way, const Field& field, const QColor& color, GuideDetail detail)
{
    if (!mayShow(overlay, way.box()))
        return;
    const double radius = 7 / overlay.zoom();
    const bool isAway = distance(way.a, way.b) > 3 * radius;
    if (isAway || detail == GuideDetail::Full)
        overlay.circle(way.b, radius, color);
    if (isAway)
        overlay.arrow({way.a, way.b - normalized(way.b - way.a) * radius}, color, Qt::DotLine);
    if (detail == GuideDetail::Full && overlay.visibleBox().contains(way.b))
        overlay.label(way.b, fieldLabel(field));
}

void paintReach(Overlay& overlay, ConstRecord object, ConstRecord cone, const QColor& color)
{
    const std::optional<double> reach = valueOf<double>(cone, Role::Reach);
    if (!reach)
        return;
    const Vec2 at = centreOf(object);
    overlay.circle(at, *reach, color, Qt::DotLine);
    const double direction = valueOf<double>(object, Role::Heading).value_or(0);
    const double spread = valueOf<double>(cone, Role::Spread).value_or(360);
    const auto rim = [&](double side) { return at + heading(direction + side * spread / 2) * *reach; };
    if (spread < 360)
        overlay.chain({rim(-1), at, rim(1)}, color, Qt::DotLine);
}

/// Rings each fixed place that its steps move to.
void paintMoves(Overlay& overlay, const EnemyType& type, const QColor& color)
{
    for (const Phase& phase : type.phases) {
        for (const Step* step : liveStepsIn(phase.steps)) {
            if (step->kind != StepKind::Move || !step->x.isSet() || !step->y.isSet())
                continue;
            const std::optional<double> x = constantOf(step->x);
            const std::optional<double> y = constantOf(step->y);
            if (x && y)
                overlay.circle({*x, *y}, 7 / overlay.zoom(), color);
        }
    }
}

} // namespace

Vec2 centreOf(ConstRecord object)
{
    if (const std::optional<Points> outline = valueOf<Points>(object, Role::Outline))
        return Box::of(*outline).centre();
    return valueOf<Vec2>(object, Role::Place).value_or(Vec2{});
}

Vec2 pathStartOf(ConstRecord object)
{
    const auto pivot = std::ranges::find(object.schema->fields, Role::Pivot, &Field::role);
    if (pivot == object.schema->fields.end() || pivot->hasDefault(object))
        return centreOf(object);
    return std::get<Vec2>(pivot->get(object));
}

Route routeOf(ConstRecord object, const Field& field, const Motion& motion)
{
    if (const Wave* wave = object.as<Wave>())
        return {wave->at, wave->path, wave->loop, wave->smooth};
    return {pathStartOf(object), std::get<Points>(field.get(object)), field.role == Role::Loop, motion.smooth};
}

ConstRecord coneOf(const Fragment& fragment, ConstRecord object)
{
    const EnemyType* guard = guardTypeOf(fragment, object);
    return guard ? ConstRecord::of(*guard->sight) : object;
}

void paintGuides(Overlay& overlay, const Fragment& fragment, ConstRecord object, const Motion& motion,
                 const QColor& color, GuideDetail detail)
{
    const bool isFull = detail == GuideDetail::Full;
    for (const Field& field : object.schema->fields) {
        if (field.type == FieldType::Points && field.role != Role::Outline && !field.hasDefault(object)) {
            paintRoute(overlay, routeOf(object, field, motion), color);
        } else if (field.type == FieldType::Region) {
            paintRegion(overlay, std::get<Box>(field.get(object)), field, color, detail);
        } else if (field.role == Role::Destination && !field.hasDefault(object)) {
            paintDestination(overlay, {centreOf(object), std::get<Vec2>(field.get(object))}, field, color, detail);
        } else if (field.role == Role::Flow && isFull && !field.hasDefault(object)) {
            const Vec2 from = centreOf(object);
            overlay.arrow({from, from + std::get<Vec2>(field.get(object)) * pushArrowTicks}, color);
        } else if (field.role == Role::Place && motion.spin != 0 && motion.pivot) {
            overlay.circle(*motion.pivot, distance(*motion.pivot, centreOf(object)), color, Qt::DashLine);
        }
    }
    if (!isFull)
        return;
    paintReach(overlay, object, coneOf(fragment, object), color);
    const Wave* wave = object.as<Wave>();
    if (const EnemyType* type = wave ? fragment.enemies.find(wave->enemy) : nullptr)
        paintMoves(overlay, *type, color);
}

void paintCone(Overlay& overlay, const Wave& wave, const Sight& sight, const QColor& color)
{
    if (!mayShow(overlay, Box::around(wave.at, sight.radius)))
        return;
    constexpr int sides = 48;
    Points outline = sight.spread < 360 ? Points{wave.at} : Points();
    for (int corner = 0; corner <= sides; ++corner)
        outline.append(wave.at +
                       heading(wave.direction + sight.spread * (double(corner) / sides - 0.5)) * sight.radius);
    overlay.area({outline}, withAlpha(color, color.alpha() / 4));
    overlay.loop(outline, color, Qt::DashLine);
}

void Ghosts::add(const Shape& shape, const Motion& motion, Vec2 pivot)
{
    if (!mayShow(m_overlay, sweptBounds(shape, motion, pivot)))
        return;
    const List<Points> ground = sweptBy(shape, motion, pivot);
    if (ground.isEmpty())
        return;
    ++m_count;
    m_ground += ground;
    const Shape footprint = footprintOf(shape);
    for (const Vec2 place : motion.spin == 0 ? motion.path : Points())
        paintOutline(m_overlay, footprint, {pivot, place}, withAlpha(m_color, m_color.alpha() / 2), Qt::DotLine);
}

void Ghosts::paintGround() const
{
    m_overlay.area(m_ground, withAlpha(m_color, m_color.alpha() / 5));
}

void paintOutline(Overlay& overlay, const Shape& shape, const Pose& pose, const QColor& color, Qt::PenStyle style)
{
    const Box box = Box::of(shape.points);
    if (!mayShow(overlay, Box::around(pose.carry(box.centre()), length(box.size()) / 2)))
        return;
    for (const Points& chain : shape.kind == ShapeKind::Solid ? rimOf(shape.points) : List<Points>{shape.points})
        overlay.chain(pose.carry(chain), color, style);
}

} // namespace gloam
