#include "core/level/rules.h"

#include "core/level/level.h"
#include "core/schema/describe.h"

namespace gloam {
namespace {

Fallback unstatedGoal(const Level& level)
{
    return {int(goalOf({.tokens = level.tokens}))};
}

Fallback unstatedView(const Level& level)
{
    return {viewOf({.size = level.size})};
}

} // namespace

const Schema& Rules::schema()
{
    static const Schema schema = describe<Rules>(
        "rules", QT_TRANSLATE_NOOP("Field", "Rules"),
        {
            field(&Rules::goal, "goal", QT_TRANSLATE_NOOP("Field", "Goal"))
                .orElse(unstatedGoal)
                .choices({{"exit", QT_TRANSLATE_NOOP("Field", "Reach an exit")},
                          {"survive", QT_TRANSLATE_NOOP("Field", "Survive")},
                          {"boss", QT_TRANSLATE_NOOP("Field", "Beat the boss")},
                          {"endless", QT_TRANSLATE_NOOP("Field", "Endless")}})
                .help(QT_TRANSLATE_NOOP("Field", "When not set: reach an exit if there is one, or else endless.")),
            field(&Rules::duration, "duration", QT_TRANSLATE_NOOP("Field", "Duration"))
                .ticks(1)
                .when<Rules>([](const Rules& rules) { return rules.goal == Goal::Survive; }),
            field(&Rules::health, "health", QT_TRANSLATE_NOOP("Field", "Health")).range(1, 1e9),
            field(&Rules::damage, "damage", QT_TRANSLATE_NOOP("Field", "Damage"))
                .range(0, 1e9)
                .help(QT_TRANSLATE_NOOP("Field", "The health that one hit takes.")),
            field(&Rules::mercy, "mercy", QT_TRANSLATE_NOOP("Field", "Mercy"))
                .ticks()
                .help(QT_TRANSLATE_NOOP("Field", "How long the player is safe after a hit.")),
            field(&Rules::view, "view", QT_TRANSLATE_NOOP("Field", "View"))
                .orElse(unstatedView)
                .size(16, limits::arenaSide)
                .help(QT_TRANSLATE_NOOP("Field", "How much of the level the player sees at once.")),
            field(&Rules::laser, "laser", QT_TRANSLATE_NOOP("Field", "Laser"))
                .choices({{"up", QT_TRANSLATE_NOOP("Field", "Straight up")},
                          {"torch", QT_TRANSLATE_NOOP("Field", "Along the torch")},
                          {"off", QT_TRANSLATE_NOOP("Field", "Off")}}),
        });
    return schema;
}

} // namespace gloam
