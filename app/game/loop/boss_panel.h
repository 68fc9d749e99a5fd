// The part of the HUD that tells how a boss fight stands.
#pragma once

namespace gloam {

class Painter;
class World;
struct Stage;

/// The boss's health along the top of the picture; its name, phases, timer and spell card; and how a card ended.
void drawBossPanel(Painter& painter, const Stage& stage, const World& world, bool isTranslated);

} // namespace gloam
