#include "core/authoring/rating/safe_spots.h"

#include "core/authoring/solver/danger_map.h"
#include "core/authoring/solver/gunner.h"
#include "core/authoring/solver/reachability.h"
#include "core/base/parallel.h"
#include "core/sim/player_rules.h"

#include <map>

namespace gloam {
namespace {

constexpr int cellsAlong = 12;
constexpr int seedsTried = 3;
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

} // namespace

SafeSpots findSafeSpots(Level level, const WallIndex& walls, const Challenge& challenge, Progress& progress)
{
    const Token* player = findToken(level, TokenKind::Player);
    if (!player || (goalOf(level) == Goal::Exit && !(challenge.from && challenge.from->isAlone)))
        return {};
    const Token token = *player;
    level.rules.fog = Fog::Off;
    const Budget budget(progress);
    const int ticks = ticksToLast(level, challenge)
                          .value_or(goalOf(level) == Goal::Survive ? level.rules.duration : Challenge::endlessTicks);
    const auto isSafe = [&](std::optional<Vec2> place) {
        RunOptions options = runOptionsFor(challenge);
        options.startAt = place;
        for (int tries = 0; tries < seedsTried; ++tries, ++options.seed) {
            World world(level, walls, options);
            while (world.tick() < ticks && world.outcome() == Outcome::Playing && world.player()->hits == 0)
                world.step({isSpokenTo(world) && world.tick() % 2 == 0 ? Control::Fire : Controls()}, budget);
            if (world.player()->hits > 0)
                return false;
        }
        return true;
    };
    if (isSafe(std::nullopt))
        return {.isStartSafe = true};

    Replay standIn{runOptionsFor(challenge)};
    standIn.options.startTick = RunOptions::never;
    const DangerMap danger = mapDanger(Playback(level, walls, standIn), 0, std::min(ticks, mostTicksMapped), progress);
    const Reachability reach(level, walls, token, progress, {challenge.difficulty});
    if (progress.isCancelled())
        throw BudgetSpent();
    const Points candidates = candidatesIn(level, reach, danger);
    std::vector<char> verdicts(candidates.size());
    parallelFor(int(candidates.size()), [&](int index) { verdicts[index] = char(isSafe(candidates[index])); });
    SafeSpots spots;
    for (std::ptrdiff_t index = 0; index < candidates.size(); ++index) {
        if (verdicts[index])
            spots.places.append(candidates[index]);
    }
    return spots;
}

} // namespace gloam
