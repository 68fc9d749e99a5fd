#include "editor/tools/gestures/shape_tools.h"

#include "core/authoring/edit/outlines.h"
#include "editor/canvas/overlay.h"
#include "editor/tools/gestures/options_row.h"
#include "editor/ui/theme.h"

namespace gloam {
namespace {

Points closedChain(const Points& outline)
{
    return outline + outline.mid(0, 1);
}

} // namespace

void ShapeTool::addOptions(OptionsRow& row)
{
    row.addChoice(tr("Draw as"), {tr("Walls"), tr("A solid")}, int(m_isSolid),
                  [this](int index) { m_isSolid = index == 1; });
}

List<Id> ShapeTool::draft(const Segment& span) const
{
    const Points points = span.a == span.b ? Points{span.a} : outline(span);
    return m_isSolid ? m_bench.draftSolid(points) : m_bench.draftWall(points);
}

void ShapeTool::complete(const Segment& span)
{
    m_bench.commit(undoText(), draft(span));
}

void ShapeTool::paint(Overlay& overlay) const
{
    if (m_span && m_span->a != m_span->b) {
        overlay.chain(outline(*m_span), theme::accent);
        overlay.label(m_span->b, measure(*m_span));
    }
    SpanTool::paint(overlay);
}

QString RectangleTool::hint() const
{
    return tr("Drag from corner to corner. Shift makes a square, and Ctrl suspends snapping.");
}

Vec2 RectangleTool::locate(const Pointer& pointer)
{
    const Vec2 corner = snap(pointer);
    if (!m_span || !pointer.has(Qt::ShiftModifier))
        return corner;
    const Vec2 reach = corner - m_span->a;
    const double side = std::max(std::abs(reach.x), std::abs(reach.y));
    m_snap->at = m_span->a + Vec2{std::copysign(side, reach.x), std::copysign(side, reach.y)};
    return m_snap->at;
}

Points RectangleTool::outline(const Segment& span) const
{
    const bool isFlat = span.a.x == span.b.x || span.a.y == span.b.y;
    return isFlat ? Points{span.a, span.b} : closedChain(span.box().corners());
}

QString RegularPolygonTool::hint() const
{
    return tr("Drag from the centre to a corner. Shift holds 15°, and Ctrl suspends snapping.");
}

void RegularPolygonTool::addOptions(OptionsRow& row)
{
    ShapeTool::addOptions(row);
    row.addNumber(tr("Sides"), 3, 64, m_sides, [this](int sides) { m_sides = sides; });
}

Points RegularPolygonTool::outline(const Segment& span) const
{
    return closedChain(regularOutline(span.a, span.b, m_sides));
}

QString CircleTool::hint() const
{
    return tr("Drag from the centre to the rim. Ctrl suspends snapping.");
}

Points CircleTool::outline(const Segment& span) const
{
    return closedChain(regularOutline(span.a, span.b, circleSides(distance(span.a, span.b))));
}

QString ArcTool::hint() const
{
    return m_through ? tr("Click a point for the arc to pass through. Esc cancels.")
                     : tr("Drag from one end of the arc to the other, and then bend it.");
}

void ArcTool::press(const Pointer& pointer)
{
    if (!m_through) {
        ShapeTool::press(pointer);
        return;
    }
    move(pointer);
    finish();
}

void ArcTool::move(const Pointer& pointer)
{
    if (!m_through) {
        ShapeTool::move(pointer);
        return;
    }
    m_through = snap(pointer);
    stretch(*m_span);
}

void ArcTool::release(const Pointer& pointer)
{
    move(pointer);
    if (m_span && m_span->a != m_span->b && !m_through)
        m_through = m_span->b;
}

void ArcTool::finish()
{
    if (m_through)
        complete(*m_span);
    cancel();
}

void ArcTool::reset()
{
    m_through.reset();
    ShapeTool::reset();
}

Points ArcTool::outline(const Segment& span) const
{
    return arcOutline(span.a, m_through.value_or(span.b), span.b);
}

} // namespace gloam
