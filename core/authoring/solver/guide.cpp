#include "core/authoring/solver/guide.h"

#include "core/base/translate.h"
#include "core/sim/laser.h"
#include "core/sim/lights.h"
#include "core/sim/player_rules.h"
#include "core/sim/waves.h"

namespace gloam {
namespace {

constexpr double pullOfHome = 0.03; // keeps a player who only has to last out of the corners
constexpr double pullOfFiringPlace = 0.3;
constexpr double worthOfLaserHit = 60;
constexpr double worthOfBoss = 1e9;
constexpr double offTheRoute = 1e8;

double worthOfDamage(const World& world)
{
    double worth = worthOfBoss * double(world.bossDeaths().size());
    for (const Enemy& enemy : world.enemies()) {
        if (enemy.type->isBoss)
            worth += worthOfLaserHit * (enemy.fullHealth - enemy.health);
    }
    return worth;
}

/// About how far `at` is from a place from which the laser reaches the boss.
double distanceFromFiring(const World& world, const Enemy& boss, Vec2 at)
{
    constexpr double detourRoundCover = 150;
    const Vec2 view = world.view().size();
    const Vec2 offset = at - boss.at;
    const bool firesUp = world.level().rules.laser == LaserAim::Up;
    const double aside = firesUp ? std::max(0.0, std::abs(offset.x) - laserReach(*boss.type) / 2) : 0;
    const double range = firesUp ? offset.y : length(offset);
    const double bestRange = 0.4 * std::min(view.x, view.y);
    const Vec2 target = firesUp ? Vec2{at.x, boss.at.y} : boss.at;
    const bool isCovered = world.walls().sweepPoint(at, target, Blocks::Bullets, world.openDoors()).has_value();
    return aside + std::abs(range - bestRange) / 2 + (isCovered ? detourRoundCover : 0);
}

} // namespace

Guide::Guide(const Level& level, const WallIndex& walls, std::optional<int> ticks, const Progress& progress)
    : m_lastTick(ticks), m_home(findToken(level, TokenKind::Player)->at)
{
    const Goal goal = goalOf(level);
    if (goal == Goal::Survive)
        m_lastTick = std::min(level.rules.duration, ticks.value_or(level.rules.duration));
    else if (goal == Goal::Exit)
        findExit(level, walls, progress);
    else if (goal == Goal::Boss)
        findBoss(level, walls, progress);
    if (m_lastTick)
        m_obstacle.clear();
}

void Guide::findExit(const Level& level, const WallIndex& walls, const Progress& progress)
{
    const Token& player = *findToken(level, TokenKind::Player);
    const double range = m_lastTick ? *m_lastTick * topSpeedOf(player) : Box::far;
    const auto isExitInRange = [&](const Token& token) {
        return token.kind == TokenKind::Exit && distance(token.at, m_home) <= range + token.radius + player.radius;
    };
    if (std::ranges::any_of(level.tokens, isExitInRange) && m_field.emplace(level, walls, progress).isReachable())
        return;
    m_field.reset();
    m_obstacle = translate("Solver", "The player cannot reach an exit.");
}

void Guide::findBoss(const Level& level, const WallIndex& walls, const Progress& progress)
{
    const auto wave = std::ranges::find_if(level.waves, [&](const Wave& each) { return sendsBosses(level, each); });
    if (wave == level.waves.end() || !hasLaser(level)) {
        m_obstacle = wave == level.waves.end()
                         ? translate("Solver", "The goal is to beat a boss, but no wave sends one.")
                         : translate("Solver", "The goal is to beat a boss, but the laser is off.");
        return;
    }
    m_huntsBoss = true;
    m_aimsLaser = level.rules.laser == LaserAim::Torch && usesAim(level);
    if (wave->trigger.isEmpty() || m_lastTick)
        return;

    // The way to the trigger is found as if it were the only exit.
    Level detour = level;
    detour.tokens.removeIf([](const Token& token) { return token.kind == TokenKind::Exit; });
    Token& exit = detour.tokens.append({});
    exit.id = std::numeric_limits<Id>::max();
    exit.kind = TokenKind::Exit;
    exit.at = m_home = wave->trigger.centre();
    if (!m_field.emplace(detour, walls, progress).isReachable())
        m_field.reset();
}

bool Guide::isWon(const World& world) const
{
    return world.outcome() == Outcome::Won || world.tick() == m_lastTick;
}

bool Guide::isWalking(const World& world) const
{
    return m_field && !(m_huntsBoss && (world.boss() || !world.bossDeaths().isEmpty()));
}

double Guide::walkFrom(const World& world, Vec2 at) const
{
    return std::min(offTheRoute, m_field->distance(at, world.player()->keys));
}

double Guide::headway(const World& world) const
{
    if (m_lastTick)
        return world.tick();
    if (isWalking(world))
        return -walkFrom(world, world.player()->at);
    // Waiting for a boss is headway, and any harm done to one is more.
    return worthOfDamage(world) + (world.boss() ? worthOfBoss / 2 : world.tick());
}

double Guide::cost(const World& world, Vec2 move) const
{
    const Vec2 at = world.player()->at + move;
    if (isWalking(world))
        return walkFrom(world, at);
    const double done = m_huntsBoss ? worthOfDamage(world) : 0;
    const Enemy* boss = m_huntsBoss ? world.boss() : nullptr;
    if (!boss)
        return pullOfHome * distance(at, m_home) - done;
    // A torch that points where the player moves is aimed by stepping towards the boss.
    const bool facesByMoving = world.level().rules.laser == LaserAim::Torch && !m_aimsLaser && move != Vec2{};
    const double turnedAway = facesByMoving ? 1 - dot(normalized(move), normalized(boss->at - at)) : 0;
    return pullOfFiringPlace * distanceFromFiring(world, *boss, at) + turnedAway * worthOfLaserHit / 8 - done;
}

std::optional<int> Guide::aim(const World& world) const
{
    if (!m_aimsLaser || !world.boss())
        return {};
    return aimAlong(world.boss()->at - world.player()->at);
}

} // namespace gloam
