#include "app/game/loop/wording.h"

#include "core/base/host.h"
#include "core/base/translate.h"

namespace gloam {

std::string figureText(std::int64_t number)
{
    return host::localNumber(double(number));
}

std::string raceTimeText(int ticks)
{
    const int hundredths = ticks % ticksPerSecond * 100 / ticksPerSecond;
    return durationText(ticks) + (hundredths < 10 ? ".0" : ".") + std::to_string(hundredths);
}

std::string difficultyText(Difficulty difficulty)
{
    return fieldText(choiceOf(difficulty).label);
}

std::string goalText(const Level& level)
{
    if (!findToken(level, TokenKind::Player))
        return translate("Game", "No player: just look around");
    switch (goalOf(level)) {
    case Goal::Exit:
        return translate("Game", "Reach the exit");
    case Goal::Survive:
        return translate("Game", "Survive for %1").arg(durationText(level.rules.duration));
    case Goal::Boss:
        return translate("Game", "Beat the boss");
    case Goal::Endless:
        break;
    }
    return translate("Game", "Last as long as you can");
}

std::string designersText(const std::string& text, bool isTranslated)
{
    return isTranslated && !text.empty() ? translate("Levels", text.c_str()) : text;
}

} // namespace gloam
