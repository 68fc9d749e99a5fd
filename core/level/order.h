// What an enemy followed in version 1 of the files. It is only ever read: core/files/migration.cpp makes steps of it.
#pragma once

#include "core/pattern/easing.h"
#include "core/schema/schema.h"

namespace gloam {

struct Order {
    enum class Kind { Path, Roam, Dive, Return, Wait, Enter, Fire, Fade, Leave };

    Kind kind = Kind::Wait;
    Expression ticks{"60"};
    Easing easing = Easing::Linear;
    bool meanwhile = false;
    std::string pattern;
    Bindings params;
    double direction = 90;
    double opacity = 0.7;
    Properties properties;

    static const Schema& schema();
    friend bool operator==(const Order&, const Order&) = default;
};

} // namespace gloam
