#include "core/authoring/solver/gunner.h"

#include "core/authoring/solver/combat.h"
#include "core/pattern/survey.h"
#include "core/sim/auto_beam.h"
#include "core/sim/lights.h"

namespace gloam {
namespace {

constexpr double pullOfFiringPlace = 1;
constexpr double worthOfHit = 60;
constexpr double worthOfKill = 1e5;
constexpr double worthOfPhase = 1e9;

double worthOfHitsOn(const Enemy& enemy)
{
    return worthOfHit * ((enemy.isInOwnPhase() ? enemy.progress.fullHits : enemy.fullHealth) - enemy.healthLeft());
}

/// It rises whenever the enemy's health bar is refilled. Phases that share the enemy's health share a bar.
double barsEmptied(const Enemy& enemy)
{
    double bars = enemy.isInOwnPhase() ? 1 : 0;
    for (int phase = 0; phase < enemy.phase; ++phase)
        bars += enemy.type->phases[phase].endsByItself() ? 2 : 0;
    return enemy.progress.intermission > 0 ? bars + 0.5 : bars;
}

bool repeatsForEver(const Step* step)
{
    return step->kind == StepKind::Repeat && !step->times.isSet();
}

} // namespace

Gunner::Gunner(const Level& level)
    : m_isArmed(gloam::isArmed(level)),
      m_hasShot(hasShot(level)),
      m_firesUp(level.rules.laser != BeamAim::Torch),
      m_aimsBeam(!m_firesUp && usesAim(level))
{
    if (const Pattern* shot = level.patterns.find(findToken(level, TokenKind::Player)->shot))
        m_shotRunsOut = std::ranges::none_of(ownStepsIn(shot->steps), repeatsForEver);
}

const Enemy* Gunner::bossToShoot(const World& world) const
{
    const std::span<const Enemy> enemies = world.enemies();
    const auto found =
        std::ranges::find_if(enemies, [&](const Enemy& enemy) { return isBossOf(world, enemy) && enemy.canBeHurt(); });
    return m_isArmed && found != enemies.end() ? &*found : nullptr;
}

const Enemy* Gunner::nearestToShoot(const World& world) const
{
    if (!m_isArmed)
        return nullptr;
    const Vec2 at = world.player()->at;
    const Enemy* nearest = nullptr;
    for (const Enemy& enemy : world.enemies()) {
        if ((!nearest || distance(at, enemy.at) < distance(at, nearest->at)) && enemy.canBeHurt() &&
            world.view().contains(enemy.at) && !world.obstacles().sweepPoint(at, enemy.at, Blocks::Bullets))
            nearest = &enemy;
    }
    return nearest;
}

/// About how far `at` is from a place from which the player's fire reaches the enemy.
double Gunner::distanceFromFiring(const World& world, const Enemy& enemy, Vec2 at) const
{
    constexpr double detourRoundCover = 150;
    const Vec2 view = world.view().size();
    const Vec2 offset = at - enemy.at;
    const double aside = m_firesUp ? std::max(0.0, std::abs(offset.x) - beamReach(*enemy.type) / 2) : 0;
    const double range = m_firesUp ? offset.y : length(offset);
    const double bestRange = 0.4 * std::min(view.x, view.y);
    const Vec2 target = m_firesUp ? Vec2{at.x, enemy.at.y} : enemy.at;
    const bool isCovered = world.obstacles().sweepPoint(at, target, Blocks::Bullets).has_value();
    return aside + std::abs(range - bestRange) / 2 + (isCovered ? detourRoundCover : 0);
}

double Gunner::costOfAim(const World& world, const Enemy& quarry, Vec2 move) const
{
    const Vec2 at = world.player()->at + move;
    // A torch that points where the player moves is aimed by stepping towards the quarry.
    const bool facesByMoving = !m_firesUp && !m_aimsBeam && move != Vec2{};
    const double turnedAway = facesByMoving ? 1 - dot(normalized(move), normalized(quarry.at - at)) : 0;
    return pullOfFiringPlace * distanceFromFiring(world, quarry, at) + turnedAway * worthOfHit / 8;
}

bool Gunner::holdsFire(const World& world) const
{
    const bool taps = isSpokenTo(world) || m_shotRunsOut;
    return taps ? !world.player()->holdsFire : m_hasShot;
}

std::optional<int> Gunner::aimAt(const World& world, const Enemy* quarry) const
{
    return m_aimsBeam && quarry ? std::optional(aimAlong(quarry->at - world.player()->at)) : std::nullopt;
}

bool isSpokenTo(const World& world)
{
    return std::ranges::any_of(world.enemies(), [](const Enemy& enemy) { return enemy.line != nullptr; });
}

bool isBossOf(const World& world, const Enemy& enemy)
{
    const std::optional<PhaseStart>& from = world.options().from;
    return from && from->isAlone ? enemy.wave == from->wave : enemy.type->isBoss;
}

double worthOfBossDamage(const World& world)
{
    double worth = Gunner::worthOfBoss * double(world.bossDeaths().size());
    for (const Enemy& enemy : world.enemies()) {
        if (isBossOf(world, enemy))
            worth += worthOfPhase * barsEmptied(enemy) + worthOfHitsOn(enemy);
    }
    return worth;
}

double worthOfKills(const World& world)
{
    double worth = -worthOfKill * world.signals().enemiesLeft;
    for (const Enemy& enemy : world.enemies())
        worth += worthOfHitsOn(enemy);
    return worth;
}

} // namespace gloam
