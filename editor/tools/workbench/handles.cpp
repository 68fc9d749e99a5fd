#include "editor/tools/workbench/handles.h"

#include "core/authoring/edit/joints.h"
#include "core/authoring/edit/outlines.h"
#include "core/authoring/edit/transform.h"
#include "core/authoring/edit/wall_edits.h"
#include "core/base/angles.h"
#include "core/geometry/wall_index.h"
#include "core/level/objects.h"
#include "editor/canvas/canvas.h"
#include "editor/canvas/guides.h"
#include "editor/document/document.h"
#include "editor/tools/workbench/picking.h"
#include "editor/tools/workbench/wire_edits.h"
#include "editor/ui/field_label.h"

#include <ranges>

namespace gloam {
namespace {

class HandleMaker {
    Q_DECLARE_TR_FUNCTIONS(HandleMaker)

public:
    HandleMaker(const Workbench& bench, std::optional<HandleKey> current)
        : m_bench(bench),
          m_current(std::move(current)),
          m_pixel(1 / bench.canvas.zoom()),
          m_visible(bench.canvas.visibleBox())
    {
    }

    List<Handle> make()
    {
        const Document& document = m_bench.document;
        const List<Id> ids = onlyEditable(document, document.selection());
        for (const Id id : ids.size() <= mostObjects ? ids : List<Id>()) {
            if (const Shape* shape = document.wallIndex().shape(id))
                addShape(*shape, ids.size() == 1);
        }
        if (m_handles.size() > mostHandles)
            m_handles.removeIf([this](const Handle& handle) { return handle.key() != m_current; });
        const Shape* lone = ids.size() == 1 ? document.wallIndex().shape(ids.first()) : nullptr;
        if (ids.size() == 1) {
            addFields(ids.first(), document.record(ids.first()));
            addWires(ids.first());
        }
        if (ids.size() > 1 || (lone && lone->points.size() > 2))
            addFrame(extentOf(ids == document.selection() ? document.selectedPart() : document.part(ids)));
        if (const Prop* prop = ids.size() == 1 ? document.find<Prop>(ids.first()) : nullptr)
            addFrame(*prop);
        if (document.selection().isEmpty() && !document.level().backdrop.isNull())
            addBackdrop(backdropBoxOf(document.level()));
        return m_handles;
    }

private:
    static constexpr std::ptrdiff_t mostObjects = 50;
    static constexpr std::ptrdiff_t mostHandles = 400;

    void add(Handle handle)
    {
        if (!m_visible.contains(handle.at) && handle.key() != m_current)
            return;
        const bool isPlace = handle.field && (handle.kind == HandleKind::Vertex || handle.kind == HandleKind::Pivot);
        if (isPlace && isCovered(handle))
            standAside(handle);
        m_handles.append(std::move(handle));
    }

    /// Whether a vertex, or the handle of another field, would take its clicks.
    bool isCovered(const Handle& handle) const
    {
        return std::ranges::any_of(m_handles | std::views::take(mostHandles), [&](const Handle& other) {
            return other.field != handle.field && distance(other.at, handle.at) < 6 * m_pixel;
        });
    }

    /// Puts it on a stem, on a side of its place where there is room.
    void standAside(Handle& handle) const
    {
        const Vec2 place = handle.stem.value_or(handle.at);
        handle.stem = place;
        for (const Vec2 offset : {Vec2{-32, 0}, Vec2{0, -32}, Vec2{32, 0}, Vec2{-24, -24}}) {
            handle.at = place + offset * m_pixel;
            if (m_visible.contains(handle.at) && !isCovered(handle))
                return;
        }
    }

