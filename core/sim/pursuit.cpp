#include "core/sim/pursuit.h"

#include "core/base/limits.h"
#include "core/sim/pathfinder.h"

#include <bit>

namespace gloam {
namespace {

/// It gets through wherever the player does, however wide it looks.
double walkingRadius(const Enemy& enemy, const Player& player)
{
    constexpr double smallest = 3;  // the cells of a search are about as large
    constexpr double squeeze = 0.9; // a search needs some room to spare at each corner
    return std::max(smallest, std::min(enemy.type->width / 2, squeeze * player.token->radius));
}

/// A longer search is used for longer. Rounding to a power of two brings enemies to the same ticks, to share one.
int tickOfNextSearch(int tick, int cellsSearched)
{
    constexpr int cellsPerTick = 32;
    const auto period = int(std::bit_ceil(unsigned(std::clamp(cellsSearched / cellsPerTick, 32, 256))));
    return (tick / period + 1) * period;
}

} // namespace

/// The enemy for the length of one tick's walk.
class Pursuit::Walker {
public:
    Walker(Pursuit& pursuit, const Turn& turn, Enemy& enemy, Pathfinders& pathfinders)
        : m_pursuit(pursuit),
          m_turn(turn),
          m_obstacles(turn.world.obstacles()),
          m_pathfinders(pathfinders),
          m_at(enemy.at),
          m_radius(walkingRadius(enemy, *turn.world.player()))
    {
    }

    /// Returns whether it has arrived.
    bool walkTo(Vec2 wanted)
    {
        // An enemy may come from beyond the border, and have its post there or in a solid.
        const Box arena = m_turn.world.level().arena();
        if (!arena.contains(m_at) && arena.contains(wanted)) {
            glideTo(nearestIn(arena, m_at));
            return false;
        }
        const Vec2 goal = m_obstacles.pushOut(wanted, m_radius);
        const bool isPastGoal = distance(m_at, goal) + distance(m_at, wanted) <= distance(goal, wanted) + near;
        if (!arena.contains(m_at) || (isPastGoal && wanted == m_pursuit.m_post)) {
            glideTo(wanted);
            return m_at == wanted;
        }

        m_at = m_obstacles.pushOut(m_at, m_radius);
        if (isClearTo(goal)) {
            m_pursuit.forgetPath();
            slideTo(goal, m_pursuit.m_speed);
        } else {
            followPathTo(goal);
        }
        return false;
    }

private:
    static constexpr double near = 1.0 / 64;
    static constexpr Work workOfSlide = 300;

    void glideTo(Vec2 place)
    {
        const double left = distance(m_at, place);
        m_at = left <= m_pursuit.m_speed ? place : lerp(m_at, place, m_pursuit.m_speed / left);
    }

    /// Returns how much of `stride` is left.
    double slideTo(Vec2 place, double stride)
    {
        m_turn.budget.spend(workOfSlide);
        const double used = std::min(stride, distance(m_at, place));
        m_at = m_obstacles.slideCircle(m_at, normalized(place - m_at) * used, m_radius).at;
        return stride - used;
    }

    /// A slightly smaller circle may pass, as paths run along walls. Short slides each meet few walls.
    bool isClearTo(Vec2 place) const
    {
        constexpr double longestSlide = 64;
        m_turn.budget.spend(workOfSlide);
        if (m_obstacles.sweepPoint(m_at, place, Blocks::Movement))
            return false;
        const int slides = int(distance(m_at, place) / longestSlide) + 1;
        for (int slide = 0; slide < slides; ++slide) {
            m_turn.budget.spend(workOfSlide);
            const Vec2 from = lerp(m_at, place, double(slide) / slides);
            const Vec2 to = lerp(m_at, place, double(slide + 1) / slides);
            if (distance(m_obstacles.slideCircle(from, to - from, 0.95 * m_radius).at, to) > near)
                return false;
        }
        return true;
    }

    void followPathTo(Vec2 goal)
    {
        if (m_turn.world.tick() >= m_pursuit.m_nextSearch) {
            Pathfinder& pathfinder = m_pathfinders.to(goal, m_radius, m_obstacles);
            m_pursuit.m_path = pathfinder.pathFrom(m_at, m_turn.budget);
            m_pursuit.m_next = 0;
            m_pursuit.m_nextSearch = tickOfNextSearch(m_turn.world.tick(), pathfinder.cellsSearched());
        }
        const Points& path = m_pursuit.m_path;
        if (path.isEmpty())
            return;

        // String pulling: it cuts the corners of the grid by making for a later place, where that is in the clear.
        constexpr int mostSkipped = 12;
        int& next = m_pursuit.m_next;
        for (int skipped = 0; skipped < mostSkipped && next + 1 < path.size() && isClearTo(path[next + 1]); ++skipped)
            ++next;

        double stride = m_pursuit.m_speed;
        while (next < path.size()) {
            stride = slideTo(path[next], stride);
            if (stride == 0 || distance(m_at, path[next]) > m_radius / 2)
                return;
            ++next;
        }
        m_pursuit.forgetPath();
    }

    Pursuit& m_pursuit;
    const Turn& m_turn;
    Obstacles m_obstacles;
    Pathfinders& m_pathfinders;
    Vec2& m_at;
    double m_radius;
};

void Pursuit::chase(double speed, int ticks)
{
    m_speed = std::clamp(speed, 0.0, limits::speed);
    m_ticksLeft = ticks;
    m_hasStrayed = true;
}

void Pursuit::chaseOnSight(double speed, int ticks)
{
    m_speed = std::clamp(speed, 0.0, limits::speed);
    m_patience = ticks;
}

void Pursuit::walkBackTo(Vec2 post)
{
    m_post = post;
    m_hasStrayed = false;
    forgetPath();
}

bool Pursuit::step(const Turn& turn, Enemy& enemy, Pathfinders& pathfinders)
{
    if (m_patience && enemy.seesPlayer) {
        if (m_ticksLeft == 0)
            forgetPath();
        m_ticksLeft = std::max(m_ticksLeft, *m_patience + 1);
        m_post = m_post.value_or(enemy.at);
    }
    if (!isUnderWay())
        return false;

    const Player* player = turn.world.player();
    if (m_ticksLeft > 0) {
        if (player)
            Walker(*this, turn, enemy, pathfinders).walkTo(player->at);
        --m_ticksLeft;
        if (m_ticksLeft == 0 && m_post)
            forgetPath();
    } else if (!player || Walker(*this, turn, enemy, pathfinders).walkTo(*m_post)) {
        m_post.reset();
    }
    return true;
}

void Pursuit::forgetPath()
{
    m_path = {};
    m_next = 0;
    m_nextSearch = 0;
}

void Pursuit::addTo(Hasher& hasher) const
{
    if (m_speed > 0)
        hasher.add(m_speed, m_ticksLeft, m_patience, m_post, m_next, m_nextSearch);
}

} // namespace gloam
