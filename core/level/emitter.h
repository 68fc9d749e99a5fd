// A place that runs a bullet pattern.
#pragma once

#include "core/level/object.h"

#include <optional>

namespace gloam {

/// When an emitter or enemy may fire.
enum class Sentry { Off, Sight, Lit };

std::vector<Choice> sentryChoices();

struct Emitter : Object {
    static constexpr Traits traits{Geometry::Point, Indexed::No, Scheduled::Yes,
                                   Movable::Yes,    Barrier::No, Pictorial::No};

    Vec2 at;
    std::string pattern;
    Bindings params; // its own values for the pattern's parameters
    double direction = 0;
    int start = 0;
    std::optional<int> end;
    Box trigger; // when set, `start` and `end` count from the player's entering it
    Sentry sentry = Sentry::Off;

    void check(int version) const;
    static const Schema& schema();
    friend bool operator==(const Emitter&, const Emitter&) = default;
};

} // namespace gloam