    /// A shape that is only a speck on screen gets none, since they would hide it, unless one of them is current.
    void addShape(const Shape& shape, bool withSides)
    {
        const Box box = Box::of(shape.points);
        const auto coversMiddle = [&](Vec2 vertex) { return distance(vertex, box.centre()) < 14 * m_pixel; };
        const bool isSpeck = std::ranges::all_of(shape.points, coversMiddle);
        if (isSpeck && !(m_current && shape.points.contains(m_current->place)))
            return;
        const Id id = shape.id;
        for (std::ptrdiff_t index = 0; index < shape.points.size(); ++index) {
            const Vec2 vertex = shape.points[index];
            const Vec2 neighbour = shape.points[index > 0 ? index - 1 : 1];
            const auto remove = [=, &document = m_bench.document] {
                document.editPart(tr("Delete vertex"), {id}, [&](Level& part) { removeVertex(part, vertex); });
            };
            add({vertex, HandleKind::Vertex, [=](const Drags& drags) { return drags.vertex(id, vertex, neighbour); },
                 remove});
        }
        for (const Points& side : withSides ? straightSides(shape) : List<Points>()) {
            const Vec2 middle = lerp(side.first(), side.last(), 0.5);
            const bool isWhole = side.size() == shape.points.size();
            if (!isWhole && distance(side.first(), side.last()) >= 48 * m_pixel)
                add({clearOf(side, middle), HandleKind::Side,
                     [=](const Drags& drags) { return drags.side(id, side); }});
        }
    }

    /// `place` on `side`, or a little along from it if a vertex is in the way.
    Vec2 clearOf(const Points& side, Vec2 place) const
    {
        const bool isTaken =
            std::ranges::any_of(side, [&](Vec2 vertex) { return distance(vertex, place) < 12 * m_pixel; });
        return isTaken ? place + normalized(side.last() - side.first()) * 24 * m_pixel : place;
    }

    /// It stands a little off, so that it does not cover the vertices at its corners.
    void addFrame(const Box& extent)
    {
        if (extent.min == extent.max)
            return;
        const Box frame = extent.grown(14 * m_pixel);
        const Points corners = extent.corners();
        const Points places = frame.corners();
        for (int index = 0; index < 4; ++index) {
            add({places[index], HandleKind::Scale,
                 [=](const Drags& drags) { return drags.scale(corners[index], corners[(index + 2) % 4]); }});
        }
        const Vec2 top{frame.centre().x, frame.min.y};
        const Vec2 knob = top - Vec2{0, 18 * m_pixel};
        add({.at = knob,
             .kind = HandleKind::Rotate,
             .drag = [=](const Drags& drags) { return drags.rotate(knob, extent.centre()); },
             .stem = top});
    }

    /// It turns with the prop. Its corners keep the picture's shape, and its sides stretch it.
    void addFrame(const Prop& prop)
    {
        const Points corners = cornersOf(prop, m_bench.document.level().sprites);
        if (corners.isEmpty())
            return;
        const auto corner = [&](int index) { return corners[index % 4]; };
        const auto middle = [&](int side) { return lerp(corner(side), corner(side + 1), 0.5); };
        const Vec2 centre = lerp(corner(0), corner(2), 0.5);
        const auto outwards = [&](int side) { return normalized(middle(side) - centre) * m_pixel; };
        const auto addScale = [&](HandleKind kind, Vec2 anchor, Vec2 offset) {
            add({anchor + offset * 7, kind, [=, degrees = prop.angle](const Drags& drags) {
                     return drags.scale(anchor, centre * 2 - anchor, degrees, kind == HandleKind::Scale);
                 }});
        };
        for (int side = 0; side < 4; ++side) {
            addScale(HandleKind::Scale, corner(side), outwards(side) + outwards(side + 3));
            if (distance(corner(side), corner(side + 1)) >= 40 * m_pixel)
                addScale(HandleKind::Side, middle(side), outwards(side));
        }
        const int top = prop.scale.y < 0 ? 2 : 0;
        const Vec2 knob = middle(top) + outwards(top) * 32;
        add({.at = knob,
             .kind = HandleKind::Rotate,
             .drag = [=](const Drags& drags) { return drags.rotate(knob, centre); },
             .stem = middle(top) + outwards(top) * 12});
    }

    void addBackdrop(const Box& box)
    {
        const Points corners = box.corners();
        const Box frame = box.grown(14 * m_pixel);
        const Points places = frame.corners();
        for (int index = 0; index < 4; ++index) {
            add({.at = places[index],
                 .kind = HandleKind::Scale,
                 .drag = [=](const Drags&) { return Drags::scaleBackdrop(corners[index], corners[(index + 2) % 4]); },
                 .title = tr("Drag to scale the backdrop")});
            add({.at = lerp(places[index], places[(index + 1) % 4], 0.5),
                 .kind = HandleKind::Side,
                 .drag = [=](const Drags&) { return Drags::moveBackdrop(box.min); },
                 .title = tr("Drag to move the backdrop")});
        }
    }

