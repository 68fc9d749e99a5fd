// What the Solver panel shows on the canvas: the danger map, and where a trap closes.
#pragma once

#include "core/authoring/solver/danger_map.h"
#include "core/authoring/solver/solver.h"

#include <QGraphicsObject>
#include <QImage>

namespace gloam {

class Canvas;

/// It adds itself to the canvas's scene, which owns it.
class SolverOverlay : public QGraphicsObject {
    Q_OBJECT

public:
    explicit SolverOverlay(Canvas& canvas);

    /// The tint of a place that has `fraction` of the worst place's danger. It grows brighter as well as warmer.
    static QColor colorOf(double fraction);

    /// An empty map shows nothing.
    void setDanger(const DangerMap& map);
    void setTrap(std::optional<Trap> trap);
    bool showsDanger() const { return !m_danger.isNull(); }
    const std::optional<Trap>& trap() const { return m_trap; }

    QRectF boundingRect() const override;
    void paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget* widget) override;

private:
    void paintTrap(QPainter& painter) const;

    Canvas& m_canvas;
    QImage m_danger;
    double m_cellSide = 1;
    std::optional<Trap> m_trap;
};

} // namespace gloam
