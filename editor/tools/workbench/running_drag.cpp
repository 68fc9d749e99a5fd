#include "editor/tools/workbench/running_drag.h"

#include "core/authoring/edit/joints.h"
#include "core/authoring/edit/wall_edits.h"
#include "editor/canvas/overlay.h"
#include "editor/document/document.h"
#include "editor/tools/workbench/picking.h"
#include "editor/ui/theme.h"

namespace gloam {
namespace {

constexpr std::ptrdiff_t mostLiveSegments = 3000;

} // namespace

RunningDrag::RunningDrag(const Workbench& bench, Drag drag, Vec2 grip)
    : m_bench(bench), m_drag(std::move(drag)), m_grip(grip), m_target{m_drag.anchor, {}}
{
    if (m_drag.snapping)
        m_drag.snapping->start = m_drag.anchor;
    if (!m_drag.transformTo)
        return;
    const Fragment moving = bench.document.part(bench.editableSelection());
    if (segmentCount(moving) > mostLiveSegments)
        m_outline = segmentEnds(moving, Box::around({}, Box::far));
}

void RunningDrag::follow(const Pointer& pointer)
{
    Pointer target{m_drag.anchor + (pointer.at - m_grip), pointer.modifiers};
    if (m_drag.snapping) {
        const Snap snap = m_bench.snapper.snap(target, *m_drag.snapping);
        target.at = snap.at;
        m_caught = snap.kind;
    }
    m_isBehind = m_isBehind || target.at != m_target.at || target.modifiers != m_target.modifiers;
    m_target = target;
    if (m_outline.isEmpty())
        catchUp();
    else
        m_measure = m_drag.transformTo(target).second;
}

void RunningDrag::catchUp()
{
    if (m_isBehind) {
        m_isBehind = false;
        m_bench.document.draft(m_drag.ids, [&](Level& part) { m_measure = m_drag.apply(part, m_target); });
    }
}

void RunningDrag::drop()
{
    catchUp();
    Document& document = m_bench.document;
    if (m_drag.welds && m_target.at != m_drag.anchor) {
        const List<Id> hosts = onlyEditable(document, shapesThrough(m_bench.jointWalls(), {m_target.at}));
        document.draft(m_drag.ids + hosts, [&](Level& part) {
            m_drag.apply(part, m_target);
            weld(part, {m_target.at});
            removeRepeatedPoints(part);
        });
    }
    document.commitDraft(m_drag.text);
}

void RunningDrag::paint(Overlay& overlay) const
{
    if (m_isBehind)
        overlay.lines(m_outline, theme::accent, m_drag.transformTo(m_target).first);
    if (!m_measure.isEmpty())
        overlay.label(m_target.at, m_measure);
    if (m_drag.snapping)
        paintSnap(overlay, {m_target.at, m_caught});
}

} // namespace gloam
