#include "editor/tools/workbench/workbench.h"

#include "core/authoring/edit/copying.h"
#include "core/authoring/edit/joints.h"
#include "core/authoring/edit/transform.h"
#include "core/authoring/edit/wall_edits.h"
#include "core/base/angles.h"
#include "core/base/error.h"
#include "core/level/wiring.h"
#include "editor/canvas/canvas.h"
#include "editor/document/document.h"
#include "editor/preview/preview.h"
#include "editor/tools/workbench/picking.h"
#include "editor/ui/field_label.h"

#include <QLocale>

namespace gloam {

Workbench::Workbench(Canvas& view) : canvas(view), document(view.document()), snapper(view) {}

Id Workbench::layerToDrawOn() const
{
    if (!document.isLayerEditable(document.currentLayer()))
        throw Error(fromQt(tr("The current layer is hidden or locked.")));
    return document.currentLayer();
}

List<Id> Workbench::draftFragment(const Fragment& fragment) const
{
    // By the time that this runs, the last draft has left the level.
    return document.draft(
        {}, [&](Level& part) { addFragment(part, withOwnSignals(fragment, document.level()), layerToDrawOn()); });
}

List<Id> Workbench::draftWall(const Points& points) const
{
    const WallIndex walls = jointWalls();
    const auto isShownWall = [&](const Edge& edge) {
        return edge.kind != ShapeKind::Solid && document.isShown(edge.shape);
    };
    Fragment drawn{.walls = {Wall{.points = points}}};
    weld(drawn, points + verticesOn(walls, points));
    cutWalls(drawn,
             [&](const Wall& wall) { return withoutSegments(wall, coveredSegments(walls, wall.points, isShownWall)); });
    const Points joints = verticesOf(drawn);
    return document.draft(onlyEditable(document, shapesThrough(walls, joints)), [&](Level& part) {
        weld(part, joints);
        addFragment(part, drawn, layerToDrawOn());
    });
}

List<Id> Workbench::draftSolid(const Points& points) const
{
    Fragment drawn{.polygons = {Polygon{.points = points}}};
    removeRepeatedPoints(drawn);
    return draftFragment(drawn);
}

void Workbench::commit(const QString& text, const List<Id>& ids) const
{
    document.commitDraft(text);
    document.select(ids);
}

Fragment Workbench::movedTo(Fragment fragment, Vec2 place) const
{
    const Box extent = extentOf(std::as_const(fragment));
    if (extent.isEmpty())
        return fragment;
    const Vec2 offset =
        extent.min == extent.max ? snapper.rounded(place) - extent.min : snapper.rounded(place - extent.centre());
    transformObjects(fragment, translation(offset));
    return fragment;
}

void Workbench::place(const Fragment& fragment, Vec2 place, const QString& text) const
{
    commit(text, draftFragment(movedTo(fragment, place)));
}

List<Id> Workbench::editableSelection() const
{
    List<Id> ids = onlyEditable(document, document.selection());
    if (ids.isEmpty())
        throw Error(fromQt(tr("The selection is on a locked layer.")));
    return ids;
}

List<Id> Workbench::objectsAt(Vec2 place) const
{
    const World* world = canvas.preview().world();
    const List<Id> movers = world ? moversAt(canvas.mechanisms(), *world, place, snapper.reach()) : List<Id>();
    List<Id> stack = gloam::objectsAt(document, place, snapper.reach(), movers);
    return world ? presentTwinsFirst(std::move(stack), document, *world) : stack;
}

WallIndex Workbench::jointWalls() const
{
    const WallIndex& all = document.wallsBeforeDraft();
    std::vector<ShapeId> loose;
    forEachObjectWith<Indexed::Yes>(canvas.mechanisms(), [&](const auto& object) {
        if (!makesJoints(object) && all.shape(object.id))
            loose.push_back(object.id);
    });
    if (loose.empty())
        return all;
    if (!m_jointWalls.all.isSharedWith(all) || m_jointWalls.loose != loose) {
        m_jointWalls = {all, loose, all};
        m_jointWalls.rest.update({}, loose);
    }
    return m_jointWalls.rest;
}

bool Workbench::isDrag(Vec2 from, Vec2 to) const
{
    return distance(from, to) > snapper.reach() / 2;
}

QString changeText(const Field& field)
{
    return Workbench::tr("Change %1").arg(fieldLabel(field));
}

QString measureText(Vec2 from, Vec2 to)
{
    return Workbench::tr("%1 px   %2").arg(numberText(distance(from, to)), degreesText(angleOf(to - from)));
}

QString sizeText(Vec2 size)
{
    return QString("%1 × %2").arg(numberText(size.x), numberText(size.y));
}

QString degreesText(double degrees)
{
    return numberText(degrees) + "°";
}

QString numberText(double number)
{
    return QLocale().toString(std::round(number * 10) / 10 + 0.0, 'f', QLocale::FloatingPointShortest);
}

} // namespace gloam
