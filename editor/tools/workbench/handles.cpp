#include "editor/tools/workbench/handles.h"

#include "core/authoring/edit/joints.h"
#include "core/authoring/edit/outlines.h"
#include "core/authoring/edit/transform.h"
#include "core/authoring/edit/wall_edits.h"
#include "core/base/angles.h"
#include "core/geometry/wall_index.h"
#include "core/level/objects.h"
#include "editor/canvas/canvas.h"
#include "editor/document/document.h"
#include "editor/tools/workbench/picking.h"
#include "editor/ui/field_label.h"

namespace gloam {
namespace {

class HandleMaker {
    Q_DECLARE_TR_FUNCTIONS(HandleMaker)

public:
    explicit HandleMaker(const Workbench& bench)
        : m_bench(bench), m_pixel(1 / bench.canvas.zoom()), m_visible(bench.canvas.visibleBox())
    {
    }

    List<Handle> make()
    {
        const Document& document = m_bench.document;
        const List<Id> ids = onlyEditable(document, document.selection());
        if (ids.size() == 1 && !document.wallIndex().shape(ids.first())) {
            addFields(ids.first(), document.record(ids.first()));
            return m_handles;
        }
        for (const Id id : ids.size() <= mostObjects ? ids : List<Id>()) {
            if (const Shape* shape = document.wallIndex().shape(id))
                addShape(*shape, ids.size() == 1);
        }
        if (m_handles.size() > mostHandles)
            m_handles.clear();
        if (ids.size() > 1 || (ids.size() == 1 && document.wallIndex().shape(ids.first())->points.size() > 2))
            addFrame(extentOf(ids == document.selection() ? document.selectedPart() : document.part(ids)));
        return m_handles;
    }

private:
    static constexpr std::ptrdiff_t mostObjects = 50;
    static constexpr std::ptrdiff_t mostHandles = 400;

    void add(Handle handle)
    {
        if (m_visible.contains(handle.at))
            m_handles.append(std::move(handle));
    }

