#include "core/authoring/rating/trial.h"

#include "core/authoring/rating/simulated_player.h"
#include "core/authoring/solver/threats.h"
#include "core/sim/world_hazards.h"

#include <numbers>

namespace gloam {
namespace {

constexpr int longestIdleness = 40 * ticksPerSecond;
constexpr int ticksPerPressure = 4;

/// How the player fared on the last tick.
struct Brush {
    double nearMisses = 0; // in hits
    bool isTouched = false;
};

/// Nearness is summed along the way that a hazard goes past the player, and not over time. So one pass counts once
/// however slow it is, and standing beside lava counts for nothing. A faster pass needs more room to feel as safe.
Brush brushIn(const World& world)
{
    constexpr double farthest = 48;       // pixels
    constexpr double lengthOfPass = 24;   // likewise
    constexpr double worthOfGraze = 0.15; // in hits: a pass with no gap at all
    const Player& player = *world.player();
    const Hitbox hitbox{{player.previous, player.at}, player.token->hitRadius};
    const Box around = hitbox.way.box().grown(hitbox.radius + farthest);
    const Shelter shelter = shelterIn(world);
    Brush brush{.isTouched = player.isCrushed};
    forEachHazard(world, [&](const Hazard& seen) {
        if (seen.isWarning)
            return;
        const Hazard hazard = withSweep(seen);
        if (!hazard.box().touches(around))
            return;
        const double gap = gapBetween(hazard, hitbox);
        if (gap >= farthest || shelter.covers(player.at, hazard))
            return;
        brush.isTouched |= gap < offTheWall; // a wall that hurts keeps the player out
        const double swing = hazard.turn * std::numbers::pi / 180 * distance(hazard.way.b, player.at);
        const Segment pass = relativeWay(hazard, hitbox);
        const double speed = distance(pass.a, pass.b) + std::abs(swing);
        const double blur = 6 + std::min(speed, lengthOfPass) / 2;
        const auto nearnessAt = [blur](double room) {
            return blur * blur * blur / ((blur + room) * (blur + room) * (blur + room));
        };
        const double nearness = nearnessAt(std::max(0.0, gap)) - nearnessAt(farthest);
        brush.nearMisses += worthOfGraze * weightOf(hazard) * nearness * std::min(1.0, speed / lengthOfPass);
    });
    return brush;
}

/// The hits that a lapse of attention would cost on this tick: the share of the ground round the player that fire
/// sweeps, for the fraction of the time that they are not looking. It tells apart attacks that are all dodged with
/// ease.
double pressureIn(const World& world)
{
    constexpr double lapses = 0.02;
    constexpr double spread = 100; // pixels: how far round the player the ground counts
    constexpr double usualSpeed = 3;
    const Player& player = *world.player();
    const Box view = world.view();
    const Shelter shelter = shelterIn(world);
    double swept = 0;
    forEachHazard(world, [&](const Hazard& hazard) {
        if (hazard.body || hazard.isWarning || !view.contains(hazard.way.b) || shelter.covers(player.at, hazard))
            return;
        const Vec2 offset = (hazard.way.b - player.at) / spread;
        const double remoteness = 1 + dot(offset, offset);
        const double speed = length(hazard.velocity);
        const double haste = (1 + speed / usualSpeed) / 2; // a shorter lapse is enough for a faster one
        const double width = 2 * (hazard.radius + player.token->hitRadius);
        swept += weightOf(hazard) * width * speed * haste / (remoteness * remoteness);
    });
    return lapses * swept / (std::numbers::pi * spread * spread);
}

std::string namedPhaseIn(const World& world)
{
    for (const Enemy& enemy : world.enemies()) {
        if (const Phase* phase = enemy.currentPhase(); phase && !phase->name.empty())
            return phase->name;
    }
    return {};
}

bool hasLost(const World& world)
{
    const std::optional<int> lives = livesLeft(*world.player(), world.level().rules);
    return lives ? *lives == 0 : world.player()->deaths >= Trial::mostDeaths;
}

} // namespace

void Stretch::addTick(int newHits, double newDanger)
{
    samples.resize(ticks / ticksPerSample + 1);
    samples.back() += float(newDanger);
    danger += newDanger;
    hits += newHits;
    ++ticks;
}

Replay Trial::untilLost() const
{
    Replay real = replay;
    real.options.lives.reset();
    real.ticks = lostAt.value_or(*replay.ticks);
    real.input.removeIf([&](const InputChange& change) { return change.tick >= *real.ticks; });
    return real;
}

Trial playTrial(const Level& level, const WallIndex& walls, RunOptions options, const Guide& guide, const Skill& skill,
                Random random, const Budget& budget)
{
    constexpr int leastRespite = 30; // or a bullet that flies through would count on every tick
    options.lives = level.rules.lives + 1;
    World world(level, walls, options);
    SimulatedPlayer player(level, guide, skill, random, budget);
    Trial trial{.replay = {.options = options}};
    int safeUntil = 0;
    while (!guide.isWon(world) && !trial.stuckAt) {
        Input input = player.inputFor(world);
        input.held.set(Control::Invulnerable, trial.lostAt.has_value());
        if (trial.replay.input.isEmpty() || trial.replay.input.last().input != input)
            trial.replay.input.append({world.tick(), input});
        const std::string phase = namedPhaseIn(world);
        const int hitsBefore = world.player()->hits;
        const Vec2 place = world.player()->at; // a death moves them away
        world.step(input, budget);

        const Brush brush = brushIn(world);
        const bool isHit =
            trial.lostAt ? brush.isTouched && world.tick() >= safeUntil : world.player()->hits > hitsBefore;
        if (isHit) {
            trial.hits.append({world.tick(), place, phase});
            safeUntil = world.tick() + std::max(level.rules.mercy, leastRespite);
        }
        const double pressure = world.tick() % ticksPerPressure == 0 ? ticksPerPressure * pressureIn(world) : 0;
        const double danger = isHit + brush.nearMisses + pressure;
        trial.whole.addTick(isHit, danger);
        if (!phase.empty())
            trial.phases[phase].addTick(isHit, danger);
        if (!trial.lostAt && hasLost(world))
            trial.lostAt = world.tick();
        if (player.idleness(world) > longestIdleness || (!guide.lastTick() && world.tick() >= Trial::longestQuest)) {
            trial.stuckAt = world.player()->at;
            if (!phase.empty())
                trial.phases[phase].isCutShort = true;
        }
    }
    trial.replay.ticks = world.tick();
    return trial;
}

} // namespace gloam
