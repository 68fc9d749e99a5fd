#include "editor/tools/gestures/measure_tools.h"

#include "editor/canvas/overlay.h"
#include "editor/document/document.h"
#include "editor/ui/theme.h"

#include <QPainterPath>

namespace gloam {

void RulerTool::paint(Overlay& overlay) const
{
    if (const std::optional<Segment> span = m_span ? m_span : m_measured) {
        QPainterPath end;
        end.addEllipse(QPointF(), 2, 2);
        overlay.chain({span->a, span->b}, theme::accent);
        overlay.sign(span->a, end, theme::accent);
        overlay.sign(span->b, end, theme::accent);
        QString text = measureText(span->a, span->b) + '\n' + sizeText(span->box().size());
        if (const Token* player = findToken(m_bench.document.level(), TokenKind::Player); player && player->speed > 0)
            text += '\n' + tr("Ticks for the player: %1").arg(numberText(distance(span->a, span->b) / player->speed));
        overlay.label(span->b, text);
    }
    SpanTool::paint(overlay);
}

void RulerTool::reset()
{
    m_measured.reset();
    SpanTool::reset();
}

RegionTool::RegionTool(Workbench& bench, QString prompt, std::function<void(Box)> done)
    : SpanTool(bench), m_prompt(std::move(prompt)), m_done(std::move(done))
{
}

void RegionTool::setActive(bool isActive)
{
    if (!isActive)
        m_done(m_region);
}

void RegionTool::complete(const Segment& span)
{
    if (span.a.x != span.b.x && span.a.y != span.b.y)
        m_region = span.box();
}

void RegionTool::paint(Overlay& overlay) const
{
    if (m_span) {
        overlay.region(m_span->box(), theme::accent);
        overlay.label(m_span->b, sizeText(m_span->box().size()));
    }
    SpanTool::paint(overlay);
}

} // namespace gloam
