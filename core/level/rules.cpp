#include "core/level/rules.h"

#include "core/level/level.h"
#include "core/schema/describe.h"

namespace gloam {
namespace {

Fallback unstatedGoal(const Level& level)
{
    Level unstated = level;
    unstated.rules.goal.reset();
    return {int(goalOf(unstated))};
}

Fallback unstatedView(const Level& level)
{
    return {viewOf({.size = level.size})};
}

Fallback unstatedHud(const Level& level)
{
    return {int(Rules{.lives = level.rules.lives, .bombs = level.rules.bombs}.hudRows())};
}

} // namespace

HudRows Rules::hudRows() const
{
    using enum HudRows;
    constexpr int usual = int(Health) | int(Score) | int(Graze) | int(Bullets) | int(Time) | int(Keys);
    return hud.value_or(HudRows(usual | (lives == 0 ? 0 : int(Lives)) | (bombs == 0 ? 0 : int(Bombs))));
}

const Schema& Rules::schema()
{
    static const Schema schema = describe<Rules>(
        "rules", TRANSLATABLE("Field", "Rules"),
        {
            field(&Rules::goal, "goal", TRANSLATABLE("Field", "Goal"))
                .orElse(unstatedGoal)
                .choices({{"exit", TRANSLATABLE("Field", "Reach an exit")},
                          {"survive", TRANSLATABLE("Field", "Survive")},
                          {"boss", TRANSLATABLE("Field", "Beat the boss")},
                          {"endless", TRANSLATABLE("Field", "Endless")}})
                .help(TRANSLATABLE("Field", "When not set: reach an exit if there is one, or else endless.")),
            field(&Rules::duration, "duration", TRANSLATABLE("Field", "Duration"))
                .ticks(1)
                .when<Rules>([](const Rules& rules) { return rules.goal == Goal::Survive; }),
            field(&Rules::health, "health", TRANSLATABLE("Field", "Health")).range(1, 1e9),
            field(&Rules::damage, "damage", TRANSLATABLE("Field", "Damage"))
                .range(0, 1e9)
                .help(TRANSLATABLE("Field", "The health that one hit takes.")),
            field(&Rules::mercy, "mercy", TRANSLATABLE("Field", "Mercy"))
                .ticks()
                .help(TRANSLATABLE("Field", "How long the player is safe after a hit.")),
            field(&Rules::view, "view", TRANSLATABLE("Field", "View"))
                .orElse(unstatedView)
                .size(16, limits::arenaSide)
                .help(TRANSLATABLE("Field", "How much of the level the player sees at once.")),
            field(&Rules::laser, "laser", TRANSLATABLE("Field", "Automatic beam"))
                .choices({{"up", TRANSLATABLE("Field", "Straight up")},
                          {"torch", TRANSLATABLE("Field", "Along the torch")},
                          {"off", TRANSLATABLE("Field", "Off")}}),
            field(&Rules::lives, "lives", TRANSLATABLE("Field", "Spare lives"))
                .since(2)
                .range(Rules::unlimitedLives, 1e6)
                .help(TRANSLATABLE("Field", "How many times the player comes back when their health runs out.")),
            field(&Rules::bombs, "bombs", TRANSLATABLE("Field", "Bombs"))
                .since(2)
                .range(0, 1e6)
                .help(TRANSLATABLE("Field", "The stock for each life. A bomb cancels hostile fire.")),
            field(&Rules::bombSafety, "bomb_safety", TRANSLATABLE("Field", "Safe after a bomb")).since(2).ticks(),
            field(&Rules::bombWindow, "bomb_window", TRANSLATABLE("Field", "Deathbomb window"))
                .since(2)
                .ticks()

                .help(TRANSLATABLE("Field", "A bomb within this long of a hit undoes it.")),
            field(&Rules::power, "power", TRANSLATABLE("Field", "Most power"))
                .since(2)
                .range(0, 1e6)
                .help(TRANSLATABLE("Field", "Each five power items raise player_power by one, up to this.")),
            field(&Rules::grazesOnce, "graze_once", TRANSLATABLE("Field", "Graze once"))
                .since(2)
                .help(TRANSLATABLE("Field", "Each bullet counts as one graze, and not as one for each tick.")),
            field(&Rules::fog, "fog", TRANSLATABLE("Field", "Fog"))
                .since(2)
                .cosmetic()
                .choices({{"off", TRANSLATABLE("Field", "Off")},
                          {"sight", TRANSLATABLE("Field", "Sight")},
                          {"memory", TRANSLATABLE("Field", "Memory")}})
                .help(TRANSLATABLE("Field",
                                   "Sight shows only what the player sees, and memory also what they have seen.")),
            field(&Rules::ranking, "rank_by", TRANSLATABLE("Field", "Ranks by"))
                .since(2)
                .cosmetic()
                .choices({{"score", TRANSLATABLE("Field", "Score")}, {"time", TRANSLATABLE("Field", "Time")}}),
            field(&Rules::hud, "hud", TRANSLATABLE("Field", "HUD"))
                .orElse(unstatedHud)
                .since(2)
                .cosmetic()
                .flags({{"health", TRANSLATABLE("Field", "Health")},
                        {"score", TRANSLATABLE("Field", "Score")},
                        {"graze", TRANSLATABLE("Field", "Graze")},
                        {"time", TRANSLATABLE("Field", "Time")},
                        {"lives", TRANSLATABLE("Field", "Lives")},
                        {"deaths", TRANSLATABLE("Field", "Deaths")},
                        {"bonuses", TRANSLATABLE("Field", "Bonuses")},
                        {"keys", TRANSLATABLE("Field", "Keys")},
                        {"bullets", TRANSLATABLE("Field", "Bullets")},
                        {"bombs", TRANSLATABLE("Field", "Bombs")},
                        {"power", TRANSLATABLE("Field", "Power")}}),
        });
    return schema;
}

} // namespace gloam
