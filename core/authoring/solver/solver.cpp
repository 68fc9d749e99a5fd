#include "core/authoring/solver/solver.h"

#include "core/authoring/solver/combat.h"
#include "core/authoring/solver/prover.h"
#include "core/authoring/solver/route_search.h"
#include "core/authoring/solver/threats.h"
#include "core/base/error.h"

#include <array>

namespace gloam {
namespace {

Solution hopeless(const Challenge& challenge, const std::string& reason, Vec2 start)
{
    return {Verdict::Impossible, reason, {.options = runOptionsFor(challenge), .ticks = 0}, start};
}

/// Whether the next tick is the last of a phase that hits could have ended.
bool isAboutToTimeOut(const Enemy& enemy)
{
    return enemy.progress.ticksLeft == 1 && enemy.canBeHurt();
}

/// Takes turns between the search and the proofs, until one of them succeeds.
class Solver {
    GLOAM_TRANSLATION_CONTEXT(Solver)

public:
    Solver(const Level& level, const WallIndex& walls, const Challenge& challenge, const Guide& guide,
           const Budget& budget, Progress& progress)
        : m_level(level),
          m_walls(walls),
          m_options(runOptionsFor(challenge)),
          m_isHuman(challenge.isHuman),
          m_guide(guide),
          m_budget(budget),
          m_untilCancelled(progress)
    {
    }

    Solution run() const
    {
        constexpr int effortBeforeProofs = 3;
        const double margin = m_isHuman ? Challenge::humanMargin : 0;
        RouteSearch search = searchKeeping(margin, m_guide);
        Prover prover(World(m_level, m_walls, m_options), m_guide, m_budget);
        std::optional<Guide> thorough;
        std::optional<RouteSearch> detour; // which that one leads
        bool hasLookedForDetour = false;
        std::optional<Trap> trap;
        try {
            while (!trap && !m_budget.isSpent()) {
                search.attempt();
                if (search.hasWon())
                    return widened(verified(search.furthest()), m_guide);
                if (search.effort() < effortBeforeProofs)
                    continue;
                if (!hasLookedForDetour) {
                    hasLookedForDetour = true;
                    thorough = m_guide.withAllErrands(Progress([this] { return m_budget.isSpent(); }));
                    if (thorough)
                        detour.emplace(searchKeeping(margin, *thorough));
                }
                while (thorough && detour && detour->effort() < search.effort() && !m_budget.isSpent()) {
                    detour->attempt();
                    if (detour->hasWon())
                        return widened(verified(detour->furthest()), *thorough);
                }
                trap = prover.work(search.latestTick());
            }
        } catch (const BudgetSpent&) {
            return failure(search.furthest(), {});
        }
        return failure(search.furthest(), trap);
    }

private:
    /// It searches a run in which all that hurts reaches `margin` further. A route with no hit there plays the same in
    /// the real one.
    RouteSearch searchKeeping(double margin, const Guide& guide) const
    {
        RunOptions options = m_options;
        options.margin = margin;
        return {World(m_level, m_walls, options), guide, m_budget,
                m_isHuman ? std::optional(Challenge::humanHold) : std::nullopt};
    }

    /// Looks briefly for routes with more room, so that the clearance tells of the level and not of the first route.
    Solution widened(Solution best, const Guide& guide) const
    {
        constexpr int mostEffort = 5;
        const double longest = 1.5 * *best.replay.ticks; // more room is not worth a long detour
        for (const double margin : {1, 2, 4, 8}) {
            if (best.tightestClearance().value_or(margin) >= margin)
                continue;
            RouteSearch search = searchKeeping(margin, guide);
            for (search.attempt(); !search.hasWon(); search.attempt()) {
                if (search.effort() > mostEffort || search.latestTick() > longest || m_budget.isSpent())
                    return best;
            }
            if (search.furthest().ticks > longest)
                return best;
            try {
                best = verified(search.furthest());
            } catch (const BudgetSpent&) {
                return best;
            }
        }
        return best;
    }

