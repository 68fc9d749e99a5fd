// The player's automatic beam: when it fires, where it lies, and what it touches.
#pragma once

#include "core/sim/world.h"

namespace gloam {

constexpr int ticksPerBeam = 15;

/// Whether the player has one: not if the rules turn it off, nor with no wave to shoot at.
bool hasAutoBeam(const Level& level);

/// From the player to the edge of their view, or to the first wall that blocks bullets.
Segment autoBeamOf(const World& world);

/// How far from the beam's axis the centre of an enemy of `type` can be, and be hit.
double beamReach(const EnemyType& type);

bool isStruck(const World& world, const Enemy& enemy, const Segment& beam);

} // namespace gloam
