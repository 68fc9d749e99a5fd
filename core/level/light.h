// A light, as authored. sim/ works out where it is and how bright on a given tick.
#pragma once

#include "core/level/object.h"

namespace gloam {

enum class Falloff { Smooth, Flat };

/// A light that follows the player is a torch.
enum class Follow { Nothing, Player, Pointer };

/// What a torch points at.
enum class TorchAim { Movement, Pointer };

struct Light : Object {
    static constexpr Traits traits{Geometry::Point, Indexed::No, Scheduled::No,
                                   Movable::Yes,    Barrier::No, Pictorial::No};

    Vec2 at;
    double radius = 240;
    Color color{255, 255, 255};
    double intensity = 1;
    double direction = 0;
    double spread = 360;
    bool shadows = true;
    Falloff falloff = Falloff::Smooth;
    double softness = 0; // the radius of the source, in pixels
    Picture image;       // stretched over the square around the radius, and turned with `direction`
    double flicker = 0;  // the fraction of the intensity that comes and goes
    double sweep = 0;    // degrees to either side of `direction`; 180 turns round and round, once a period
    Follow follow = Follow::Nothing;
    TorchAim aim = TorchAim::Movement;

    static const Schema& schema();
    friend bool operator==(const Light&, const Light&) = default;
};

} // namespace gloam