    Solution failure(const RouteSearch::Attempt& furthest, std::optional<Trap> trap) const
    {
        const Message unknown = m_untilCancelled.isSpent()
                                    ? tr("It was cancelled. The best attempt gets to tick %1.")
                                    : tr("No route was found in time. The best attempt gets to tick %1.");
        const Message trapped = mayHaveBombs(m_level)
                                    ? tr("Without a bomb, the player is hit by tick %1, whatever they do.")
                                    : tr("Whatever the player does, they are hit by tick %1.");
        const std::string reason = trap ? trapped.arg(trap->tick) : unknown.arg(furthest.ticks);
        const Replay replay{
            .options = m_options, .input = furthest.input, .levelHash = hashOf(m_level), .ticks = furthest.ticks};
        return {.verdict = trap ? Verdict::Impossible : Verdict::Unknown,
                .reason = reason,
                .replay = replay,
                .end = furthest.end,
                .trap = trap};
    }

    Replay recorded(const RouteSearch::Attempt& route) const
    {
        const Replay typed{.input = route.input};
        Recorder recorder(m_level, m_walls, m_options);
        for (int tick = 0; tick < route.ticks; ++tick)
            recorder.step(typed.inputAt(tick), m_untilCancelled);
        return recorder.replay();
    }

    Solution verified(const RouteSearch::Attempt& route) const
    {
        Playback playback(m_level, m_walls, recorded(route));
        List<float> clearance{clearanceIn(playback.world())};
        int mostBullets = 0;
        bool hasTimedOut = false;
        while (!playback.isFinished()) {
            hasTimedOut |= std::ranges::any_of(playback.world().enemies(), isAboutToTimeOut);
            playback.step(m_untilCancelled);
            clearance.append(clearanceIn(playback.world()));
            mostBullets = std::max(mostBullets, playback.world().bulletCount());
        }
        const World& world = playback.world();
        if (world.player()->faults() != Faults() || !m_guide.isWon(world))
            throw Error(tr("the route that the solver found does not play back; this is a fault in Gloam"));
        const std::string reason = howItEnds(world, hasTimedOut).arg(world.tick());
        return {Verdict::Clear, reason, playback.replay(), world.player()->at, clearance, mostBullets};
    }

    Message howItEnds(const World& world, bool hasTimedOut) const
    {
        if (world.outcome() != Outcome::Won)
            return tr("The player lasts to tick %1 without a hit.");
        if (!hasTimedOut)
            return tr("It is won without a hit at tick %1.");
        return m_options.from && m_options.from->isAlone
                   ? tr("The player lasts until time runs out at tick %1, without a hit.")
                   : tr("It is won without a hit at tick %1, but time runs out in at least one phase.");
    }

    const Level& m_level;
    const WallIndex& m_walls;
    RunOptions m_options;
    bool m_isHuman;
    const Guide& m_guide;
    const Budget& m_budget;
    Budget m_untilCancelled; // a route that has been found is played back even after the time is up
};

} // namespace

std::optional<int> ticksToLast(const Level& level, const Challenge& challenge)
{
    const bool isEndless = goalOf(level) == Goal::Endless && !(challenge.from && challenge.from->isAlone);
    return isEndless ? challenge.ticks.value_or(Challenge::endlessTicks) : challenge.ticks;
}

RunOptions runOptionsFor(const Challenge& challenge)
{
    return {.difficulty = challenge.difficulty, .seed = challenge.seed, .from = challenge.from};
}

const char* keywordOf(Verdict verdict)
{
    constexpr std::array keywords{"clear", "impossible", "unknown"};
    return keywords.at(std::size_t(verdict));
}

std::optional<float> Solution::tightestClearance() const
{
    const auto tightest = std::ranges::min_element(clearance);
    return tightest != clearance.end() && std::isfinite(*tightest) ? std::optional(*tightest) : std::nullopt;
}

Solution solve(Level level, const WallIndex& walls, const Challenge& challenge, Progress& progress)
{
    level.rules.fog = Fog::Off; // which changes no play, and would make each World larger
    const Token* player = findToken(level, TokenKind::Player);
    if (!player)
        return hopeless(challenge, translate("Solver", "The level has no player."), {});

    const Budget budget({challenge.seconds, challenge.work}, &progress);
    const Progress withinBudget([&] { return budget.isSpent(); });
    const Guide guide(level, walls, challenge.difficulty, ticksToLast(level, challenge), withinBudget, challenge.from);
    // A guide that was stopped half made proves nothing.
    Solution solution = guide.obstacle().empty() || budget.isSpent()
                            ? Solver(level, walls, challenge, guide, budget, progress).run()
                            : hopeless(challenge, guide.obstacle(), player->at);
    solution.seconds = budget.secondsUsed();
    return solution;
}

} // namespace gloam
