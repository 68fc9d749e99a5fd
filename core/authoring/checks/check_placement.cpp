#include "core/authoring/checks/checks.h"
#include "core/base/translate.h"
#include "core/geometry/wall_index.h"
#include "core/sim/waves.h"

#include <set>

namespace gloam {
namespace {

class PlacementCheck {
    GLOAM_TRANSLATION_CONTEXT(PlacementCheck)

public:
    PlacementCheck(const Level& level, const WallIndex& walls)
        : m_level(level), m_walls(walls), m_player(findToken(level, TokenKind::Player))
    {
    }

    List<Problem> run()
    {
        if (!m_player) {
            m_problems.append({"player-missing",
                               Severity::Error,
                               tr("The level has no player."),
                               {},
                               noId,
                               adding(tr("Add a player"), {.at = m_level.size / 2})});
        }
        checkGoal();
        checkKeys();
        for (const Token& token : m_level.tokens)
            checkToken(token);
        for (const Light& light : m_level.lights)
            checkLight(light);
        return m_problems;
    }

private:
    Fix adding(const std::string& text, Token token) const
    {
        token.at = m_walls.pushOut(token.at, token.radius);
        return {.text = text, .action = Fix::Action::AddToken, .token = token};
    }

    /// Empty if there is no room anywhere near.
    std::optional<Fix> movingOut(Id object, Vec2 at, double radius, Blocks what) const
    {
        const Vec2 to = m_walls.pushOut(at, radius);
        if (m_walls.solidAt(to, what))
            return {};
        return Fix{tr("Move it out"), Fix::Action::Move, object, to};
    }

    void checkGoal()
    {
        const auto isBoss = [&](const Wave& wave) { return sendsBosses(m_level, wave); };
        if (m_level.rules.goal == Goal::Boss && std::ranges::none_of(m_level.waves, isBoss))
            m_problems.append(
                {"goal-missing", Severity::Error, tr("The goal is to beat a boss, but no wave brings one.")});
        if (findToken(m_level, TokenKind::Exit) || m_level.rules.goal.value_or(Goal::Exit) != Goal::Exit)
            return;
        const bool isStated = m_level.rules.goal.has_value();
        const bool isPlayerOnTheRight = m_player && m_player->at.x > m_level.size.x / 2;
        const Vec2 farSide{m_level.size.x * (isPlayerOnTheRight ? 0.1 : 0.9), m_level.size.y / 2};
        m_problems.append({"goal-missing",
                           isStated ? Severity::Error : Severity::Warning,
                           isStated ? tr("The goal is to reach an exit, but there is none.")
                                    : tr("The level has no goal. Add an exit, or choose a goal in its rules."),
                           {},
                           noId,
                           adding(tr("Add an exit"), {.kind = TokenKind::Exit, .at = farSide})});
    }

    void checkKeys()
    {
        std::set<std::string> known{std::string()};
        for (const Token& token : m_level.tokens) {
            if (token.kind == TokenKind::Key)
                known.insert(token.key);
        }
        for (const Wall& wall : m_level.walls) {
            if (!wall.door || known.contains(wall.door->key))
                continue;
            const std::string& key = wall.door->key;
            known.insert(key);
            Problem problem{"key-missing", Severity::Warning,
                            tr("A door needs the key \"%1\", which is not in the level.").arg(key), pointOn(wall),
                            wall.id};
            if (m_player) {
                const Vec2 beside = m_walls.slideCircle(m_player->at, {m_player->radius + 30, 0}, m_player->radius).at;
                problem.fix = adding(tr("Add the key"), {.kind = TokenKind::Key, .at = beside, .key = key});
            }
            m_problems.append(problem);
        }
    }

    void checkToken(const Token& token)
    {
        const bool isPlayer = &token == m_player;
        if ((isPlayer || !token.motion->isMoving()) && isInSolid(m_walls, token.at, Blocks::Movement)) {
            m_problems.append({"token-in-solid", Severity::Warning,
                               isPlayer ? tr("The player starts inside a solid.") : tr("A token lies inside a solid."),
                               token.at, token.id, movingOut(token.id, token.at, token.radius, Blocks::Movement)});
        }
    }

    void checkLight(const Light& light)
    {
        constexpr double margin = 4;
        const bool staysPut = light.follow == Follow::Nothing && !light.motion->isMoving();
        // One that is only on the outline shines outwards.
        const bool isBuried = isInSolid(m_walls, light.at, Blocks::Light) && m_walls.visibility(light.at, 0).isEmpty();
        if (staysPut && light.shadows && isBuried) {
            m_problems.append({"light-in-solid", Severity::Warning,
                               tr("A light lies inside a solid, and lights nothing."), light.at, light.id,
                               movingOut(light.id, light.at, margin, Blocks::Light)});
        }
    }

    const Level& m_level;
    const WallIndex& m_walls;
    const Token* m_player;
    List<Problem> m_problems;
};

} // namespace

List<Problem> checkPlacement(const Level& level, const WallIndex& fixtures)
{
    return PlacementCheck(level, fixtures).run();
}

} // namespace gloam
