#include "core/authoring/rating/safe_spots.h"

#include "core/authoring/rating/trial.h"
#include "core/authoring/solver/danger_map.h"
#include "core/authoring/solver/gunner.h"
#include "core/authoring/solver/reachability.h"
#include "core/base/parallel.h"
#include "core/sim/player_rules.h"
#include "core/sim/waves.h"

#include <map>

namespace gloam {
namespace {

constexpr int cellsAlong = 12;
constexpr int fewestSeeds = 3;
constexpr int mostSeeds = 20;
constexpr int ticksWatched = Challenge::endlessTicks; // of an attack that goes on until its boss is shot
constexpr int mostTicksMapped = 1200;

/// The place in each cell of a grid that is least under fire, and of those the nearest to the cell's middle. A spot of
/// a few pixels is found in this way, though the grid is coarse.
Points candidatesIn(const Level& level, const Reachability& reach, const DangerMap& danger)
{
    const double radius = reach.walkways().radius();
    const Box room = level.arena().grown(-radius);
    const Vec2 cell = level.size / cellsAlong;
    std::map<std::pair<int, int>, std::tuple<float, double, Vec2>> best;
    for (int row = 0; row < danger.rows; ++row) {
        for (int column = 0; column < danger.columns; ++column) {
            const Vec2 place = Vec2{column + 0.5, row + 0.5} * danger.cellSide;
            if (!room.contains(place))
                continue;
            const std::pair key{int(place.y / cell.y), int(place.x / cell.x)};
            const Vec2 middle{(key.second + 0.5) * cell.x, (key.first + 0.5) * cell.y};
            const std::pair rank{danger.at(place), distance(place, middle)};
            const auto known = best.find(key);
            if (known != best.end() && rank >= std::pair(std::get<0>(known->second), std::get<1>(known->second)))
                continue;
            const int triangle = reach.walkways().plan().triangleAt(place);
            if (triangle >= 0 && reach.isReached(triangle) &&
                !reach.walkways().placesIn({{place, place}, 0.01}).isEmpty())
                best[key] = {rank.first, rank.second, place};
        }
    }
    Points places;
    for (const auto& [key, choice] : best)
        places.append(std::get<Vec2>(choice));
    return places;
}

/// `count` of them at most, from all along the list.
Points thinned(const Points& places, std::ptrdiff_t count)
{
    Points kept;
    count = std::min(count, places.size());
    for (std::ptrdiff_t index = 0; index < count; ++index)
        kept.append(places[index * places.size() / count]);
    return kept;
}

/// Whether the run would have no other attack to show, once the present one was beaten.
bool isLastAttack(const World& world)
{
    if (world.options().from && world.options().from->isAlone)
        return true;
    const Level& level = world.level();
    const Enemy* boss = world.boss();
    const auto bossWaves =
        std::ranges::count_if(level.waves, [&](const Wave& wave) { return sendsBosses(level, wave); });
    return boss && boss->phase + 1 == boss->type->phases.size() && std::ssize(world.bossDeaths()) + 1 >= bossWaves;
}

/// Whether a player who neither moves nor shoots sees all of a run that ends with a boss or a phase, and is never hit.
/// One who is kept waiting before the last attack proves nothing of those that follow.
bool outlastsFight(World& world, const std::function<bool()>& survivesTick)
{
    int lastWaveTick = 0;
    for (const Wave& wave : world.level().waves)
        lastWaveTick = std::max(lastWaveTick, world.options().from ? 0 : wave.start);
    const auto isTimed = [&](const Enemy& enemy) {
        return isBossOf(world, enemy) && (enemy.progress.ticksLeft || enemy.progress.intermission > 0 || enemy.line);
    };
    for (int waited = 0; world.outcome() == Outcome::Playing; ++waited) {
        if (waited == ticksWatched)
            return isLastAttack(world);
        const bool hadBoss = world.boss() != nullptr;
        if (!survivesTick() || world.tick() >= Trial::longestQuest)
            return false;
        if (world.tick() < lastWaveTick || (!hadBoss && world.boss()) || std::ranges::any_of(world.enemies(), isTimed))
            waited = 0;
    }
    return true;
}

/// `ticks` is how long the run lasts, if that is known.
bool isNeverHit(World world, std::optional<int> ticks, const Budget& budget)
{
    const auto survivesTick = [&] {
        world.step({isSpokenTo(world) && world.tick() % 2 == 0 ? Control::Fire : Controls()}, budget);
        return world.player()->hits == 0;
    };
    if (!ticks)
        return outlastsFight(world, survivesTick);
    while (world.tick() < *ticks && world.outcome() == Outcome::Playing) {
        if (!survivesTick())
            return false;
    }
    return true;
}

} // namespace

SafeSpots findSafeSpots(Level level, const WallIndex& walls, const Challenge& challenge, Progress& progress)
{
    const bool isAlone = challenge.from && challenge.from->isAlone;
    const Token* player = findToken(level, TokenKind::Player);
    if (!player || (goalOf(level) == Goal::Exit && !isAlone))
        return {};
    const Token token = *player;
    level.rules.fog = Fog::Off;
    const Budget budget(progress);
    std::optional<int> ticks = ticksToLast(level, challenge);
    if (!ticks && !isAlone && goalOf(level) == Goal::Survive)
        ticks = level.rules.duration;
    const auto safeOnSeed = [&](const Points& places, int seed) {
        std::vector<char> verdicts(places.size());
        parallelFor(int(places.size()), [&](int index) {
            RunOptions options = runOptionsFor(challenge);
            options.seed += seed;
            options.startAt = places[index];
            verdicts[index] = char(isNeverHit(World(level, walls, options), ticks, budget));
        });
        Points safe;
        for (std::ptrdiff_t index = 0; index < places.size(); ++index) {
            if (verdicts[index])
                safe.append(places[index]);
        }
        return safe;
    };

    Points start{startingPlace(level, runOptionsFor(challenge), token)};
    for (int seed = 0; seed < mostSeeds && !start.isEmpty(); ++seed)
        start = safeOnSeed(start, seed);
    if (!start.isEmpty())
        return {.isStartSafe = true};

    Replay standIn{runOptionsFor(challenge)};
    standIn.options.startTick = RunOptions::never;
    const int ticksMapped = std::min(ticks.value_or(mostTicksMapped), mostTicksMapped);
    const DangerMap danger = mapDanger(Playback(level, walls, standIn), 0, ticksMapped, progress);
    const Reachability reach(level, walls, token, progress, {challenge.difficulty});
    if (progress.isCancelled())
        throw BudgetSpent();

    // Once two seeds disagree, some of the many places will have been spared by luck. So all seeds are then tried, on
    // ever fewer places to save time.
    constexpr int fewestKept = 12;
    Points places = safeOnSeed(candidatesIn(level, reach, danger), 0);
    bool isChancy = false;
    for (int seed = 1; seed < (isChancy ? mostSeeds : fewestSeeds); ++seed) {
        const Points tried = seed < fewestSeeds ? places : thinned(places, fewestKept * mostSeeds / seed);
        places = safeOnSeed(tried, seed);
        isChancy |= places.size() < tried.size();
    }
    return {.places = places};
}

} // namespace gloam
