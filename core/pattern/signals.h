// Named numbers that zones and guards set, and that any expression can read.
#pragma once

#include "core/base/dictionary.h"

namespace gloam {

struct Signals {
    // These two are read as signals are, and the run itself sets them.
    static constexpr std::string_view bonusesLeftName = "bonuses_left";
    static constexpr std::string_view enemiesLeftName = "enemies_left";

    Dictionary<double> named; // those that are not 0
    int bonusesLeft = 0;
    int enemiesLeft = 0;

    static bool isBuiltIn(std::string_view name) { return name == bonusesLeftName || name == enemiesLeftName; }

    double value(std::string_view name) const
    {
        if (isBuiltIn(name))
            return name == bonusesLeftName ? bonusesLeft : enemiesLeft;
        return named.value(name);
    }

    friend bool operator==(const Signals&, const Signals&) = default;
};

} // namespace gloam
