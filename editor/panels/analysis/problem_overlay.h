// What the Problems panel shows on the canvas: where the player can go, and where the chosen problem is.
#pragma once

#include "core/authoring/checks/problems.h"
#include "core/base/background_job.h"

#include <QGraphicsObject>
#include <QImage>

namespace gloam {

class Canvas;

/// It adds itself to the canvas's scene, which owns it.
class ProblemOverlay : public QGraphicsObject {
    Q_OBJECT

public:
    struct Marks {
        std::shared_ptr<const Reachability> reach; // to shade
        List<Segment> gaps;
        std::optional<Vec2> place; // to ring
    };

    explicit ProblemOverlay(Canvas& canvas);

    void setMarks(Marks marks);

    QRectF boundingRect() const override;
    void paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget* widget) override;

private:
    /// A picture of the reached part of `box`. A large level has too many triangles to draw on each repaint.
    struct Shade {
        std::shared_ptr<const Reachability> reach;
        Box box;
        double detail = 0; // image pixels to a level pixel
        QImage image;
    };

    void renewShade();
    void paintGap(QPainter& painter, const Segment& gap) const;

    Canvas& m_canvas;
    Marks m_marks;
    Shade m_shade;
    BackgroundJob m_shading;
};

} // namespace gloam
