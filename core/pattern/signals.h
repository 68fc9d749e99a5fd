// Named numbers that zones, guards and scripts set, and that any expression can read.
#pragma once

#include "core/base/dictionary.h"

#include <algorithm>
#include <array>

namespace gloam {

struct Signals {
    // These two are read as signals are, and the run itself sets them.
    static constexpr std::string_view bonusesLeftName = "bonuses_left";
    static constexpr std::string_view enemiesLeftName = "enemies_left";
    // So are these. Only the player's own patterns see the last two.
    static constexpr std::string_view powerName = "player_power";
    static constexpr std::string_view firingName = "player_firing";
    static constexpr std::string_view focusedName = "player_focused";
    static constexpr std::array builtInNames{bonusesLeftName, enemiesLeftName, powerName, firingName, focusedName};

    Dictionary<double> named; // those that are not 0
    int bonusesLeft = 0;
    int enemiesLeft = 0;

    static bool isBuiltIn(std::string_view name) { return std::ranges::count(builtInNames, name) > 0; }

    double value(std::string_view name) const
    {
        if (name == bonusesLeftName)
            return bonusesLeft;
        return name == enemiesLeftName ? enemiesLeft : named.value(name);
    }

    void set(std::string_view name, double number)
    {
        if (named.value(name) == number)
            return; // which leaves them shared with any copy
        if (number == 0)
            named.remove(std::string(name));
        else
            named[std::string(name)] = number;
    }

    void set(const Dictionary<double>& numbers)
    {
        for (const auto& [name, number] : numbers)
            set(name, number);
    }

    friend bool operator==(const Signals&, const Signals&) = default;
};

} // namespace gloam
