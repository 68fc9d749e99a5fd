// A drag from its first move to its drop.
#pragma once

#include "editor/tools/workbench/drags.h"

namespace gloam {

/// The level follows each move as a draft. Only when thousands of segments move would that lag behind the mouse: then
/// their outline follows it, and the level and its shadows catch up whenever it rests.
class RunningDrag {
public:
    /// `grip` is where the pointer was pressed.
    RunningDrag(const Workbench& bench, Drag drag, Vec2 grip);

    void follow(const Pointer& pointer);
    void catchUp();
    /// Makes it an undo step.
    void drop();
    void paint(Overlay& overlay) const;

private:
    const Workbench& m_bench;
    Drag m_drag;
    Vec2 m_grip;
    Pointer m_target; // where the anchor is to go
    SnapKind m_caught = SnapKind::Nothing;
    bool m_isBehind = false; // the draft is of an earlier target
    QString m_measure;
    Points m_outline; // the ends of the segments before the drag, if they are that many
};

} // namespace gloam
