#include "editor/tools/gestures/tool.h"

#include "editor/document/document.h"

namespace gloam {

void Tool::paint(Overlay& overlay) const
{
    if (m_snap)
        paintSnap(overlay, *m_snap);
}

void Tool::cancel()
{
    if (isBusy())
        m_bench.document.dropDraft();
    reset();
}

Vec2 Tool::snap(const Pointer& pointer, const SnapRules& rules)
{
    m_snap = m_bench.snapper.snap(pointer, rules);
    return m_snap->at;
}

} // namespace gloam
