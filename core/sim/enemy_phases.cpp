// How an enemy's phases begin and end.
#include "core/pattern/parser.h"
#include "core/sim/enemy_controller.h"

namespace gloam {
namespace {

constexpr int intermissionTicks = 60;
constexpr int ticksPerBlast = 5;
constexpr int blastsOnDamage = 8;

} // namespace

void EnemyController::updatePhase(const Turn& turn, Enemy& enemy)
{
    const EnemyType& type = *enemy.type;
    PhaseProgress& progress = enemy.progress;
    if (enemy.phase < 0 && m_arrival.phase) {
        m_firstOpenPhase = *m_arrival.phase;
        enemy.health = std::max(1, type.phases[m_firstOpenPhase].healthAtStart(enemy.fullHealth));
        return beginPhase(turn, enemy, m_firstOpenPhase);
    }
    if (progress.intermission > 0) {
        --progress.intermission;
        if (progress.intermission == 0)
            beginPhase(turn, enemy, m_firstOpenPhase);
        return;
    }
    if (enemy.line)
        return;

    ++progress.age;
    if (progress.ticksLeft) {
        --*progress.ticksLeft;
        if (progress.ticksLeft == 0)
            endPhase(turn, enemy, true);
        return;
    }
    const World& world = turn.world;
    if (progress.age % RunOptions::standInPatience == 0 && world.options().pressesOn && world.isStandIn() &&
        holdsUpTheStage(world.level(), enemy))
        giveWay(turn, enemy);
    if (enemy.isInOwnPhase() || progress.intermission > 0 || enemy.health == 0)
        return;

    const bool isNew = enemy.phase < 0 && enemy.health == enemy.fullHealth;
    const int due = isNew ? type.firstPhase() : type.phaseAt(enemy.healthFraction(), m_firstOpenPhase);
    if (due >= 0 && (enemy.phase < 0 || type.phases[due].health < enemy.currentPhase()->health)) {
        scorePhase(turn, enemy, false);
        beginPhase(turn, enemy, due);
    }
}

void EnemyController::beginPhase(const Turn& turn, Enemy& enemy, int index)
{
    const Phase& phase = enemy.type->phases[index];
    if (phase.damaged && (enemy.health < enemy.fullHealth || enemy.isInOwnPhase()))
        m_burning = blastsOnDamage * ticksPerBlast;
    enemy.phase = index;
    enemy.isDamaged = phase.damaged;
    enemy.progress = {.faultsBefore = turn.world.player() ? turn.world.player()->faults() : Faults()};
    if (phase.hits.isSet())
        enemy.progress.hits = enemy.progress.fullHits = turn.wholeValue(phase.hits, random(), 1);
    if (phase.time.isSet())
        enemy.progress.ticksLeft = turn.wholeValue(phase.time, random(), 1);
    if (!phase.name.empty())
        turn.announce(
            {.kind = EventKind::Card, .at = enemy.at, .size = enemy.type->width, .color = enemy.type->color.pixel()});

    stopScripts(turn);
    m_velocity = {};
    m_wake = 0;
    m_pursuit.dropStandingOrder();
    constexpr double down = 90;
    m_direction = enemy.type->sight ? enemy.facing : down;
    m_script = turn.barrage.startPhase(waveIn(turn.world.level()).enemy, index, m_direction, m_family);
    m_family = m_family == 0 ? m_script : m_family;
}

void EnemyController::takeHit(const Turn& turn, Enemy& enemy)
{
    int& left = enemy.isInOwnPhase() ? enemy.progress.hits : enemy.health;
    --left;
    if (left == 0)
        endPhase(turn, enemy, false);
}

int EnemyController::scorePhase(const Turn& turn, const Enemy& enemy, bool isTimeUp)
{
    turn.loot.hasStartingPhaseEnded |= isInStartingPhase(enemy);
    const Phase* phase = enemy.currentPhase();
    if (!phase || !phase->bonus.isSet())
        return 0;
    const int bonus = turn.wholeValue(phase->bonus, random(), 0); // whether or not it is won, as it may draw on chance
    const Player* player = turn.world.player();
    const bool isWon = player && !turn.world.isStandIn() && player->faults() == enemy.progress.faultsBefore &&
                       (!isTimeUp || phase->survive);
    turn.loot.score += isWon ? bonus : 0;
    return isWon ? bonus : 0;
}

/// Its hits, its time or the enemy's health has run out.
void EnemyController::endPhase(const Turn& turn, Enemy& enemy, bool isTimeUp)
{
    const int bonus = scorePhase(turn, enemy, isTimeUp);
    const int next = enemy.type->phaseAfter(enemy.phase);
    if (enemy.isInOwnPhase() || next >= 0) {
        stopScripts(turn);
        m_velocity = {};
        if (m_family != 0)
            turn.leaveRemains(turn.barrage.cancelFamily(m_family), isTimeUp ? Remains::Sparks : Remains::Items);
        turn.announce(
            {.kind = EventKind::PhaseEnd, .at = enemy.at, .size = double(bonus), .color = enemy.type->color.pixel()});
    }
    if (next < 0) {
        enemy.health = 0;
        return;
    }
    m_firstOpenPhase = next;
    enemy.progress.intermission = intermissionTicks;
    if (enemy.health == 0)
        enemy.health = enemy.fullHealth;
}

bool EnemyController::holdsUpTheStage(const Level& level, const Enemy& enemy) const
{
    const auto waitsForEnemies = [](const Wave& wave) {
        return wave.when.isSet() && script::namesIn(wave.when).contains(std::string(Signals::enemiesLeftName));
    };
    return enemy.type->isBoss || waveIn(level).pausesOthers ||
           (!enemy.type->sight && std::ranges::any_of(level.waves, waitsForEnemies));
}

/// Takes the hits that end its phase.
void EnemyController::giveWay(const Turn& turn, Enemy& enemy)
{
    if (!enemy.isInOwnPhase())
        enemy.health = enemy.type->healthOfNextPhase(enemy.phase, m_firstOpenPhase, enemy.fullHealth);
    if (enemy.isInOwnPhase() || enemy.health == 0)
        endPhase(turn, enemy, true);
}

void EnemyController::burn(const Turn& turn, const Enemy& enemy)
{
    const bool isBlastDue = m_burning > 0 && m_burning % ticksPerBlast == 0;
    m_burning = std::max(0, m_burning - 1);
    if (!isBlastDue)
        return;
    Random looks(turn.world.options().seed, turn.world.tick());
    const double reach = enemy.type->width * 0.4;
    turn.announce({.kind = EventKind::Explosion,
                   .at = enemy.at + Vec2{looks.between(-reach, reach), looks.between(-reach, reach) / 2},
                   .size = enemy.type->width / 3,
                   .color = enemy.type->color.pixel()});
}

} // namespace gloam
