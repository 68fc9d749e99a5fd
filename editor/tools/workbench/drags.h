// What dragging does to objects. Each drag is worked out afresh from how they were when it began.
#pragma once

#include "editor/tools/workbench/workbench.h"

#include <QTransform>

namespace gloam {

/// A transform, and a measure of it to show.
using Measured = std::pair<QTransform, QString>;

struct Drag {
    /// Changes `part` so that the anchor is at `to`, and returns a measure to show there.
    using Apply = std::function<QString(Level& part, const Pointer& to)>;

    QString text; // of the undo step
    List<Id> ids; // all that it may change
    Vec2 anchor;  // the place that follows the pointer
    Apply apply;
    std::optional<SnapRules> snapping;
    /// Set if all that it does is to transform the selection.
    std::function<Measured(const Pointer& to)> transformTo;
    /// Whether the anchor is a vertex, which makes a joint with what it is dropped on.
    bool welds = false;
};

/// Makes drags for the level as it is now. Where joints are kept, the walls that meet what moves follow it.
class Drags {
    Q_DECLARE_TR_FUNCTIONS(Drags)

public:
    /// Alt detaches from joints, or keeps them if that is off.
    Drags(const Workbench& bench, Qt::KeyboardModifiers modifiers);

    bool keepsJoints() const { return m_keepsJoints; }

    /// These change the selection.
    Drag move(Vec2 anchor) const;
    Drag rotate(Vec2 anchor, Vec2 centre) const;
    /// Along axes that are turned by `degrees`. Shift does the opposite of `keepsShape`.
    Drag scale(Vec2 anchor, Vec2 opposite, double degrees = 0, bool keepsShape = false) const;

    /// `neighbour` is the vertex from which length and angle are measured.
    Drag vertex(Id shape, Vec2 vertex, Vec2 neighbour) const;
    /// `vertices` are those of one straight side.
    Drag side(Id shape, const Points& vertices) const;

    /// `anchor` is a corner of the backdrop. It keeps its shape, unless Shift is held.
    static Drag scaleBackdrop(Vec2 anchor, Vec2 opposite);
    static Drag moveBackdrop(Vec2 anchor);
    /// Changes one object through its fields.
    static Drag ofRecord(const QString& text, Id id, Vec2 anchor,
                         std::function<QString(Record, const Pointer&)> change);

private:
    Drag ofSelection(const QString& text, Vec2 anchor,
                     const std::function<Measured(const Pointer&)>& transformTo) const;
    Drag ofVertices(const QString& text, Id shape, const Points& vertices, Vec2 measuredFrom) const;

    const Workbench& m_bench;
    bool m_keepsJoints;
};

} // namespace gloam
