#include "core/analysis/checks.h"
#include "core/analysis/solver.h"
#include "core/base/error.h"

#include <QCoreApplication>

namespace gloam {
namespace {

constexpr int openingTicks = 60;
constexpr double secondsForAProof = 1;

bool isHitStandingStill(World world, const Progress& progress)
{
    while (world.clock() < openingTicks && world.player()->hits == 0 && !progress.isCancelled())
        world.step();
    return world.player()->hits > 0;
}

} // namespace

QList<Problem> checkOpening(const Level& level, const WallIndex& walls, Progress& progress)
{
    QStringList trapped;
    Vec2 at;
    try {
        for (const Difficulty difficulty : difficulties) {
            if (!isHitStandingStill(World(level, walls, {.difficulty = difficulty}), progress))
                continue;
            const Challenge challenge{.difficulty = difficulty, .ticks = openingTicks, .seconds = secondsForAProof};
            if (const std::optional<Trap> trap = solve(level, walls, challenge, progress).trap) {
                trapped.append(fieldText(choiceOf(difficulty).label));
                at = trap->at;
            }
        }
    } catch (const Error& error) {
        return {{"start-fails", Severity::Error,
                 QCoreApplication::translate("OpeningCheck", "The level stops in its first second: %1")
                     .arg(error.message())}};
    }
    if (trapped.isEmpty())
        return {};
    return {
        {"unavoidable-hit", Severity::Warning,
         QCoreApplication::translate("OpeningCheck", "The player is hit in the first second, however they move (%1).")
             .arg(trapped.join(", ")),
         at, findToken(level, TokenKind::Player)->id}};
}

} // namespace gloam
