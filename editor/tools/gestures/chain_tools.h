// The tools that click out a chain of points: walls, polygons, and the paths of lights and waves.
#pragma once

#include "editor/tools/gestures/tool.h"

namespace gloam {

class ChainTool : public Tool {
public:
    using Tool::Tool;

    void press(const Pointer& pointer) override;
    void move(const Pointer& pointer) override;
    void paint(Overlay& overlay) const override;
    bool isBusy() const override { return !m_points.isEmpty(); }
    void reset() override { m_points.clear(); }
    void finish() override;
    void stepBack() override;

protected:
    /// Drafts the chain, which may have as little as one point, and returns what to select if it ends so.
    virtual List<Id> draft(const Points& points) = 0;
    virtual QString undoText() const = 0;

    Points m_points;

private:
    Vec2 nextPoint(const Pointer& pointer);
};

class WallTool : public ChainTool {
    Q_DECLARE_TR_FUNCTIONS(WallTool)

public:
    using ChainTool::ChainTool;

    QString hint() const override;
    void press(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;

private:
    List<Id> draft(const Points& points) override { return m_bench.draftWall(points); }
    QString undoText() const override { return tr("Draw wall"); }

    Vec2 m_pressedAt;
};

class PolygonTool : public ChainTool {
    Q_DECLARE_TR_FUNCTIONS(PolygonTool)

public:
    using ChainTool::ChainTool;

    QString hint() const override;

private:
    List<Id> draft(const Points& points) override { return m_bench.draftSolid(points); }
    QString undoText() const override { return tr("Draw polygon"); }
};

/// Fills one field of points, once. The chain starts at the object.
class PathTool : public ChainTool {
    Q_DECLARE_TR_FUNCTIONS(PathTool)

public:
    PathTool(Workbench& bench, Id object, const Field& field);

    QString hint() const override;
    bool isSpent() const override { return !isBusy(); }

private:
    List<Id> draft(const Points& points) override;
    QString undoText() const override { return tr("Draw path"); }

    Id m_object;
    const Field& m_field;
};

} // namespace gloam
