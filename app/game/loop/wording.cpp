#include "app/play/wording.h"

#include <QCoreApplication>
#include <QLocale>

namespace gloam {

QString figureText(std::int64_t number)
{
    return QLocale().toString(qlonglong(number));
}

QString difficultyText(Difficulty difficulty)
{
    return fieldText(choiceOf(difficulty).label);
}

QString goalText(const Level& level)
{
    if (!findToken(level, TokenKind::Player))
        return QCoreApplication::translate("Game", "No player: just look around");
    switch (goalOf(level)) {
    case Goal::Exit:
        return QCoreApplication::translate("Game", "Reach the exit");
    case Goal::Survive:
        return QCoreApplication::translate("Game", "Survive for %1").arg(durationText(level.rules.duration));
    case Goal::Boss:
        return QCoreApplication::translate("Game", "Beat the boss");
    case Goal::Endless:
        break;
    }
    return QCoreApplication::translate("Game", "Last as long as you can");
}

} // namespace gloam
