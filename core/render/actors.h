// Chooses the figures for a World's tokens, items, emitters, enemies and player.
#pragma once

#include "core/level/motion.h"
#include "core/render/figure_layer.h"
#include "core/render/renderer.h"

namespace gloam {

void addTokens(FigureLayer& layer, Wardrobe& wardrobe, const World& world, const RenderOptions& options);

/// Each is `fraction` of the way through its last move.
void addItems(FigureLayer& layer, const World& world, double fraction);

/// The emitters, the enemies and the player. Bullets go between the two layers: over `bodies`, and under `marks`.
void addActors(FigureLayer& bodies, FigureLayer& marks, Wardrobe& wardrobe, const World& world,
               const RenderOptions& options);

/// From where an object was drawn to where it is.
Affine affineOf(const Pose& pose);

/// Whether it is present, and on no hidden layer.
bool isShown(const Object& object, const World& world, const RenderOptions& options);

/// Fire and items stop when a run ends. After a win they would only hang in front of the fireworks.
bool showsFire(const World& world);

/// RenderOptions::fraction for the things that stand still once a run is over.
double fractionOfMove(const World& world, const RenderOptions& options);

} // namespace gloam
