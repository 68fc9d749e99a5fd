#include "core/sim/enemy_controller.h"

#include "core/base/angles.h"
#include "core/base/assertion.h"
#include "core/level/path.h"
#include "core/sim/sight.h"

namespace gloam {
namespace {

/// Whether it is well outside the arena, and going further.
bool isFlyingOff(const Level& level, const Enemy& enemy, Vec2 velocity)
{
    constexpr double margin = 64;
    return dot(enemy.at - nearestIn(level.arena().grown(margin + enemy.type->width), enemy.at), velocity) > 0;
}

void lookOut(const Turn& turn, Enemy& enemy)
{
    const Player* player = turn.world.player();
    if (!enemy.type->sight || !player)
        return;
    constexpr Work workOfLooking = 200;
    turn.budget.spend(workOfLooking);
    enemy.seesPlayer = SightCone{*enemy.type->sight, enemy.at, enemy.facing}.sees(player->at, turn.world.obstacles());
}

} // namespace

/// The enemy for the length of one tick's steps.
class EnemyController::Performer final : public Actor {
public:
    Performer(EnemyController& controller, const Turn& turn, Enemy& enemy)
        : m_controller(controller), m_turn(turn), m_enemy(enemy)
    {
    }

    Vec2 place() const override { return m_enemy.at; }
    double sided(double direction) const override { return m_controller.sided(direction); }

    void steer(double direction, Vec2 velocity) override
    {
        if (direction != m_controller.m_direction && m_enemy.at == m_enemy.previous)
            m_enemy.facing = wrapDegrees(direction);
        m_controller.m_direction = direction;
        m_controller.m_velocity = velocity;
    }

    void vanish() override { m_controller.m_hasLeft = true; }

    void moveTo(const Step& step, std::optional<double> x, std::optional<double> y, int ticks) override
    {
        const Vec2 drawn = m_controller.sided(m_turn.world.level(), {x.value_or(0), y.value_or(0)});
        const Vec2 to{x ? drawn.x : m_enemy.at.x, y ? drawn.y : m_enemy.at.y};
        m_controller.m_move = {&step, m_enemy.at, to, ticks};
        if (ticks == 0)
            m_enemy.at = m_enemy.previous = to;
    }

    bool mayFire(const Step& step) const override
    {
        if (m_turn.allowsFire(m_enemy.type->sentry, m_enemy.at))
            return true;
        // A sentry holds one gun ready for each start step, and does not save them up while the player hides.
        const List<Gun>& guns = m_controller.m_guns;
        m_turn.budget.spend(guns.size());
        return step.kind == StepKind::Start && std::ranges::find(guns, &step, &Gun::step) == guns.end();
    }

    void carry(const Step& step, SourceId gun) override
    {
        m_controller.m_guns.append({&step, gun});
        m_hasStartedGun = true;
    }

    std::optional<int> perform(const Step& step, Random& random, const std::function<double()>& ticks,
                               const std::function<double()>& speed) override
    {
        const Level& level = m_turn.world.level();
        switch (step.kind) {
        case StepKind::Enter:
            return level.arena().contains(m_enemy.at) ? std::optional(0) : std::nullopt;
        case StepKind::Fade:
            m_enemy.opacity = step.opacity;
            return 0;
        case StepKind::Leave:
            // A gun that was started on this tick still gets its first shots off.
            if (!m_controller.isMoving() && !m_hasStartedGun)
                vanish();
            return {};
        case StepKind::Say:
            return say(step, ticks);
        default:
            GLOAM_ASSERT(isMove(step.kind));
        }
        Pursuit& pursuit = m_controller.m_pursuit;
        if (step.kind == StepKind::Chase && step.onSight) {
            const double pace = speed();
            pursuit.chaseOnSight(pace, wholeNumber(ticks(), 0));
            return 0;
        }

        // A move follows on from one that is under way.
        if (m_controller.isMoving())
            return {};
        if (step.kind == StepKind::Chase) {
            const int duration = wholeNumber(ticks(), 0);
            pursuit.chase(speed(), duration);
            return step.meanwhile ? 0 : duration;
        }
        if (step.kind == StepKind::Return && pursuit.hasStrayed()) {
            pursuit.walkBackTo(m_controller.entryPlace(level));
            return step.meanwhile ? 0 : wholeNumber(ticks(), 0);
        }
        Move& move = m_controller.m_move;
        move = {&step, m_enemy.at, m_controller.destination(level, step.kind, m_enemy.at, random),
                wholeNumber(ticks(), 0)};
        if (move.ticks == 0)
            m_enemy.at = move.to;
        return step.meanwhile ? 0 : move.ticks;
    }

private:
    /// It is asked again on each tick, since a press of fire ends the line early.
    std::optional<int> say(const Step& step, const std::function<double()>& ticks)
    {
        int& left = m_controller.m_lineTicks;
        if (!m_enemy.line) {
            m_enemy.line = &step;
            left = wholeNumber(ticks(), 0);
        } else if (m_enemy.line != &step) {
            return {}; // another branch is speaking
        } else {
            const Player* player = m_turn.world.player();
            left = player && player->hasPressedFire ? 0 : left - 1;
        }
        if (left > 0)
            return {};
        m_enemy.line = nullptr;
        return 0;
    }