    /// A shape that is only a speck on screen gets none, since they would hide it.
    void addShape(const Shape& shape, bool withSides)
    {
        if (length(Box::of(shape.points).size()) < 20 * m_pixel)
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
        const Points corners = rectangleOutline(extent);
        const Points places = rectangleOutline(frame);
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

    void addFields(Id id, ConstRecord record)
    {
        const Vec2 at = extentOf(m_bench.document.part({id})).centre();
        for (const Field& field : record.schema->fields) {
            if (field.children || !field.applies(record))
                continue;
            if (field.type == FieldType::Point && field.role != Role::Place)
                addPlace(id, field, std::get<Vec2>(field.get(record)), [](Vec2 to) { return to; });
            else if (field.type == FieldType::Points)
                addPath(id, field, at, std::get<Points>(field.get(record)));
            else if (field.type == FieldType::Region)
                addRegion(id, field, std::get<Box>(field.get(record)));
        }
        addDials(id, record, at);
    }

    /// `valueWith` gives the field's value once the handle is at another place.
    void addPlace(Id id, const Field& field, Vec2 place, const std::function<Value(Vec2)>& valueWith,
                  HandleKind kind = HandleKind::Vertex, std::function<void()> remove = {})
    {
        Drag drag = Drags::ofRecord(changeText(field), id, place, [=, &field](Record record, const Pointer& to) {
            field.set(record, valueWith(to.at));
            return measureText(place, to.at);
        });
        drag.snapping = SnapRules{.toWalls = false, .from = place};
        add({place, kind, [drag](const Drags&) { return drag; }, std::move(remove)});
    }

    void addPath(Id id, const Field& field, Vec2 start, const Points& path)
    {
        for (std::ptrdiff_t index = 0; index < path.size(); ++index) {
            const auto replace = [=](Vec2 to) { return path.mid(0, index) + Points{to} + path.mid(index + 1); };
            const auto insert = [=](Vec2 to) { return path.mid(0, index) + Points{to} + path.mid(index); };
            const auto remove = [=, &field, &document = m_bench.document] {
                document.editRecords(changeText(field), {id}, [&](Record record) {
                    field.set(record, path.mid(0, index) + path.mid(index + 1));
                });
            };
            addPlace(id, field, path[index], replace, HandleKind::Vertex, remove);
            const Vec2 previous = index > 0 ? path[index - 1] : start;
            if (distance(previous, path[index]) >= 64 * m_pixel)
                addPlace(id, field, lerp(previous, path[index], 0.5), insert, HandleKind::Insert);
        }
    }

    void addRegion(Id id, const Field& field, const Box& box)
    {
        if (box.isEmpty())
            return;
        const Points corners = rectangleOutline(box);
        for (int index = 0; index < 4; ++index)
            addPlace(id, field, corners[index], [=](Vec2 to) { return Box::between(corners[(index + 2) % 4], to); });
        const Vec2 grip{box.centre().x, box.min.y};
        const auto move = [=](Vec2 to) { return Box{box.min + to - grip, box.max + to - grip}; };
        addPlace(id, field, grip, move, HandleKind::Side);
    }

    /// The numbers that are distances and angles about the object's own place.
    void addDials(Id id, ConstRecord record, Vec2 at)
    {
        const double direction = valueOf<double>(record, Role::Heading).value_or(0);
        const double reach = valueOf<double>(record, Role::Reach).value_or(0);
        const auto angleTo = [=, &snapper = m_bench.snapper](const Pointer& to, double zero) {
            return snapper.snapAngle(std::remainder(angleOf(to.at - at) - zero, 360), to.modifiers);
        };
        const auto distanceTo = [=](const Pointer& to) { return std::max(1.0, std::round(distance(at, to.at))); };

        for (const Field& field : record.schema->fields) {
            if (field.type != FieldType::Number || !field.applies(record))
                continue;
            const double value = std::get<double>(field.get(record));
            const bool isDistance =
                field.role == Role::Radius || field.role == Role::Reach || field.role == Role::Scatter;
            if (isDistance && value >= 20 * m_pixel) {
                addDial(id, field, at + heading(direction) * value, distanceTo);
            } else if (field.role == Role::Heading) {
                const bool isCrowded = std::abs(reach - 44 * m_pixel) < 14 * m_pixel;
                const Vec2 knob = at + heading(direction) * (isCrowded ? 76 : 44) * m_pixel;
                addDial(
                    id, field, knob, [=](const Pointer& to) { return angleTo(to, 0); },
                    at + heading(direction) * 12 * m_pixel);
            } else if (field.role == Role::Spread) {
                for (const double side : {-0.5, 0.5}) {
                    addDial(id, field, at + heading(direction + side * value) * reach,
                            [=](const Pointer& to) { return 2 * std::abs(angleTo(to, direction)); });
                }
            }
        }
    }

    void addDial(Id id, const Field& field, Vec2 place, const std::function<double(const Pointer&)>& valueAt,
                 std::optional<Vec2> stem = {})
    {
        Drag drag = Drags::ofRecord(changeText(field), id, place, [=, &field](Record record, const Pointer& to) {
            const double value = std::clamp(valueAt(to), field.low, field.high);
            field.set(record, value);
            return fieldLabel(field) + "  " + numberText(value) + ' ' + toQt(unitText(field.unit));
        });
        add({place, stem ? HandleKind::Rotate : HandleKind::Value, [drag](const Drags&) { return drag; }, {}, stem});
    }

    const Workbench& m_bench;
    double m_pixel; // one screen pixel, in the level
    Box m_visible;
    List<Handle> m_handles;
};

} // namespace

List<Handle> handlesOfSelection(const Workbench& bench)
{
    return HandleMaker(bench).make();
}

} // namespace gloam
