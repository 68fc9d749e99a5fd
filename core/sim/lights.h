// Where each light is at a moment of a run, and how bright that makes a point.
#pragma once

#include "core/level/level.h"
#include "core/sim/actors.h"

namespace gloam {

class World;
struct Laser;

/// The fields of a Light that change with time.
struct LightPose {
    Vec2 at;
    double direction = 0;
    double intensity = 0;
};

/// The pose `fraction` of the way from the tick before to this one. A light that follows the pointer or the player
/// stays where it was placed while there is none.
LightPose poseOf(const Light& light, const World& world, double fraction = 1, std::optional<Vec2> pointer = {});

/// The fraction of a light's intensity that is left at `fraction` of its radius.
double falloffOf(const Light& light, double fraction);

/// The lights that stand for a laser's glow, in a row along it. Their colour is its own, at full brightness.
List<Light> lightsOf(const Laser& laser);

/// Whether the lights that follow the player stay where they are, or come along to the point that is asked about.
enum class Torches { Stay, AreBrought };

/// The brightest channel of the light at `point`, ambient included, from 0 to 1. Shadows count as hard. Lights that
/// follow the pointer are left out, since the pointer's place is no part of a run.
double brightnessAt(const World& world, Vec2 point, Torches torches = Torches::Stay);

/// From this brightness up, a sentry takes the player to be lit. The default ambient is dimmer.
constexpr double litBrightness = 0.4;

/// Where the player's first torch points, or else where the player last moved.
double torchDirection(const Level& level, const Player& player);

/// Whether Input::aim makes any difference in this level.
bool usesAim(const Level& level);

} // namespace gloam