    /// A place in a row under the object, with column 0 under its pivot, for the handles that have none on it.
    Vec2 placeUnder(Id id, int column) const
    {
        const Box extent = extentOf(m_bench.document.part({id}));
        const Vec2 pivot = pathStartOf(m_bench.document.record(id));
        return Vec2{pivot.x, std::max(extent.max.y, pivot.y)} + Vec2{24.0 * column, 30} * m_pixel;
    }

    void addFields(Id id, ConstRecord record)
    {
        const Motion& motion = m_bench.document.object(id)->motion.read();
        for (const Field& field : record.schema->fields) {
            if (field.children || !field.applies(record) || field.role == Role::Place || field.role == Role::Outline)
                continue;
            if (field.role == Role::Pivot)
                addPivot(id, field, record, motion);
            else if (field.role == Role::Spin)
                addSpin(id, field, record);
            else if (field.role == Role::Flow)
                addFlow(id, field, record);
            else if (field.type == FieldType::Point && field.get(record) != Value())
                add(placeHandle(id, field, std::get<Vec2>(field.get(record)), std::identity(), resetter(id, field)));
            else if (field.type == FieldType::Points)
                addPath(id, field, routeOf(record, field, motion));
            else if (field.type == FieldType::Region)
                addRegion(id, field, std::get<Box>(field.get(record)));
        }
        addDials(id, record);
    }

    void addWires(Id id)
    {
        Document& document = m_bench.document;
        if (isWireSource(document, id)) {
            add({.at = placeUnder(id, 1),
                 .kind = HandleKind::Socket,
                 .title = tr("Drag a wire to what it is to drive"),
                 .wire = Wire{.source = id}});
        }
        for (const ShownWire& shown : m_bench.canvas.shownWires()) {
            const Wire& wire = shown.wire;
            if ((wire.source == id || wire.target == id) && document.isEditable(wire.target)) {
                add({.at = shown.middle(),
                     .kind = HandleKind::Wire,
                     .remove = [wire, &document] { deleteWires(document, {wire}); },
                     .title = meaningText(wire),
                     .wire = wire});
            }
        }
    }

    std::function<void()> setter(Id id, const Field& field, const Value& value) const
    {
        return [=, &field, &document = m_bench.document] {
            document.editRecords(changeText(field), {id}, [&](Record record) { field.set(record, value); });
        };
    }

    std::function<void()> resetter(Id id, const Field& field) const
    {
        return setter(id, field, field.get(m_bench.document.record(id).schema->defaults()));
    }

    /// `valueWith` gives the field's value once `place` has been dragged to another.
    static Handle placeHandle(Id id, const Field& field, Vec2 place, const std::function<Value(Vec2)>& valueWith,
                              std::function<void()> remove = {})
    {
        Drag drag = Drags::ofRecord(changeText(field), id, place, [=, &field](Record record, const Pointer& to) {
            field.set(record, valueWith(to.at));
            return measureText(place, to.at);
        });
        drag.snapping = SnapRules{.toWalls = field.role == Role::Pivot, .from = place};
        return {.at = place,
                .drag = [drag = std::move(drag)](const Drags&) { return drag; },
                .remove = std::move(remove),
                .field = &field};
    }

    void addPlace(Id id, const Field& field, Vec2 place, const std::function<Value(Vec2)>& valueWith,
                  HandleKind kind = HandleKind::Vertex)
    {
        Handle handle = placeHandle(id, field, place, valueWith);
        handle.kind = kind;
        add(std::move(handle));
    }

