#include "core/sim/enemy_controller.h"

#include "core/sim/path.h"

namespace gloam {
namespace {

constexpr int ticksPerBlast = 5;
constexpr int blastsOnDamage = 8;

} // namespace

EnemyController::EnemyController(const Arrival& arrival) : m_arrival(arrival) {}

Enemy EnemyController::appear(const Turn& turn)
{
    const Level& level = turn.world.level();
    const EnemyType& type = *level.enemies.find(waveIn(level).enemy);
    const Vec2 at = entryPlace(level);
    const int health = turn.wholeValue(type.health, random(), 1);
    return {.type = &type, .at = at, .previous = at, .health = health, .fullHealth = health};
}

void EnemyController::step(const Turn& turn, Enemy& enemy)
{
    constexpr Work workOfEnemy = 100;
    constexpr Work workOfGun = 200;
    turn.budget.spend(workOfEnemy + workOfGun * m_guns.size() + 2 * enemy.type->phases.size());
    enemy.previous = enemy.at;
    if (isMoving()) {
        ++m_move.elapsed;
        enemy.at = placeOnMove(turn.world.level());
    }
    m_wait = std::max(0, m_wait - 1);
    updatePhase(turn, enemy);
    followOrders(turn, enemy);
    carryGuns(turn, enemy);
    burn(turn, enemy);
}

void EnemyController::ceaseFire(const Turn& turn)
{
    for (const Gun& gun : m_guns)
        turn.barrage.stop(gun.source);
    m_guns.clear();
}

void EnemyController::addTo(Hasher& hasher) const
{
    hasher.add(m_arrival.wave, m_arrival.shift, m_arrival.isMirrored, m_arrival.random.state(), m_next, m_wait,
               m_move.from, m_move.to, m_move.ticks, m_move.elapsed);
}

Vec2 EnemyController::sided(const Level& level, Vec2 place) const
{
    return m_arrival.isMirrored ? Vec2{level.size.x - place.x, place.y} : place;
}

Vec2 EnemyController::entryPlace(const Level& level) const
{
    return sided(level, waveIn(level).at + m_arrival.shift);
}

Vec2 EnemyController::destination(const Level& level, const Order& order, Vec2 from)
{
    const Wave& wave = waveIn(level);
    if (order.kind == OrderKind::Return)
        return entryPlace(level);
    if (order.kind == OrderKind::Path)
        return wave.path.isEmpty() ? from : sided(level, wave.path.last() + m_arrival.shift);

    const Box region = wave.region.isEmpty() ? Box{{0, 0}, {level.size.x, level.size.y / 3}} : wave.region;
    const Vec2 place =
        sided(level, {random().between(region.min.x, region.max.x), random().between(region.min.y, region.max.y)});
    return order.kind == OrderKind::Dive ? Vec2{from.x, place.y} : place;
}

Vec2 EnemyController::placeOnMove(const Level& level) const
{
    if (!isMoving())
        return m_move.to;
    const double fraction = eased(m_move.order->easing, double(m_move.elapsed) / m_move.ticks);
    const Points& path = waveIn(level).path;
    if (m_move.order->kind != OrderKind::Path || path.isEmpty())
        return lerp(m_move.from, m_move.to, fraction);
    // The path is followed where it was drawn, and the result is carried over to this enemy's side.
    const Vec2 start = sided(level, m_move.from) - m_arrival.shift;
    return sided(level, alongPath(start, path, path.last(), fraction) + m_arrival.shift);
}

void EnemyController::updatePhase(const Turn& turn, Enemy& enemy)
{
    const int due = enemy.type->phaseAt(enemy.healthFraction());
    if (due == enemy.phase)
        return;
    const bool isDamaged = enemy.type->phases[due].damaged;
    if (isDamaged && enemy.health < enemy.fullHealth)
        m_burning = blastsOnDamage * ticksPerBlast;
    enemy.phase = due;
    enemy.isDamaged = isDamaged;
    ceaseFire(turn);
    m_next = 0;
    m_wait = 0;
}

void EnemyController::followOrders(const Turn& turn, Enemy& enemy)
{
    if (enemy.phase < 0)
        return;
    const Phase& phase = enemy.type->phases[enemy.phase];
    const int first = int(phase.once.size());
    const int all = first + int(phase.loop.size());
    // No order is followed twice in a tick, so a loop with no wait cannot hang.
    for (int left = all - std::min(m_next, first); left > 0 && m_wait == 0 && !m_hasLeft; --left) {
        const bool isDone = follow(turn, enemy, m_next < first ? phase.once[m_next] : phase.loop[m_next - first]);
        if (!isDone)
            return;
        m_next = m_next + 1 == all ? first : m_next + 1;
    }
}

bool EnemyController::follow(const Turn& turn, Enemy& enemy, const Order& order)
{
    constexpr Work workOfOrder = 20;
    turn.budget.spend(workOfOrder + m_guns.size());
    switch (order.kind) {
    case OrderKind::Path:
    case OrderKind::Roam:
    case OrderKind::Dive:
    case OrderKind::Return:
        // A move follows on from one that is under way.
        if (isMoving())
            return false;
        startMove(turn, enemy, order);
        break;
    case OrderKind::Wait:
        m_wait = turn.wholeValue(order.ticks, random(), 0);
        break;
    case OrderKind::Enter:
        return turn.world.level().arena().contains(enemy.at);
    case OrderKind::Fire:
        fire(turn, enemy, order);
        break;
    case OrderKind::Fade:
        enemy.opacity = order.opacity;
        break;
    case OrderKind::Leave:
        // A pattern that was started on this tick still gets its first shots off.
        m_hasLeft = !isMoving() && !m_hasJustFired;
        return m_hasLeft;
    }
    return true;
}

void EnemyController::startMove(const Turn& turn, Enemy& enemy, const Order& order)
{
    const Level& level = turn.world.level();
    m_move = {&order, enemy.at, destination(level, order, enemy.at), turn.wholeValue(order.ticks, random(), 0)};
    if (!isMoving())
        enemy.at = m_move.to;
    if (!order.meanwhile)
        m_wait = m_move.ticks;
}

void EnemyController::fire(const Turn& turn, const Enemy& enemy, const Order& order)
{
    // A sentry holds one volley for each order, and does not save them up while the player hides.
    const bool isLoaded = std::ranges::find(m_guns, &order, &Gun::order) != m_guns.end();
    if (isLoaded && !turn.allowsFire(enemy.type->sentry, enemy.at))
        return;
    const double direction = m_arrival.isMirrored ? 180 - order.direction : order.direction;
    m_guns.append({&order, turn.startPattern(order.pattern, order.params, enemy.at, direction)});
    m_hasJustFired = true;
}

void EnemyController::carryGuns(const Turn& turn, const Enemy& enemy)
{
    m_hasJustFired = false;
    m_guns.removeIf([&](const Gun& gun) { return !turn.barrage.isRunning(gun.source); });
    const bool isPaused = !m_guns.isEmpty() && !turn.allowsFire(enemy.type->sentry, enemy.at);
    for (const Gun& gun : m_guns) {
        turn.barrage.place(gun.source, enemy.at);
        turn.barrage.setPaused(gun.source, isPaused);
    }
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
