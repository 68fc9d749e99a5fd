// How a level is won and lost.
#pragma once

#include "core/schema/schema.h"

#include <optional>

namespace gloam {

enum class Goal { Exit, Survive, Boss, Endless };

enum class LaserAim { Up, Torch, Off };

struct Rules {
    std::optional<Goal> goal; // see goalOf()
    int duration = 3600;
    int health = 50;
    int damage = 10;
    int mercy = 60;
    std::optional<Vec2> view; // see viewOf()
    LaserAim laser = LaserAim::Up;
    Properties properties;

    static const Schema& schema();
    friend bool operator==(const Rules&, const Rules&) = default;
};

} // namespace gloam
