#include "editor/tools/workbench/drags.h"

#include "core/authoring/edit/joints.h"
#include "core/authoring/edit/transform.h"
#include "core/base/angles.h"
#include "core/level/objects.h"
#include "editor/document/document.h"

namespace gloam {

namespace {

/// What takes `before` to `after`. What is flat stays flat, and nothing is squashed flat, since that could not be
/// scaled back.
Vec2 factorsBetween(Vec2 before, Vec2 after, bool keepsShape)
{
    const auto factor = [](double from, double wanted) {
        return std::abs(from) < 1e-6 ? 1 : (std::abs(wanted) < 1e-6 ? 1 : wanted) / from;
    };
    Vec2 factors{factor(before.x, after.x), factor(before.y, after.y)};
    if (keepsShape)
        factors.x = factors.y = std::abs(before.x) >= std::abs(before.y) ? factors.x : factors.y;
    return factors;
}

} // namespace

Drags::Drags(const Workbench& bench, Qt::KeyboardModifiers modifiers)
    : m_bench(bench), m_keepsJoints(bench.keepsJoints != modifiers.testFlag(Qt::AltModifier))
{
}

Drag Drags::ofSelection(const QString& text, Vec2 anchor,
                        const std::function<Measured(const Pointer&)>& transformTo) const
{
    const Document& document = m_bench.document;
    const List<Id> moving = m_bench.editableSelection();
    const Fragment moved = document.part(moving);
    const std::vector<Segment> segments = segmentsOf(moved);
    const auto isMoving = [moving](Id id) { return std::ranges::binary_search(moving, id); };
    // A solid keeps its shape when a wall that ends on it is moved.
    const auto canFollow = [&](const Edge& edge) {
        return edge.kind != ShapeKind::Solid && !isMoving(edge.shape) && document.isEditable(edge.shape);
    };
    const Joints joints = m_keepsJoints ? Joints(m_bench.jointWalls(), segments, canFollow) : Joints();
    const PadLinks pads(document.level().zones, moving, [&](Id id) { return document.isEditable(id); });

    const auto apply = [=](Level& part, const Pointer& to) {
        const auto [transform, measure] = transformTo(to);
        transformWithJoints(part, moving, joints, transform);
        pads.follow(part);
        return measure;
    };
    const auto ignores = [=](const Edge& edge) { return isMoving(edge.shape) || joints.movesAnEndOf(edge); };
    return {.text = text,
            .ids = moving + joints.followers() + pads.followers(),
            .anchor = anchor,
            .apply = apply,
            .snapping = SnapRules{.toWalls = segmentCount(moved) > 0 || !moved.zones.isEmpty(), .ignores = ignores},
            .transformTo = transformTo};
}

Drag Drags::move(Vec2 anchor) const
{
    Drag drag = ofSelection(tr("Move"), anchor, [=](const Pointer& to) {
        return Measured(translation(to.at - anchor), measureText(anchor, to.at));
    });
    drag.snapping->from = anchor;
    return drag;
}

Drag Drags::rotate(Vec2 anchor, Vec2 centre) const
{
    Drag drag = ofSelection(tr("Rotate"), anchor, [=, &snapper = m_bench.snapper](const Pointer& to) {
        const double turn = std::remainder(angleOf(to.at - centre) - angleOf(anchor - centre), 360);
        const double degrees = snapper.snapAngle(turn, to.modifiers);
        return Measured(rotationAbout(centre, degrees), degreesText(degrees));
    });
    drag.snapping.reset();
    return drag;
}

Drag Drags::scale(Vec2 anchor, Vec2 opposite, double degrees, bool keepsShape) const
{
    return ofSelection(tr("Scale"), anchor, [=](const Pointer& to) {
        const Vec2 before = rotated(anchor - opposite, -degrees);
        const Vec2 factors =
            factorsBetween(before, rotated(to.at - opposite, -degrees), keepsShape != to.has(Qt::ShiftModifier));
        const Vec2 size{std::abs(before.x * factors.x), std::abs(before.y * factors.y)};
        return Measured(rotationAbout(opposite, -degrees) * scalingAbout(opposite, factors) *
                            rotationAbout(opposite, degrees),
                        sizeText(size));
    });
}

Drag Drags::scaleBackdrop(Vec2 anchor, Vec2 opposite)
{
    const auto apply = [=](Level& level, const Pointer& to) {
        const Vec2 factors = factorsBetween(anchor - opposite, to.at - opposite, !to.has(Qt::ShiftModifier));
        level.backdropRegion = Box::between(opposite, transformed(anchor, scalingAbout(opposite, factors)));
        return sizeText(level.backdropRegion.size());
    };
    return {tr("Scale the backdrop"), {}, anchor, apply, SnapRules()};
}

Drag Drags::moveBackdrop(Vec2 anchor)
{
    const auto apply = [=](Level& level, const Pointer& to) {
        const Box box = backdropBoxOf(level);
        const QTransform move = translation(to.at - anchor);
        level.backdropRegion = {transformed(box.min, move), transformed(box.max, move)};
        return measureText(anchor, to.at);
    };
    return {tr("Move the backdrop"), {}, anchor, apply, SnapRules{.from = anchor}};
}

Drag Drags::ofVertices(const QString& text, Id shape, const Points& vertices, Vec2 measuredFrom) const
{
    const Document& document = m_bench.document;
    const Vec2 anchor = vertices.first();
    std::vector<Segment> segments;
    segments.reserve(vertices.size());
    for (std::ptrdiff_t index = 0; index < vertices.size(); ++index)
        segments.push_back({vertices[index], vertices.value(index + 1, vertices[index])});
    const auto canFollow = [&](const Edge& edge) { return document.isEditable(edge.shape); };
    // A shape that is detached or loose has only itself to keep joints with.
    const auto alone = [&] { return WallIndex(document.level().size, std::array{*document.wallIndex().shape(shape)}); };
    const WallIndex walls = m_bench.jointWalls();
    const Joints joints(m_keepsJoints && walls.shape(shape) ? walls : alone(), segments, canFollow);

    const auto apply = [=](Level& part, const Pointer& to) {
        transformWithJoints(part, {}, joints, translation(to.at - anchor));
        return measureText(measuredFrom, to.at);
    };
    const auto ignores = [=](const Edge& edge) {
        return std::ranges::binary_search(joints.followers(), edge.shape) && joints.movesAnEndOf(edge);
    };
    return {text, joints.followers(), anchor, apply, SnapRules{.from = measuredFrom, .ignores = ignores}};
}

Drag Drags::vertex(Id shape, Vec2 vertex, Vec2 neighbour) const
{
    Drag drag = ofVertices(tr("Move vertex"), shape, {vertex}, neighbour);
    drag.welds = m_bench.jointWalls().shape(shape) != nullptr;
    return drag;
}

Drag Drags::side(Id shape, const Points& vertices) const
{
    return ofVertices(tr("Move edge"), shape, vertices, vertices.first());
}

Drag Drags::ofRecord(const QString& text, Id id, Vec2 anchor, std::function<QString(Record, const Pointer&)> change)
{
    const auto apply = [change = std::move(change)](Level& part, const Pointer& to) {
        QString measure;
        forEachObject(part, [&](auto& object) { measure = change(Record::of(object), to); });
        return measure;
    };
    return {text, {id}, anchor, apply};
}

} // namespace gloam
