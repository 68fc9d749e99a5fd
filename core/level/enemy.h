// Enemy types, and the waves that bring them into a level.
#pragma once

#include "core/level/object.h"

#include <optional>

namespace gloam {

enum class EnemyLook { Flyer, Diver, Turret, Boss };

struct EnemyType {
    EnemyLook look = EnemyLook::Flyer;
    QColor color{0xff, 0x7a, 0x6b};
    double width = 60;
    Properties properties;

    static const Schema& schema();
    friend bool operator==(const EnemyType&, const EnemyType&) = default;
};

struct Wave : Object {
    Vec2 at;
    QString enemy;
    int start = 0;
    std::optional<int> end;
    Box trigger; // when set, `start` and `end` count from the player's entering it

    static const Schema& schema();
    friend bool operator==(const Wave&, const Wave&) = default;
};

} // namespace gloam
