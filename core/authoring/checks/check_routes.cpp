#include "core/authoring/checks/checks.h"
#include "core/authoring/solver/reachability.h"
#include "core/base/translate.h"

namespace gloam {
namespace {

class RouteCheck {
    GLOAM_TRANSLATION_CONTEXT(RouteCheck)

public:
    RouteCheck(const Level& level, const Reachability& reach) : m_level(level), m_reach(reach)
    {
        const auto isReachedExit = [&](const Token& token) {
            return token.kind == TokenKind::Exit && reach.reaches(token.id);
        };
        m_isGoalCutOff = goalOf(level) == Goal::Exit && std::ranges::none_of(level.tokens, isReachedExit);
    }

    List<Problem> run() const
    {
        List<Problem> problems;
        if (m_reach.isStuck()) {
            const Token& player = *findToken(m_level, TokenKind::Player);
            problems.append({"player-stuck", Severity::Error,
                             tr("The player is too large for the place where they start."), player.at, player.id});
        }
        for (const Token& token : m_level.tokens) {
            if (token.kind == TokenKind::Player || m_reach.reaches(token.id))
                continue;
            Problem problem = unreachable(token);
            if (!m_reach.isEverPresent(token.id) && problem.severity != Severity::Error)
                continue;
            if (!m_reach.isEverPresent(token.id))
                problem.message = tr("The exit never appears, because its condition never holds.");
            else if (const std::optional<Obstacle> obstacle = m_reach.obstacleBefore(token.id))
                blame(problem, *obstacle);
            if (!m_reach.isStuck() || problem.severity == Severity::Error)
                problems.append(problem);
        }
        return problems;
    }

private:
    Problem unreachable(const Token& token) const
    {
        const auto warning = [&](const char* code, const std::string& message) {
            return Problem{code, Severity::Warning, message, token.at, token.id};
        };
        if (token.kind == TokenKind::Key)
            return warning("key-unreachable", tr("The player cannot reach the key \"%1\".").arg(token.key));
        if (token.kind != TokenKind::Exit)
            return warning("pickup-unreachable", tr("The player cannot reach a pickup."));
        if (!m_isGoalCutOff)
            return warning("spare-exit-unreachable",
                           tr("The player cannot reach an exit that the goal does not need."));
        return {"exit-unreachable", Severity::Error, tr("The player cannot reach the exit."), token.at, token.id};
    }

    void blame(Problem& problem, const Obstacle& obstacle) const
    {
        problem.at = obstacle.span.box().centre();
        std::string reason;
        if (obstacle.door == noId) {
            problem.gap = obstacle.span;
            reason = tr("A gap on the way is %L1 px wide, and must be over %L2.")
                         .arg(withDigits(m_reach.walkways().widthOf(obstacle), 4),
                              withDigits(2 * m_reach.walkways().radius(), 4));
        } else if (const std::string key = m_reach.keyOf(obstacle.door); key.empty() || m_reach.holds(key)) {
            reason = tr("They cannot get close enough to open a door on the way.");
        } else {
            reason = tr("A door on the way needs the key \"%1\".").arg(key);
        }
        //: A sentence, and then its reason.
        problem.message = tr("%1 %2").arg(problem.message, reason);
    }

    const Level& m_level;
    const Reachability& m_reach;
    bool m_isGoalCutOff = false;
};

} // namespace

List<Problem> checkRoutes(const Level& level, const Reachability& reach)
{
    return RouteCheck(level, reach).run();
}

} // namespace gloam
