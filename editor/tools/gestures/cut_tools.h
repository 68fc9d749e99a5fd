// The tools that cut into walls: doors and windows, splitting, and the eraser.
#pragma once

#include "core/authoring/edit/trimming.h"
#include "core/authoring/edit/wall_edits.h"
#include "editor/tools/gestures/span_tool.h"

#include <map>

namespace gloam {

class OpeningTool : public SpanTool {
    Q_DECLARE_TR_FUNCTIONS(OpeningTool)

public:
    using SpanTool::SpanTool;

    QString hint() const override;
    void addOptions(OptionsRow& row) override;
    void press(const Pointer& pointer) override;
    void leave() override;
    void paint(Overlay& overlay) const override;

private:
    Vec2 locate(const Pointer& pointer) override;
    void stretch(const Segment& span) override { draft(span); }
    void complete(const Segment& span) override;
    bool takesClicks() const override { return true; }
    std::pair<double, double> reachOf(const Segment& span) const;
    List<Id> draft(const Segment& span) const;

    WallCut m_opening = WallCut::Door;
    std::string m_key;
    int m_width = 64;           // of an opening that is only clicked
    std::optional<Wall> m_wall; // under the pointer, as it was before the cut
};

class SplitTool : public Tool {
    Q_DECLARE_TR_FUNCTIONS(SplitTool)

public:
    using Tool::Tool;

    QString hint() const override { return tr("Click a wall to split it in two there."); }
    void press(const Pointer& pointer) override;
    void move(const Pointer& pointer) override { snap(pointer); }
    bool isBusy() const override { return false; }
    void reset() override {}
};

class EraserTool : public Tool {
    Q_DECLARE_TR_FUNCTIONS(EraserTool)

public:
    using Tool::Tool;

    QString hint() const override { return tr("Click a wall, or drag across several, to erase what shows in red."); }
    void addOptions(OptionsRow& row) override;
    void press(const Pointer& pointer) override;
    void move(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;
    void leave() override { m_doomed.clear(); }
    void paint(Overlay& overlay) const override;
    bool isBusy() const override { return !m_stroke.isEmpty(); }
    void reset() override;

private:
    SegmentParts partsAt(const Edge& edge, Vec2 place) const;
    bool erase(const Edge& edge, Vec2 place);
    void draft();

    bool m_takesSegments = false;
    Points m_stroke;
    std::map<Id, SegmentParts> m_erased; // by wall
    Points m_doomed;                     // the ends of the lines that a click would take
};

} // namespace gloam
