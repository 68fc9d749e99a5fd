#include "core/authoring/checks/checks.h"
#include "core/authoring/solver/solver.h"
#include "core/base/error.h"

namespace gloam {
namespace {

constexpr int openingTicks = 60;
constexpr Work workForOpenings = 1'200'000'000; // on all difficulties together
constexpr Work workForAProof = 300'000'000;

bool isHitStandingStill(World world, const Budget& budget)
{
    while (world.clock() < openingTicks && world.player()->hits == 0)
        world.step({}, budget);
    return world.player()->hits > 0;
}

} // namespace

List<Problem> checkOpening(const Level& level, const WallIndex& walls, Progress& progress)
{
    const Budget budget({.work = workForOpenings}, &progress);
    List<Difficulty> trapped;
    Vec2 at;
    try {
        for (const Difficulty difficulty : difficulties) {
            if (!isHitStandingStill(World(level, walls, {.difficulty = difficulty}), budget))
                continue;
            const Challenge challenge{.difficulty = difficulty,
                                      .ticks = openingTicks,
                                      .seconds = Budget::Limits().seconds,
                                      .work = workForAProof};
            if (const std::optional<Trap> trap = solve(level, walls, challenge, progress).trap) {
                trapped.append(difficulty);
                at = trap->at;
            }
        }
    } catch (const BudgetSpent&) {
        return {{"start-slow", Severity::Warning,
                 translate("OpeningCheck", "The first second is so much work that it was not checked "
                                           "in full, and the game may not keep up with it.")}};
    } catch (const Error& error) {
        return {{"start-fails", Severity::Error,
                 translate("OpeningCheck", "The level stops in its first second: %1").arg(error.message())}};
    }
    if (trapped.isEmpty())
        return {};
    return {{"unavoidable-hit", Severity::Warning,
             translate("OpeningCheck", "The player is hit in the first second, however they move (%1).")
                 .arg(labelsOf(trapped)),
             at, findToken(level, TokenKind::Player)->id}};
}

} // namespace gloam
