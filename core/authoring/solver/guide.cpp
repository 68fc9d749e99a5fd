#include "core/authoring/solver/guide.h"

#include "core/authoring/solver/combat.h"
#include "core/base/translate.h"
#include "core/level/wiring.h"
#include "core/sim/player_rules.h"
#include "core/sim/waves.h"

namespace gloam {
namespace {

constexpr double pullOfHome = 0.03; // keeps a player who only has to last out of the corners
constexpr double offTheRoute = 1e8;

bool hasBossOnStage(const World& world)
{
    return std::ranges::any_of(world.enemies(), [&](const Enemy& enemy) { return isBossOf(world, enemy); });
}

/// Whether it has nothing to walk round, to or over.
bool isOpenField(const Level& level)
{
    return level.walls.isEmpty() && level.polygons.isEmpty() && level.zones.isEmpty() && level.tokens.size() == 1 &&
           viewOf(level) == level.size;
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
             const Progress& progress, const std::optional<PhaseStart>& from)
    : m_difficulty(difficulty),
      m_lastTick(ticks),
      m_gunner(level),
      m_scriptsSetSignals(!signalsSetByScripts(level).isEmpty()),
      m_home(findToken(level, TokenKind::Player)->at)
{
    const Goal goal = goalOf(level);
    if (from && (from->isAlone || goal == Goal::Boss))
        m_huntsBoss = true;
    else if (goal == Goal::Survive)
        m_lastTick = std::min(level.rules.duration, ticks.value_or(level.rules.duration));
    else if (goal == Goal::Exit)
        findExit(level, walls, progress);
    else if (goal == Goal::Boss)
        findBoss(level, walls, progress);
    if (m_lastTick || from)
        m_obstacle.clear();
}

std::optional<Guide> Guide::withAllErrands(const Progress& progress) const
{
    if (!m_field)
        return {};
    const Course& course = m_field->course();
    Guide thorough = *this;
    thorough.m_huntsAll = m_gunner.isArmed() && (course.waitsForEnemies() || m_scriptsSetSignals);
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
    if (wave == level.waves.end()) {
        m_obstacle = translate("Solver", "The goal is to beat a boss, but no wave sends one.");
        return;
    }
    if (!m_gunner.isArmed() && !hasBossThatTimesOut(level)) {
        m_obstacle =
            mayHaveBombs(level)
                ? translate("Solver", "Without a bomb, no boss can be beaten: the player has no shot or beam, and no "
                                      "boss runs out of time.")
                : translate(
                      "Solver",
                      "The goal is to beat a boss, but the player has no shot or beam, and no boss runs out of time.");
        return;
    }
    m_huntsBoss = true;
    if ((wave->trigger.isEmpty() && (!wave->when.isSet() || isOpenField(level))) || m_lastTick)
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

bool Guide::isOnTheWay(const World& world) const
{
    const bool hasMetBoss = m_huntsBoss && (world.boss() || !world.bossDeaths().isEmpty());
    return m_field && !hasMetBoss;
}

const Enemy* Guide::quarryIn(const World& world) const
{
    if (m_huntsBoss && hasBossOnStage(world))
        return m_gunner.bossToShoot(world);
    // The next boss may be waiting for the stage to be cleared.
    return m_huntsAll || (m_huntsBoss && !isOnTheWay(world)) ? m_gunner.nearestToShoot(world) : nullptr;
}

Guide::Bearings Guide::bearingsOf(const World& world) const
{
    Bearings bearings{.quarry = quarryIn(world),
                      .worth = (m_huntsBoss ? worthOfBossDamage(world) : 0) + (m_huntsAll ? worthOfKills(world) : 0)};
    if (isOnTheWay(world)) {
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
    return bearings.worth + (m_huntsBoss && hasBossOnStage(world) ? Gunner::worthOfBoss / 2 : world.tick());
}

bool Guide::isWaiting(const World& world) const
{
    if (m_lastTick)
        return true;
    if (!m_huntsBoss || isOnTheWay(world))
        return false;
    const Enemy* boss = m_gunner.bossToShoot(world);
    return !boss || boss->progress.ticksLeft.has_value();
}

double Guide::cost(const World& world, const Bearings& bearings, Vec2 move) const
{
    if (bearings.quarry)
        return m_gunner.costOfAim(world, *bearings.quarry, move) - bearings.worth;
    const Vec2 from = world.player()->at;
    const double walk = bearings.stage
                            ? std::min(offTheRoute, m_field->distanceAfter(*bearings.stage, {from, from + move}))
                            : pullOfHome * distance(from + move, m_home);
    return walk - bearings.worth;
}

Input Guide::inputFor(const World& world, Controls move) const
{
    return {move.set(Control::Fire, m_gunner.holdsFire(world)), m_gunner.aimAt(world, quarryIn(world))};
}

} // namespace gloam