    void addPath(Id id, const Field& field, const Route& route)
    {
        const Points& path = route.path;
        const auto inserter = [=](std::ptrdiff_t index) {
            return [=](Vec2 to) { return path.mid(0, index) + Points{to} + path.mid(index); };
        };
        for (std::ptrdiff_t index = 0; index < path.size(); ++index) {
            const auto replace = [=](Vec2 to) { return path.mid(0, index) + Points{to} + path.mid(index + 1); };
            add(placeHandle(id, field, path[index], replace,
                            setter(id, field, path.mid(0, index) + path.mid(index + 1))));
        }
        for (std::ptrdiff_t leg = 0; leg < (path.size() == 1 ? 1 : route.legCount()); ++leg) {
            if (distance(route.corner(leg), route.corner(leg + 1)) >= 64 * m_pixel)
                addPlace(id, field, route.along(leg, 0.5), inserter(leg), HandleKind::Insert);
        }

        // It drags a new last place out of the last one, or out of the start.
        Handle more = placeHandle(id, field, route.corner(path.size()), inserter(path.size()));
        more.at = path.isEmpty() ? placeUnder(id, -1) : path.last() + Vec2{18, -18} * m_pixel;
        more.drag = [fromCorner = more.drag, button = more.at](const Drags& drags) {
            Drag drag = fromCorner(drags);
            drag.anchor = button; // so that the place lands under the pointer
            return drag;
        };
        more.kind = HandleKind::Path;
        more.title = path.isEmpty() ? tr("Drag out a path") : tr("Drag out the next place");
        add(std::move(more));
    }

    /// Unless it is stated, it matters only to what spins. On a small object it stands aside, so that the object can
    /// still be dragged.
    void addPivot(Id id, const Field& field, ConstRecord record, const Motion& motion)
    {
        if (motion.spin == 0 && !motion.pivot)
            return;
        const Vec2 pivot = pathStartOf(record);
        Handle handle = placeHandle(id, field, pivot, std::identity(), motion.pivot ? resetter(id, field) : nullptr);
        handle.kind = HandleKind::Pivot;
        handle.title = fieldLabel(field);
        if (!motion.pivot && length(extentOf(m_bench.document.part({id})).size()) < 48 * m_pixel)
            standAside(handle);
        add(std::move(handle));
    }

    /// The knob starts under the pivot, and stands where half a second of the spin would take it.
    void addSpin(Id id, const Field& field, ConstRecord record)
    {
        constexpr double ticks = 30;
        const double spin = std::get<double>(field.get(record));
        const bool showsTurning = valueOf<Points>(record, Role::Outline) || valueOf<double>(record, Role::Heading);
        if (spin == 0 && !showsTurning)
            return;
        const Vec2 pivot = pathStartOf(record);
        const Vec2 pastOthers{0, spin == 0 ? 0 : 44 * m_pixel};
        const Vec2 knob = pivot + rotated(placeUnder(id, 0) + pastOthers - pivot, spin * ticks);
        // It adds up the turns from move to move, so that the knob can be wound round more than once.
        const auto spinAt = [=, &snapper = m_bench.snapper,
                             wound = std::make_shared<double>(spin * ticks)](const Pointer& to) {
            *wound += std::remainder(angleOf(to.at - pivot) - 90 - *wound, 360);
            return std::round(snapper.snapAngle(*wound, to.modifiers) / ticks * 10) / 10 + 0.0;
        };
        Handle handle = dialHandle(id, field, knob, spinAt);
        handle.kind = HandleKind::Spin;
        handle.title = tr("Drag round to set the spin");
        if (spin != 0) {
            handle.stem = pivot;
            handle.remove = resetter(id, field);
        }
        add(std::move(handle));
    }

    /// The tip of its arrow. With no push yet, it waits under the object.
    void addFlow(Id id, const Field& field, ConstRecord record)
    {
        const Vec2 flow = std::get<Vec2>(field.get(record));
        const Vec2 centre = centreOf(record);
        const Vec2 tip = centre + flow * pushArrowTicks;
        const auto change = [=, &field, &snapper = m_bench.snapper](Record zone, const Pointer& to) {
            const double speed = std::min(std::round(distance(centre, to.at) / pushArrowTicks * 10) / 10, field.high);
            const double degrees = snapper.snapAngle(angleOf(to.at - centre), to.modifiers);
            field.set(zone, roundedTo(heading(degrees) * speed, 1e3));
            return dialText(field, speed) + "   " + degreesText(degrees);
        };
        Drag drag = Drags::ofRecord(changeText(field), id, tip, change);
        add({.at = flow == Vec2{} ? placeUnder(id, 2) : tip,
             .kind = flow == Vec2{} ? HandleKind::Flow : HandleKind::Value,
             .drag = [drag = std::move(drag)](const Drags&) { return drag; },
             .remove = flow == Vec2{} ? nullptr : resetter(id, field),
             .title = tr("Drag to set the push")});
    }

