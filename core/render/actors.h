// Chooses the figures for a World's tokens, items, emitters, enemies and player.
#pragma once

#include "core/render/figure_layer.h"
#include "core/render/renderer.h"

namespace gloam {

void addTokens(FigureLayer& layer, const World& world, const RenderOptions& options);

/// Each is `fraction` of the way through its last move.
void addItems(FigureLayer& layer, const World& world, double fraction);

/// The emitters, the enemies and the player. Bullets go between the two layers: over `bodies`, and under `marks`.
void addActors(FigureLayer& bodies, FigureLayer& marks, const World& world, const RenderOptions& options);

/// Whether it is present, and on no hidden layer.
bool isShown(const Object& object, const World& world, const RenderOptions& options);

/// Fire and items stop when a run ends. After a win they would only hang in front of the fireworks.
bool showsFire(const World& world);

/// RenderOptions::fraction for the things that stand still once a run is over.
double fractionOfMove(const World& world, const RenderOptions& options);

} // namespace gloam
