// The tools that mark out a span and change nothing themselves: the ruler, and asking for a region.
#pragma once

#include "editor/tools/gestures/span_tool.h"

namespace gloam {

class RulerTool : public SpanTool {
    Q_DECLARE_TR_FUNCTIONS(RulerTool)

public:
    using SpanTool::SpanTool;

    QString hint() const override { return tr("Drag to measure a distance and an angle. Shift holds 15°."); }
    void paint(Overlay& overlay) const override;
    void reset() override;

private:
    void complete(const Segment& span) override { m_measured = span; }

    std::optional<Segment> m_measured; // shown until the next
};

/// Borrowed for one region. Whoever asked hears of it once the tool has been given back.
class RegionTool : public SpanTool {
public:
    RegionTool(Workbench& bench, QString prompt, std::function<void(Box)> done);

    QString hint() const override { return m_prompt; }
    void setActive(bool isActive) override;
    void paint(Overlay& overlay) const override;
    bool isSpent() const override { return !m_region.isEmpty(); }

private:
    void complete(const Segment& span) override;

    QString m_prompt;
    std::function<void(Box)> m_done;
    Box m_region;
};

} // namespace gloam
