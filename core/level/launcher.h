// A place that sets off harmless fireworks.
#pragma once

#include "core/level/object.h"

#include <optional>

namespace gloam {

enum class FireworkKind { Burst, Picture };

enum class LaunchCause { Timer, BossDeath, Victory };

struct Launcher : Object {
    static constexpr Traits traits{Geometry::Point, Indexed::No, Scheduled::No,
                                   Movable::No,     Barrier::No, Pictorial::No};

    Vec2 at;
    FireworkKind kind = FireworkKind::Burst;
    std::optional<Color> color; // random when not set
    int generations = 2;
    std::string text; // what a picture shows when it has no image
    Picture image;
    LaunchCause cause = LaunchCause::Timer;
    int start = 0;      // ticks after its cause
    int every = 0;      // 0 launches once
    double scatter = 0; // each launch lands at random within this many pixels

    static const Schema& schema();
    friend bool operator==(const Launcher&, const Launcher&) = default;
};

} // namespace gloam
