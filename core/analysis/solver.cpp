#include "core/analysis/solver.h"

#include "core/analysis/exhaustion.h"
#include "core/analysis/route_search.h"
#include "core/analysis/threats.h"
#include "core/analysis/trap_proof.h"
#include "core/base/error.h"

#include <QCoreApplication>

#include <array>

namespace gloam {
namespace {

/// The level that is searched. A route that it has no hit on plays the same in the real one.
Level withMargin(Level level, const Challenge& challenge)
{
    if (challenge.isHuman)
        std::ranges::find(level.tokens, TokenKind::Player, &Token::kind)->hitRadius += Challenge::humanMargin;
    return level;
}

std::optional<int> ticksToLast(const Level& level, const Challenge& challenge)
{
    return goalOf(level) == Goal::Endless ? challenge.ticks.value_or(Challenge::endlessTicks) : challenge.ticks;
}

RunOptions optionsFor(const Challenge& challenge)
{
    return {.difficulty = challenge.difficulty, .seed = challenge.seed};
}

Solution hopeless(const Challenge& challenge, const QString& reason, Vec2 start)
{
    return {Verdict::Impossible, reason, {.options = optionsFor(challenge), .ticks = 0}, start};
}

/// Takes turns between the search and the proofs, until one of them succeeds.
class Solver {
    Q_DECLARE_TR_FUNCTIONS(Solver)

public:
    Solver(const Level& level, const WallIndex& walls, const Challenge& challenge, const Guide& guide,
           const Budget& budget)
        : m_level(level),
          m_walls(walls),
          m_options(optionsFor(challenge)),
          m_guide(guide),
          m_budget(budget),
          m_search(World(withMargin(level, challenge), walls, m_options), guide, budget,
                   challenge.isHuman ? std::optional(Challenge::humanHold) : std::nullopt)
    {
    }

    Solution run()
    {
        constexpr int effortBeforeProofs = 3;
        std::optional<Trap> trap;
        while (!trap && !m_budget.isSpent()) {
            if (m_search.attempt())
                return verifiedRoute();
            if (m_search.effort() >= effortBeforeProofs)
                trap = prove();
        }
        const RouteSearch::Attempt& furthest = m_search.furthest();
        return {.verdict = trap ? Verdict::Impossible : Verdict::Unknown,
                .reason = trap
                              ? tr("Whatever the player does, they are hit by tick %1.").arg(trap->tick)
                              : tr("No route was found in time. The best attempt gets to tick %1.").arg(furthest.ticks),
                .replay = {.options = m_options,
                           .input = furthest.input,
                           .levelHash = hashOf(m_level),
                           .ticks = furthest.ticks},
                .end = furthest.end,
                .trap = trap};
    }

private:
    /// Works on the proof until it has had as much time as the search.
    std::optional<Trap> prove()
    {
        const double began = m_budget.secondsUsed();
        std::optional<Trap> trap;
        if (!m_proof) {
            beginProof(0);
            trap = exhaustInputs(World(m_level, m_walls, m_options), m_guide, m_budget);
        }
        const double until = 2 * (began - m_secondsProving);
        while (!trap && m_budget.secondsUsed() < until && !m_budget.isSpent()) {
            // A proof that has got well past the place where the search fails has let something slip through.
            constexpr int wellPast = 60;
            const bool hasLeaked = !m_proof->canGoOn() || m_proof->tick() > m_search.latestTick() + wellPast;
            if (hasLeaked && m_fineness < TrapProof::finest)
                beginProof(m_fineness + 1);
            else if (m_proof->canGoOn())
                trap = m_proof->step();
            else
                break;
        }
        m_secondsProving += m_budget.secondsUsed() - began;
        return trap;
    }

    void beginProof(int fineness)
    {
        m_fineness = fineness;
        m_proof.emplace(m_level, m_walls, m_options, m_guide.lastTick(), fineness);
    }

    Replay recordedRoute() const
    {
        const Replay route{.input = m_search.furthest().input};
        Recorder recorder(m_level, m_walls, m_options);
        for (int tick = 0; tick < m_search.furthest().ticks; ++tick)
            recorder.step(route.inputAt(tick));
        return recorder.replay();
    }

    Solution verifiedRoute() const
    {
        Playback playback(m_level, m_walls, recordedRoute());
        QList<float> clearance{clearanceIn(playback.world())};
        int mostBullets = 0;
        while (!playback.isFinished()) {
            playback.step();
            clearance += clearanceIn(playback.world());
            mostBullets = std::max(mostBullets, playback.world().bulletCount());
        }
        const World& world = playback.world();
        if (world.player()->hits > 0 || !m_guide.isWon(world))
            throw Error(tr("the route that the solver found does not play back; this is a fault in Gloam"));
        const QString reason = world.outcome() == Outcome::Won ? tr("It is won without a hit at tick %1.")
                                                               : tr("The player lasts to tick %1 without a hit.");
        return {Verdict::Clear, reason.arg(world.tick()), playback.replay(), world.player()->at, clearance,
                mostBullets};
    }

    const Level& m_level;
    const WallIndex& m_walls;
    RunOptions m_options;
    const Guide& m_guide;
    const Budget& m_budget;
    RouteSearch m_search;
    std::optional<TrapProof> m_proof;
    int m_fineness = 0;
    double m_secondsProving = 0;
};

} // namespace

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

Solution solve(const Level& level, const WallIndex& walls, const Challenge& challenge, Progress& progress)
{
    const Token* player = findToken(level, TokenKind::Player);
    if (!player)
        return hopeless(challenge, QCoreApplication::translate("Solver", "The level has no player."), {});

    const Budget budget(challenge.seconds, progress);
    const Guide guide(level, walls, ticksToLast(level, challenge), progress);
    // A guide that was cancelled half made proves nothing.
    Solution solution = guide.obstacle().isEmpty() || progress.isCancelled()
                            ? Solver(level, walls, challenge, guide, budget).run()
                            : hopeless(challenge, guide.obstacle(), player->at);
    solution.seconds = budget.secondsUsed();
    return solution;
}

} // namespace gloam
