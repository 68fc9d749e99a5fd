// The base of the tools whose gesture has two ends: a drag, or a click at each.
#pragma once

#include "editor/tools/gestures/tool.h"

namespace gloam {

class SpanTool : public Tool {
public:
    using Tool::Tool;

    void press(const Pointer& pointer) override;
    void move(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;
    bool isBusy() const override { return m_span.has_value(); }
    void reset() override { m_span.reset(); }

protected:
    /// Where an end goes.
    virtual Vec2 locate(const Pointer& pointer);
    /// Shows what the gesture would do if it ended now. The ends are the same until the pointer is dragged.
    virtual void stretch(const Segment&) {}
    virtual void complete(const Segment& span) = 0;
    /// Whether a click is a whole gesture, and not its first end.
    virtual bool takesClicks() const { return false; }

    std::optional<Segment> m_span;

private:
    Vec2 m_pressedAt;
    bool m_hasLeftStart = false;
};

} // namespace gloam