    EnemyController& m_controller;
    const Turn& m_turn;
    Enemy& m_enemy;
    bool m_hasStartedGun = false;
};

EnemyController::EnemyController(const Arrival& arrival) : m_arrival(arrival) {}

Enemy EnemyController::appear(const Turn& turn)
{
    const Level& level = turn.world.level();
    const EnemyType& type = *level.enemies.find(waveIn(level).enemy);
    const Vec2 at = m_arrival.phase > 0 ? placeAt(level, {m_arrival.wave, *m_arrival.phase}) : entryPlace(level);
    const int health = turn.wholeValue(type.health, random(), 1);
    const double facing = wrapDegrees(sided(waveIn(level).direction));
    return {.type = &type,
            .wave = m_arrival.wave,
            .at = at,
            .previous = at,
            .facing = facing,
            .health = health,
            .fullHealth = health};
}

void EnemyController::step(const Turn& turn, Enemy& enemy, const Surroundings& surroundings, Pathfinders& pathfinders)
{
    constexpr Work workOfEnemy = 100;
    constexpr Work workOfGun = 200;
    turn.budget.spend(workOfEnemy + workOfGun * m_guns.size() + 2 * enemy.type->phases.size());
    enemy.previous = enemy.at;
    move(turn, enemy, pathfinders);
    updatePhase(turn, enemy);
    if (m_wake <= turn.barrage.tick()) {
        Performer performer(*this, turn, enemy);
        m_wake = turn.barrage.runPhase(m_script, performer, random(), surroundings, turn.budget);
    }
    carryGuns(turn, enemy);
    burn(turn, enemy);
    lookOut(turn, enemy);
}

void EnemyController::move(const Turn& turn, Enemy& enemy, Pathfinders& pathfinders)
{
    if (m_pursuit.isAtPost())
        m_facingAtPost = enemy.facing;
    const bool isLed = m_pursuit.step(turn, enemy, pathfinders);
    const bool isOnMove = !isLed && isMoving();
    if (isOnMove) {
        ++m_move.elapsed;
        enemy.at = placeOnMove(turn.world.level());
    } else if (!isLed) {
        enemy.at += m_velocity;
        m_hasLeft |= isFlyingOff(turn.world.level(), enemy, m_velocity);
    }

    constexpr double leastStride = 1e-6; // less is rounding, which points anywhere
    if (isLed && m_pursuit.isAtPost())
        enemy.facing = m_facingAtPost;
    else if (distance(enemy.previous, enemy.at) >= leastStride)
        enemy.facing = wrapDegrees(angleOf(enemy.at - enemy.previous));

    // A guard's own direction is where it looks, so that its steps turn and fire from there.
    if (enemy.type->sight && (isLed || isOnMove)) {
        turn.barrage.turn(m_script, enemy.facing - m_direction);
        m_direction = enemy.facing;
    }
}

void EnemyController::stopScripts(const Turn& turn)
{
    turn.barrage.stop(m_script);
    for (const Gun& gun : m_guns)
        turn.barrage.stop(gun.source);
    m_guns.clear();
}

void EnemyController::addTo(Hasher& hasher) const
{
    hasher.add(m_arrival.wave, m_arrival.shift, m_arrival.isMirrored, m_arrival.random.state(), m_velocity, m_move.from,
               m_move.to, m_move.ticks, m_move.elapsed);
    m_pursuit.addTo(hasher);
}

Vec2 EnemyController::sided(const Level& level, Vec2 place) const
{
    return m_arrival.isMirrored ? Vec2{level.size.x - place.x, place.y} : place;
}

Vec2 EnemyController::entryPlace(const Level& level) const
{
    return sided(level, waveIn(level).at + m_arrival.shift);
}

Vec2 EnemyController::destination(const Level& level, StepKind move, Vec2 from, Random& random) const
{
    const Wave& wave = waveIn(level);
    if (move == StepKind::Return || (move == StepKind::Path && wave.loop && !wave.path.isEmpty()))
        return entryPlace(level);
    if (move == StepKind::Path)
        return wave.path.isEmpty() ? from : sided(level, wave.path.last() + m_arrival.shift);

    const Box region = wave.region.isEmpty() ? Box{{0, 0}, {level.size.x, level.size.y / 3}} : wave.region;
    const Vec2 place =
        sided(level, {random.between(region.min.x, region.max.x), random.between(region.min.y, region.max.y)});
    return move == StepKind::Dive ? Vec2{from.x, place.y} : place;
}

Vec2 EnemyController::placeOnMove(const Level& level) const
{
    if (m_move.elapsed == m_move.ticks)
        return m_move.to;
    const double fraction = eased(m_move.step->easing, double(m_move.elapsed) / m_move.ticks);
    const Wave& wave = waveIn(level);
    if (m_move.step->kind != StepKind::Path || wave.path.isEmpty())
        return lerp(m_move.from, m_move.to, fraction);
    // The path is followed where it was drawn, and the result is carried over to this enemy's side.
    const Vec2 start = sided(level, m_move.from) - m_arrival.shift;
    const Vec2 loopEnd = m_move.from == m_move.to ? start : wave.at; // exactly closed, whatever the rounding
    const Vec2 end = wave.loop ? loopEnd : wave.path.last();
    return sided(level, alongPath(start, wave.path, end, fraction, {.smooth = wave.smooth}) + m_arrival.shift);
}

void EnemyController::carryGuns(const Turn& turn, const Enemy& enemy)
{
    turn.barrage.place(m_script, enemy.at); // for what is attached to it
    m_guns.removeIf([&](const Gun& gun) { return !turn.barrage.isRunning(gun.source); });
    const bool isPaused = !m_guns.isEmpty() && !turn.allowsFire(enemy.type->sentry, enemy.at);
    for (const Gun& gun : m_guns) {
        turn.barrage.place(gun.source, enemy.at);
        turn.barrage.setPaused(gun.source, isPaused);
    }
}

} // namespace gloam
