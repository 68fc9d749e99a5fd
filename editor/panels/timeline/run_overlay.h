// Marks on the canvas the way that the player took in a run, and where they were hit.
#pragma once

#include <QGraphicsObject>

namespace gloam {

class Preview;

class RunOverlay : public QGraphicsObject {
public:
    explicit RunOverlay(Preview& preview);

    QRectF boundingRect() const override { return m_bounds; }
    void paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget* widget) override;

private:
    void measure();

    Preview& m_preview;
    QRectF m_bounds;
};

} // namespace gloam
