// The figures around a run's picture: health, score, graze and the rest, the boss's panel, dialogue and signs.
#pragma once

#include "app/game/host/area.h"

#include <cstdint>
#include <optional>
#include <string>

namespace gloam {

class Painter;
class World;
struct Stage;
struct Step;

struct HudExtras {
    std::string title;
    std::string best; // the score or the time that the level ranks by; empty if there is none
    bool isNewBest = false;
    bool reducedFlashing = false;
    std::int64_t carriedScore = 0; // from the levels before
    bool isTranslated = false;     // signs, dialogue and the names of bosses and cards are among Gloam's own texts
};

/// That of the oldest enemy who is speaking, or null.
const Step* lineSpoken(const World& world);

void drawHud(Painter& painter, const Stage& stage, const World& world, const HudExtras& extras);

/// The corner that the HUD leaves free for a button.
Area hudButtonBox(const Stage& stage);

/// Large words across the middle of the picture, with a smaller line under them.
void drawBanner(Painter& painter, const Stage& stage, const std::string& words, const std::string& line);

} // namespace gloam
