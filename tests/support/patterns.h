// Runs patterns that tests write as JSON, with ' in place of ".
#pragma once

#include "core/barrage/barrage.h"
#include "core/files/level_file.h"

namespace gloam::test {

/// `json` is what a level has under "patterns".
inline Patterns patternsOf(std::string json, int version = 1)
{
    Warnings warnings;
    json = "{'format': 'gloam-level', 'version': " + std::to_string(version) + ", 'size': [9, 9], 'patterns': " + json +
           '}';
    std::ranges::replace(json, '\'', '"');
    const Level level = levelFromJson(json, warnings);
    if (!warnings.isEmpty())
        throw Error(warnings.first());
    return level.patterns;
}

/// One pattern, fired from (0, 0) on an empty plane, with a stand-in for the player at (0, 300).
struct Volley {
    Volley(const Patterns& patterns, const std::string& name, const Tuning& tuning = {})
        : barrage(patterns, tuning, 1), source(barrage.start(name, {}, {0, 0}))
    {
    }
    /// `steps` is a list without its brackets.
    explicit Volley(const std::string& steps, const Tuning& tuning = {})
        : Volley(patternsOf("{'main': {'steps': [" + steps + "]}}"), "main", tuning)
    {
    }

    /// Where the bullets are after that many more ticks.
    Points after(int ticks)
    {
        for (int tick = 0; tick < ticks; ++tick) {
            const TickReport report = barrage.step(around);
            total = {total.shots + report.shots, total.hits + report.hits, total.grazes + report.grazes};
        }
        return barrage.bullets().places();
    }

    Barrage barrage;
    SourceId source;
    Surroundings around{.player = {0, 300}};
    TickReport total;
};

/// To a hundredth of a pixel, for comparing and for reading when a comparison fails.
inline std::string rounded(const Points& points)
{
    Strings parts;
    for (const Vec2 point : points)
        parts.append(Message{"%1,%2"}.arg(std::round(point.x * 100) / 100 + 0, std::round(point.y * 100) / 100 + 0));
    return joined(parts, " ");
}

} // namespace gloam::test
