#include "editor/tools/gestures/span_tool.h"

namespace gloam {

Vec2 SpanTool::locate(const Pointer& pointer)
{
    return snap(pointer, {.from = m_span ? std::optional(m_span->a) : std::nullopt});
}

void SpanTool::press(const Pointer& pointer)
{
    if (isBusy())
        return;
    const Vec2 start = locate(pointer);
    m_span = {start, start};
    m_pressedAt = pointer.at;
    m_hasLeftStart = false;
    stretch(*m_span);
}

void SpanTool::move(const Pointer& pointer)
{
    m_hasLeftStart = m_hasLeftStart || m_bench.isDrag(m_pressedAt, pointer.at);
    if (isBusy() && !m_hasLeftStart)
        return;
    const Vec2 end = locate(pointer);
    if (isBusy() && m_span->b != end) {
        m_span->b = end;
        stretch(*m_span);
    }
}

void SpanTool::release(const Pointer& pointer)
{
    move(pointer);
    if (isBusy() && (m_span->a != m_span->b || takesClicks())) {
        complete(*m_span);
        m_span.reset();
    }
}

} // namespace gloam
