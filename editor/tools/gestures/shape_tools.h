// The tools that draw a whole figure at once, as walls or as a solid.
#pragma once

#include "editor/tools/gestures/span_tool.h"

namespace gloam {

class ShapeTool : public SpanTool {
    Q_DECLARE_TR_FUNCTIONS(ShapeTool)

public:
    using SpanTool::SpanTool;

    void addOptions(OptionsRow& row) override;
    void paint(Overlay& overlay) const override;

protected:
    /// As a wall, which repeats its first point if it is closed.
    virtual Points outline(const Segment& span) const = 0;
    virtual QString undoText() const = 0;
    virtual QString measure(const Segment& span) const { return measureText(span.a, span.b); }

    void stretch(const Segment& span) override { draft(span); }
    void complete(const Segment& span) override;

private:
    List<Id> draft(const Segment& span) const;

    bool m_isSolid = false;
};

class RectangleTool : public ShapeTool {
    Q_DECLARE_TR_FUNCTIONS(RectangleTool)

public:
    using ShapeTool::ShapeTool;

    QString hint() const override;

private:
    Vec2 locate(const Pointer& pointer) override;
    Points outline(const Segment& span) const override;
    QString undoText() const override { return tr("Draw rectangle"); }
    QString measure(const Segment& span) const override { return sizeText(span.box().size()); }
};

class RegularPolygonTool : public ShapeTool {
    Q_DECLARE_TR_FUNCTIONS(RegularPolygonTool)

public:
    using ShapeTool::ShapeTool;

    QString hint() const override;
    void addOptions(OptionsRow& row) override;

private:
    Points outline(const Segment& span) const override;
    QString undoText() const override { return tr("Draw regular polygon"); }

    int m_sides = 6;
};

class CircleTool : public ShapeTool {
    Q_DECLARE_TR_FUNCTIONS(CircleTool)

public:
    using ShapeTool::ShapeTool;

    QString hint() const override;

private:
    Points outline(const Segment& span) const override;
    QString undoText() const override { return tr("Draw circle"); }
};

/// The span gives the two ends, and one more click a point between them.
class ArcTool : public ShapeTool {
    Q_DECLARE_TR_FUNCTIONS(ArcTool)

public:
    using ShapeTool::ShapeTool;

    QString hint() const override;
    void press(const Pointer& pointer) override;
    void move(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;
    void finish() override;
    void reset() override;

private:
    Points outline(const Segment& span) const override;
    QString undoText() const override { return tr("Draw arc"); }

    std::optional<Vec2> m_through; // set once both ends are
};

} // namespace gloam
