// Draws a table of best scores.
#pragma once

#include "app/game/host/host.h"

#include <optional>

namespace gloam {

struct ScoreTable;

constexpr double scoreSheetHeight = 236;

/// `latest` is the place of the run that has just ended.
void drawScoreSheet(Painter& painter, const Area& sheet, const ScoreTable& table, std::optional<int> latest = {});

} // namespace gloam
