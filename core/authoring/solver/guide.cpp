#include "core/authoring/solver/guide.h"

#include "core/base/translate.h"
#include "core/sim/auto_beam.h"
#include "core/sim/lights.h"
#include "core/sim/player_rules.h"
#include "core/sim/waves.h"

namespace gloam {
namespace {

constexpr double pullOfHome = 0.03; // keeps a player who only has to last out of the corners
constexpr double pullOfFiringPlace = 0.3;
constexpr double worthOfLaserHit = 60;
constexpr double worthOfKill = 1e5;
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

/// About how far `at` is from a place from which the laser reaches the enemy.
double distanceFromFiring(const World& world, const Enemy& enemy, Vec2 at)
{
    constexpr double detourRoundCover = 150;
    const Vec2 view = world.view().size();
    const Vec2 offset = at - enemy.at;
    const bool firesUp = world.level().rules.laser == BeamAim::Up;
    const double aside = firesUp ? std::max(0.0, std::abs(offset.x) - beamReach(*enemy.type) / 2) : 0;
    const double range = firesUp ? offset.y : length(offset);
    const double bestRange = 0.4 * std::min(view.x, view.y);
    const Vec2 target = firesUp ? Vec2{at.x, enemy.at.y} : enemy.at;
    const bool isCovered = world.obstacles().sweepPoint(at, target, Blocks::Bullets).has_value();
    return aside + std::abs(range - bestRange) / 2 + (isCovered ? detourRoundCover : 0);
}

/// The harm done to enemies of every kind, less what is left to do.
double worthOfKills(const World& world)
{
    double worth = -worthOfKill * world.signals().enemiesLeft;
    for (const Enemy& enemy : world.enemies())
        worth += worthOfLaserHit * (enemy.fullHealth - enemy.health);
    return worth;
}

/// For a level through which no itinerary is found: with only its fixtures in the way, and nothing to wait for.
IndexedLevel withoutHindrances(IndexedLevel plain)
{
    plain.walls = plain.walls.fixedPart();
    plain.level.walls.removeIf(std::not_fn(isFixture));
    plain.level.polygons.removeIf(std::not_fn(isFixture));
    plain.level.zones.removeIf([](const Zone& zone) { return !zone.teleport; });
    forEachObject(plain.level, [](auto& object) {
        object.when = {};
        if constexpr (requires { object.hurts; })
            object.hurts = false;
    });
    return plain;
}

} // namespace

Guide::Guide(const Level& level, const WallIndex& walls, Difficulty difficulty, std::optional<int> ticks,
             const Progress& progress)
    : m_difficulty(difficulty),
      m_lastTick(ticks),
      m_hasLaser(hasAutoBeam(level)),
      m_aimsLaser(level.rules.laser == BeamAim::Torch && usesAim(level)),
      m_home(findToken(level, TokenKind::Player)->at)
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

std::optional<Guide> Guide::withAllErrands(const Progress& progress) const
{
    if (!m_field)
        return {};
    const Course& course = m_field->course();
    Guide thorough = *this;
    thorough.m_huntsAll = m_hasLaser && course.waitsForEnemies();
    if (course.hasSwitches())
        thorough.m_itinerary = findItinerary(course, Errands::All, progress);
    if (thorough.m_itinerary.empty() || (thorough.m_itinerary == m_itinerary && !thorough.m_huntsAll))
        return {};
    thorough.m_field = std::make_shared<const GoalField>(course, thorough.m_itinerary, progress);
    return thorough;
}

void Guide::findExit(const Level& level, const WallIndex& walls, const Progress& progress)
{
    const Token& player = *findToken(level, TokenKind::Player);
    const double range = m_lastTick ? *m_lastTick * longestStrideIn(level, player) : Box::far;
    const auto isExitInRange = [&](const Token& token) {
        return token.kind == TokenKind::Exit && distance(token.at, m_home) <= range + token.radius + player.radius;
    };
    if (std::ranges::none_of(level.tokens, isExitInRange) || !findWay(level, walls, progress))
        m_obstacle = translate("Solver", "The player cannot reach an exit.");
}

void Guide::findBoss(const Level& level, const WallIndex& walls, const Progress& progress)
{
    const auto wave = std::ranges::find_if(level.waves, [&](const Wave& each) { return sendsBosses(level, each); });
    if (wave == level.waves.end() || !m_hasLaser) {
        m_obstacle = wave == level.waves.end()
                         ? translate("Solver", "The goal is to beat a boss, but no wave sends one.")
                         : translate("Solver", "The goal is to beat a boss, but the laser is off.");
        return;
    }
    m_huntsBoss = true;
    if ((wave->trigger.isEmpty() && !wave->when.isSet()) || m_lastTick)
        return;

    // The way to what sets the boss off is found as if that were the only exit.
    Level detour = level;
    detour.tokens.removeIf([](const Token& token) { return token.kind == TokenKind::Exit; });
    Token& exit = detour.tokens.append({});
    exit.id = std::numeric_limits<Id>::max();
    exit.kind = TokenKind::Exit;
    exit.at = m_home = wave->trigger.isEmpty() ? nearestIn(level.arena(), wave->at) : wave->trigger.centre();
    exit.when = wave->when;
    findWay(detour, walls, progress);
}

bool Guide::findWay(const Level& level, const WallIndex& walls, const Progress& progress)
{
    const Reachability reach(level, walls, *findToken(level, TokenKind::Player), progress, {m_difficulty});
    const auto isReachedExit = [&](const Token& token) {
        return token.kind == TokenKind::Exit && reach.reaches(token.id);
    };
    if (std::ranges::none_of(level.tokens, isReachedExit))
        return reach.isStuck(); // a player who is wedged in might yet slide free
    const auto leadsThrough = [&](const IndexedLevel& seen) {
        Course course(seen, m_difficulty, reach, progress);
        m_itinerary = findItinerary(course, Errands::Needed, progress);
        if (!m_itinerary.empty())
            m_field = std::make_shared<const GoalField>(std::move(course), m_itinerary, progress);
        return m_field != nullptr;
    };
    if (!leadsThrough(reach.settled()))
        leadsThrough(withoutHindrances(reach.settled()));
    return true;
}

bool Guide::isWon(const World& world) const
{
    return world.outcome() == Outcome::Won || world.tick() == m_lastTick;
}

const Enemy* Guide::quarryIn(const World& world) const
{
    if (m_huntsBoss && world.boss())
        return world.boss();
    if (!m_huntsAll)
        return nullptr;
    const Vec2 at = world.player()->at;
    const Enemy* nearest = nullptr;
    for (const Enemy& enemy : world.enemies()) {
        if ((!nearest || distance(at, enemy.at) < distance(at, nearest->at)) && world.view().contains(enemy.at) &&
            !world.obstacles().sweepPoint(at, enemy.at, Blocks::Bullets))
            nearest = &enemy;
    }
    return nearest;
}

Guide::Bearings Guide::bearingsOf(const World& world) const
{
    Bearings bearings{.quarry = quarryIn(world),
                      .worth = (m_huntsBoss ? worthOfDamage(world) : 0) + (m_huntsAll ? worthOfKills(world) : 0)};
    const bool hasMetBoss = m_huntsBoss && (world.boss() || !world.bossDeaths().isEmpty());
    if (m_field && !hasMetBoss) {
        bearings.stage = m_field->stageWith(m_field->course().factsIn(world));
        bearings.isAstray = !bearings.stage && !m_lastTick && !isWon(world);
    }
    return bearings;
}

double Guide::headway(const World& world) const
{
    if (m_lastTick)
        return world.tick();
    const Bearings bearings = bearingsOf(world);
    if (bearings.stage)
        return bearings.worth - std::min(offTheRoute, m_field->distance(*bearings.stage, world.player()->at));
    // Waiting for a boss is headway, and any harm done to one is more.
    return bearings.worth + (m_huntsBoss && world.boss() ? worthOfBoss / 2 : world.tick());
}

double Guide::cost(const World& world, const Bearings& bearings, Vec2 move) const
{
    const Vec2 from = world.player()->at;
    const Vec2 at = from + move;
    if (!bearings.quarry) {
        const double walk = bearings.stage ? std::min(offTheRoute, m_field->distanceAfter(*bearings.stage, {from, at}))
                                           : pullOfHome * distance(at, m_home);
        return walk - bearings.worth;
    }
    // A torch that points where the player moves is aimed by stepping towards the quarry.
    const bool facesByMoving = world.level().rules.laser == BeamAim::Torch && !m_aimsLaser && move != Vec2{};
    const double turnedAway = facesByMoving ? 1 - dot(normalized(move), normalized(bearings.quarry->at - at)) : 0;
    return pullOfFiringPlace * distanceFromFiring(world, *bearings.quarry, at) + turnedAway * worthOfLaserHit / 8 -
           bearings.worth;
}

std::optional<int> Guide::aim(const World& world) const
{
    const Enemy* quarry = m_aimsLaser ? quarryIn(world) : nullptr;
    return quarry ? std::optional(aimAlong(quarry->at - world.player()->at)) : std::nullopt;
}

} // namespace gloam
