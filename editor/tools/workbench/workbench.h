// What all the tools and commands share: the document, the view, snapping, and the ways of adding things.
#pragma once

#include "core/geometry/wall_index.h"
#include "core/level/level.h"
#include "editor/tools/workbench/snapper.h"

#include <QCoreApplication>

namespace gloam {

class Document;

/// The functions that add something throw an Error if the current layer is hidden or locked.
class Workbench {
    Q_DECLARE_TR_FUNCTIONS(Workbench)

public:
    explicit Workbench(Canvas& view);

    /// Drafts the objects of `fragment` on the current layer, and returns their ids. A switch that comes with what
    /// it drives gets a signal of its own.
    List<Id> draftFragment(const Fragment& fragment) const;
    /// Drafts a wall that makes joints with what it touches, and leaves out the stretches where there is a wall
    /// already.
    List<Id> draftWall(const Points& points) const;
    /// Drafts a polygon, or nothing if `points` are too few for one.
    List<Id> draftSolid(const Points& points) const;
    /// Makes the draft an undo step, and selects `ids`.
    void commit(const QString& text, const List<Id>& ids) const;
    /// `fragment` with its middle near `place`, and still on the grid if it was.
    Fragment movedTo(Fragment fragment, Vec2 place) const;
    /// Adds movedTo() of `fragment` as one undo step.
    void place(const Fragment& fragment, Vec2 place, const QString& text) const;
    /// The selection without what is locked. Throws an Error if that leaves nothing.
    List<Id> editableSelection() const;
    /// What a click there can mean, the likeliest first. What moves is found where it was drawn and where it is.
    List<Id> objectsAt(Vec2 place) const;
    /// The wall index before any draft, with only the shapes that make joints.
    WallIndex jointWalls() const;
    /// Whether the pointer has gone far enough to make a click a drag.
    bool isDrag(Vec2 from, Vec2 to) const;

    Canvas& canvas;
    Document& document;
    Snapper snapper;
    bool keepsJoints = true;

private:
    /// What jointWalls() gave last, and what it was made from.
    struct JointWalls {
        WallIndex all;
        std::vector<ShapeId> loose;
        WallIndex rest;
    };

    Id layerToDrawOn() const;

    mutable JointWalls m_jointWalls;
};

/// The undo text for setting `field`.
QString changeText(const Field& field);
/// Such as "128 px  45°".
QString measureText(Vec2 from, Vec2 to);
/// Such as "128 × 64".
QString sizeText(Vec2 size);
/// Such as "45°".
QString degreesText(double degrees);
/// With at most one decimal.
QString numberText(double number);

} // namespace gloam
