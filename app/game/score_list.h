// Draws a table of best scores.
#pragma once

#include "app/game/host/host.h"

#include <optional>

namespace gloam {

struct ScoreTable;

/// `latest` is the place of the run that has just ended.
void drawScoreList(Painter& painter, Vec2 topLeft, double width, const ScoreTable& table,
                   std::optional<int> latest = {});

} // namespace gloam
