// The stroke of the marks that panels put on the canvas.
#pragma once

#include "editor/ui/theme.h"

#include <QPainter>

namespace gloam {

/// Calls `draw` twice, so that `color` has a dark rim and shows on any floor.
template <class Draw> void drawRimmed(QPainter& painter, const QColor& color, const Draw& draw)
{
    painter.setPen(QPen(theme::backdrop, 5, Qt::SolidLine, Qt::RoundCap));
    draw();
    painter.setPen(QPen(color, 2, Qt::SolidLine, Qt::RoundCap));
    draw();
}

} // namespace gloam
