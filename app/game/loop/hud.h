// The figures around a run's picture: health, score, graze and the rest, and the boss's bar.
#pragma once

#include <QString>

#include <cstdint>
#include <optional>

class QPainter;

namespace gloam {

class World;
struct Stage;

struct HudExtras {
    QString title;
    std::optional<std::int64_t> best; // a playtest has none
    bool isNewBest = false;
    bool reducedFlashing = false;
};

void drawHud(QPainter& painter, const Stage& stage, const World& world, const HudExtras& extras);

/// Large words across the middle of the picture, with a smaller line under them.
void drawBanner(QPainter& painter, const Stage& stage, const QString& words, const QString& line);

} // namespace gloam
