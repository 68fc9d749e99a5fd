#include "editor/tools/gestures/chain_tools.h"

#include "core/level/objects.h"
#include "editor/canvas/guides.h"
#include "editor/canvas/overlay.h"
#include "editor/document/document.h"
#include "editor/ui/theme.h"

namespace gloam {

Vec2 ChainTool::nextPoint(const Pointer& pointer)
{
    if (!isBusy())
        return snap(pointer);
    return snap(pointer, {.from = m_points.last(), .ownVertices = m_points});
}

/// A second click on the last point ends the chain, so a double click does too; one on the first point closes it.
void ChainTool::press(const Pointer& pointer)
{
    const Vec2 point = nextPoint(pointer);
    if (isBusy() && point == m_points.last()) {
        if (m_points.size() > 1)
            finish();
        return;
    }
    m_points.append(point);
    if (m_points.size() > 3 && point == m_points.first())
        finish();
    else
        draft(m_points);
}

void ChainTool::move(const Pointer& pointer)
{
    const std::optional<Snap> before = m_snap;
    const Vec2 point = nextPoint(pointer);
    if (isBusy() && !(before && before->at == point))
        draft(point == m_points.last() ? m_points : m_points + Points{point});
}

void ChainTool::paint(Overlay& overlay) const
{
    overlay.chain(m_points, theme::accent);
    if (isBusy() && m_snap && m_snap->at != m_points.last()) {
        overlay.chain({m_points.last(), m_snap->at}, theme::accent, Qt::DashLine);
        overlay.label(m_snap->at, measureText(m_points.last(), m_snap->at));
    }
    Tool::paint(overlay);
}

void ChainTool::finish()
{
    if (m_points.size() > 1)
        m_bench.commit(undoText(), draft(m_points));
    cancel();
}

void ChainTool::stepBack()
{
    if (m_points.size() <= 1) {
        cancel();
        return;
    }
    m_points.takeLast();
    m_snap.reset();
    draft(m_points);
}

QString WallTool::hint() const
{
    return isBusy() ? tr("Click the next point. Enter finishes, Backspace steps back, Esc cancels. Shift holds 15°.")
                    : tr("Drag to draw a wall, or click to start a chain. Ctrl suspends snapping.");
}

void WallTool::press(const Pointer& pointer)
{
    m_pressedAt = pointer.at;
    ChainTool::press(pointer);
}

void WallTool::release(const Pointer& pointer)
{
    if (!isBusy() || !m_bench.isDrag(m_pressedAt, pointer.at))
        return;
    move(pointer);
    if (m_snap->at == m_points.last())
        return;
    const bool isLoneWall = m_points.size() == 1;
    ChainTool::press(pointer);
    if (isLoneWall)
        finish();
}

QString PolygonTool::hint() const
{
    return isBusy()
               ? tr("Click the next corner. Enter or the first corner finishes, Backspace steps back, Esc cancels.")
               : tr("Click the corners of a solid polygon. Ctrl suspends snapping.");
}

PathTool::PathTool(Workbench& bench, Id object, const Field& field) : ChainTool(bench), m_object(object), m_field(field)
{
    m_points = {pathStartOf(bench.document.record(object))};
}

QString PathTool::hint() const
{
    return tr("Click the places on the path. Enter finishes, Backspace steps back, Esc cancels.");
}

List<Id> PathTool::draft(const Points& points)
{
    m_bench.document.draft({m_object}, [&](Level& part) {
        forEachObject(part, [&](auto& object) { m_field.set(Record::of(object), points.mid(1)); });
    });
    return {m_object};
}

} // namespace gloam
