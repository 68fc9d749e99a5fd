#include "core/authoring/rating/simulated_player.h"

#include "core/authoring/solver/moves.h"
#include "core/sim/player_rules.h"
#include "core/sim/zones.h"

namespace gloam {
namespace {

constexpr int ticksOfTap = 2;
constexpr double costOfChangingKeys = 0.5;
constexpr double ticksOfPatience = 480; // after that long with no headway, they take twice the risk

/// Where keys lead from a place, round walls and on belts. Places are relative to the player.
class Legs {
public:
    explicit Legs(const World& world)
        : m_player(*world.player()), m_obstacles(world.obstacles()), m_footing(world.zones().footing(world))
    {
    }

    Vec2 after(Vec2 from, Controls keys, int ticks) const
    {
        const Vec2 stride = (strideOf(*m_player.token, keys) * m_footing.pace + m_footing.push) * ticks;
        if (stride == Vec2{})
            return from;
        return m_obstacles.slideCircle(m_player.at + from, stride, m_player.token->radius).at - m_player.at;
    }

private:
    const Player& m_player;
    Obstacles m_obstacles;
    Footing m_footing;
};

/// From `span` on, for a player who may keep `keys` held or stop at the start of any span, whichever is safer.
double riskAhead(const Outlook& outlook, const Legs& legs, int span, Vec2 from, Controls keys)
{
    if (span == Outlook::spans)
        return 0;
    const auto riskWith = [&](Controls held) {
        const Vec2 to = legs.after(from, held, outlook.ticksOf(span));
        return outlook.riskOf(span, {from, to}) + riskAhead(outlook, legs, span + 1, to, held);
    };
    const double stopping = riskWith({});
    return keys == Controls() || stopping < 1 ? stopping : std::min(stopping, riskWith(keys));
}

} // namespace

SimulatedPlayer::SimulatedPlayer(const Level& level, const Guide& guide, const Skill& skill, Random random,
                                 const Budget& budget)
    : m_guide(guide),
      m_skill(skill),
      m_budget(budget),
      m_hasRhythm(hasRhythm(level)),
      m_random(random),
      m_glances(skill.reaction / skill.interval + 1),
      m_decisionTick(m_random.below(skill.reaction)),
      m_favouritePlace{m_random.between(-60, 60), m_random.between(-30, 30)}
{
}

Input SimulatedPlayer::inputFor(const World& world)
{
    if (world.tick() >= m_decisionTick)
        decide(world);
    if (world.tick() == m_pressTick)
        m_held = m_wanted;
    if (world.tick() == m_releaseTick)
        m_held.held = Controls().set(Control::Fire, m_held.held.has(Control::Fire));
    return m_held;
}

void SimulatedPlayer::noteHeadway(const World& world)
{
    const double headway = m_guide.headway(world);
    const bool hasComeBack = world.player()->deaths > m_deaths;
    m_deaths = world.player()->deaths;
    if (hasComeBack || headway >= m_headway + 1 || m_guide.isWaiting(world)) {
        m_headway = headway;
        m_headwayTick = world.tick();
    }
}

void SimulatedPlayer::decide(const World& world)
{
    noteHeadway(world);
    std::ranges::rotate(m_glances, m_glances.begin() + 1);
    takeGlance(world, m_glances.back());
    if (m_hasRhythm)
        m_rhythm.follow(world, m_skill, m_random, m_budget);
    const Vec2 error{bellCurve(m_random), bellCurve(m_random)};
    const Vec2 believed = world.player()->at + error * m_skill.misjudgment;
    const Move move = bestMove(world, Outlook(world, m_glances.front(), m_rhythm, m_skill, believed));

    m_wanted = m_guide.inputFor(world, move.keys);
    m_pressTick = world.tick() + int(m_random.unit() * m_skill.fumble);
    m_releaseTick = move.ticks < m_skill.interval ? m_pressTick + move.ticks : -1;
    m_decisionTick = world.tick() + m_skill.interval;
}

SimulatedPlayer::Move SimulatedPlayer::bestMove(const World& world, const Outlook& outlook)
{
    struct Option {
        Move move;
        Vec2 to;
        double cost; // without the risk
    };
    const Legs legs(world);
    const Guide::Bearings bearings = m_guide.bearingsOf(world);
    const double impatience = idleness(world) / ticksOfPatience;
    const double restlessness = 0.3 + std::min(40.0, 20 * impatience); // which gets them out of dead ends
    const Controls held = Controls(m_held.held).set(Control::Fire, false);
    const Vec2 aside = bearings.stage || bearings.quarry ? Vec2() : m_favouritePlace;
    std::vector<Option> options;
    const auto consider = [&](Move move) {
        const Vec2 to = legs.after(legs.after({}, move.keys, move.ticks), {}, m_skill.interval - move.ticks);
        options.push_back({move, to,
                           m_guide.cost(world, bearings, to - aside) + (move.keys == held ? 0 : costOfChangingKeys) +
                               restlessness * m_random.unit()});
    };
    for (const Controls keys : playerMoves) {
        consider({keys, m_skill.interval});
        if (keys.has(Control::Focus))
            consider({keys, ticksOfTap});
    }

    // Risk only adds, so options that cost more than the best without it need no look.
    std::ranges::stable_sort(options, {}, &Option::cost);
    const double caution = 1 / (1 + impatience * impatience * impatience * impatience);
    Move best;
    double lowest = Box::far;
    for (const auto& [move, to, cost] : options) {
        if (cost >= lowest)
            break;
        double total = cost + caution * outlook.riskOf(0, {{}, to});
        if (total < lowest)
            total += caution * riskAhead(outlook, legs, 1, to, move.ticks == ticksOfTap ? Controls() : move.keys);
        if (total < lowest) {
            lowest = total;
            best = move;
        }
    }
    return best;
}

} // namespace gloam
