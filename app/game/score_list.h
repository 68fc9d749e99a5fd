// Draws a table of best scores.
#pragma once

#include <QRectF>

#include <optional>

class QPainter;

namespace gloam {

struct ScoreTable;

/// `latest` is the place of the run that has just ended.
void drawScoreList(QPainter& painter, QPointF topLeft, double width, const ScoreTable& table,
                   std::optional<int> latest = {});

} // namespace gloam