    void addRegion(Id id, const Field& field, const Box& box)
    {
        if (box.isEmpty())
            return;
        const Points corners = box.corners();
        for (int index = 0; index < 4; ++index)
            addPlace(id, field, corners[index], [=](Vec2 to) { return Box::between(corners[(index + 2) % 4], to); });
        const Vec2 grip{box.centre().x, box.min.y};
        const auto move = [=](Vec2 to) { return Box{box.min + to - grip, box.max + to - grip}; };
        addPlace(id, field, grip, move, HandleKind::Side);
    }

    /// The numbers that are distances and angles about the object's own place, with those of a guard's sight.
    void addDials(Id id, ConstRecord record)
    {
        if (record.as<Prop>()) // its frame turns it
            return;
        const ConstRecord cone = coneOf(m_bench.document.level(), record);
        const bool isGuard = cone.data != record.data;
        if (record.as<Wave>() && !isGuard) // its direction is only where guards look
            return;
        addDialsOf(id, record, record, cone);
        if (isGuard)
            addDialsOf(id, cone, record, cone);
    }

    /// `owner`, whose fields they set, is `object` or its `cone`.
    void addDialsOf(Id id, ConstRecord owner, ConstRecord object, ConstRecord cone)
    {
        const Vec2 at = centreOf(object);
        const double direction = valueOf<double>(object, Role::Heading).value_or(0);
        const double reach = valueOf<double>(cone, Role::Reach).value_or(0);
        const auto angleTo = [=, &snapper = m_bench.snapper](const Pointer& to, double zero) {
            return snapper.snapAngle(std::remainder(angleOf(to.at - at) - zero, 360), to.modifiers);
        };
        const auto distanceTo = [=](const Pointer& to) { return std::max(1.0, std::round(distance(at, to.at))); };

        for (const Field& field : owner.schema->fields) {
            if (field.type != FieldType::Number || !field.applies(owner))
                continue;
            const double value = std::get<double>(field.get(owner));
            const bool isDistance =
                field.role == Role::Radius || field.role == Role::Reach || field.role == Role::Scatter;
            if (isDistance && value >= 20 * m_pixel) {
                add(dialHandle(id, field, at + heading(direction) * value, distanceTo));
            } else if (field.role == Role::Heading) {
                const bool isCrowded = std::abs(reach - 44 * m_pixel) < 14 * m_pixel;
                const Vec2 knob = at + heading(direction) * (isCrowded ? 76 : 44) * m_pixel;
                Handle handle = dialHandle(id, field, knob, [=](const Pointer& to) { return angleTo(to, 0); });
                handle.kind = HandleKind::Rotate;
                handle.stem = at + heading(direction) * 12 * m_pixel;
                add(std::move(handle));
            } else if (field.role == Role::Spread) {
                for (const double side : {-0.5, 0.5}) {
                    add(dialHandle(id, field, at + heading(direction + side * value) * reach,
                                   [=](const Pointer& to) { return 2 * std::abs(angleTo(to, direction)); }));
                }
            }
        }
    }

    static QString dialText(const Field& field, double value)
    {
        return fieldLabel(field) + "  " + numberText(value) + ' ' + toQt(unitText(field.unit));
    }

    /// `field` is the object's own, or one of the sight of the guards that it sends.
    static Handle dialHandle(Id id, const Field& field, Vec2 place,
                             const std::function<double(const Pointer&)>& valueAt)
    {
        const auto apply = [=, &field](Level& part, const Pointer& to) {
            const double value = std::clamp(valueAt(to), field.low, field.high);
            if (Sight::schema().find(field.name) == &field)
                field.set(Record::of(*part.enemies[part.waves.first().enemy].sight), value);
            else
                forEachObject(part, [&](auto& object) { field.set(Record::of(object), value); });
            return dialText(field, value);
        };
        Drag drag{changeText(field), {id}, place, apply};
        return {place, HandleKind::Value, [drag = std::move(drag)](const Drags&) { return drag; }};
    }

    const Workbench& m_bench;
    std::optional<HandleKey> m_current;
    double m_pixel; // one screen pixel, in the level
    Box m_visible;
    List<Handle> m_handles;
};

} // namespace

List<Handle> handlesOfSelection(const Workbench& bench, const std::optional<HandleKey>& current)
{
    return HandleMaker(bench, current).make();
}

} // namespace gloam
