// What the Rating panel shows on the canvas: where the hits happen, safe spots, and where runs found no way on.
#pragma once

#include "editor/panels/rating/failing_runs.h"

#include <QGraphicsObject>

namespace gloam {

class Canvas;

/// It adds itself to the canvas's scene, which owns it.
class RatingOverlay : public QGraphicsObject {
    Q_OBJECT

public:
    struct Marks {
        List<HitSpot> hitSpots;
        int runs = 0;
        Points safeSpots;
        Points deadEnds;
        bool isCurrent = false;
    };

    explicit RatingOverlay(Canvas& canvas);

    void setMarks(Marks marks);
    const Marks& marks() const { return m_marks; }

    QRectF boundingRect() const override;
    void paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget* widget) override;

Q_SIGNALS:
    /// The tools get the click first. One that draws, edits or selects an object does not count, nor does a drag.
    void hitClicked(gloam::Vec2 place);

protected:
    bool eventFilter(QObject* viewport, QEvent* event) override;

private:
    bool didToolUseClick() const;
    double armOf(const HitSpot& spot) const;
    /// Null if there is none.
    const HitSpot* spotAt(QPointF position) const;

    Canvas& m_canvas;
    Marks m_marks;
    QPointF m_pressPosition;
};

} // namespace gloam
