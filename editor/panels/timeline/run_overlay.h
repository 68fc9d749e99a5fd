// Marks on the canvas the way that the player takes in a run, and where they were hit.
#pragma once

#include "editor/preview/preview.h"

#include <QGraphicsObject>

namespace gloam {

/// Only the way near the playhead is drawn, since all of a long fight's would be a tangle.
class RunOverlay : public QGraphicsObject {
public:
    /// How far it reaches each way from the playhead, in ticks.
    static constexpr int reach = 2 * ticksPerSecond;

    explicit RunOverlay(Preview& preview);

    QRectF boundingRect() const override { return m_bounds; }
    void paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget* widget) override;

private:
    void measure();

    Preview& m_preview;
    QRectF m_bounds;
};

} // namespace gloam
