#include "core/authoring/solver/beam.h"

#include "core/authoring/solver/threats.h"
#include "core/base/assertion.h"
#include "core/base/parallel.h"
#include "core/sim/player_rules.h"
#include "core/sim/zones.h"

#include <memory_resource>
#include <unordered_set>

namespace gloam {
namespace {

constexpr double costOfChangingKeys = 0.4; // a steady route is easier to follow
constexpr double costOfVisit = 2;
constexpr double visitCell = 12; // pixels
constexpr double jitter = 0.3;   // so that a second try does not repeat the first
constexpr double strainKept = 0.7;
constexpr double scoutCell = 6;
constexpr std::size_t mostScouts = 128;
constexpr Work workOfOption = 500;
constexpr Work workOfThreat = 15;
constexpr int bytesCopiedPerWork = 8;
constexpr std::size_t bytesOfABurst = std::size_t{8} << 20;

/// Of a guard that raises a signal, or chases.
double strainOfBeingSeen(const World& world)
{
    constexpr double strainOfGuard = 100;
    return strainOfGuard * double(std::ranges::count(world.enemies(), true, &Enemy::seesPlayer));
}

} // namespace

std::uint64_t Beam::Lane::cellAt(Vec2 at, double side) const
{
    const auto gains = std::uint64_t(runner.world.openDoors().ids().size()) + (std::uint64_t(stage) << 6);
    return (gains << 48) ^ (std::uint64_t(std::int64_t(at.x / side)) << 24) ^ std::uint64_t(std::int64_t(at.y / side));
}

void Beam::restart(const Runner& runner, Settings settings)
{
    GLOAM_ASSERT(runner.trail < std::ssize(m_decisions)); // its decisions have not been forgotten
    GLOAM_ASSERT(runner.world.player()->hits == 0);
    m_settings = settings;
    m_hold = settings.hold;
    m_decisions.resize(runner.trail + 1);
    m_lanes.assign(1, {runner});
    m_best = 0;
    weighOptions(m_lanes[0], m_guide.bearingsOf(runner.world), m_hold);
    forgetVisits();
}

bool Beam::advance()
{
    const std::vector<Pick> picks = variedPicks(rankedPicks());
    GLOAM_ASSERT(!picks.empty() && std::ssize(picks) <= m_settings.width);
    const int firstDecision = int(m_decisions.size());
    for (const Pick& pick : picks) {
        const Runner& runner = m_lanes[pick.lane].runner;
        m_decisions.push_back(
            {runner.trail, {runner.world.tick(), m_guide.inputFor(runner.world, playerMoves[pick.move])}});
    }

    m_spare.resize(picks.size());
    const auto runPick = [&](int k) {
        const Lane& parent = m_lanes[picks[k].lane];
        Lane& lane = m_spare[k];
        m_budget.spend(Work(parent.runner.world.bytes()) / bytesCopiedPerWork);
        lane.runner.world = parent.runner.world;
        lane.runner.trail = firstDecision + k;
        lane.runner.strain = optionOf(picks[k]).strain;
        // A World can grow a thousandfold between decisions. Only the best pick may take all the memory that it needs.
        const std::size_t steadyGrowth = 2 * parent.runner.world.bytes() + bytesOfABurst;
        const std::size_t mostBytes = k == 0 ? SIZE_MAX : std::min(steadyGrowth, 2 * bytesForRunners / picks.size());
        run(lane, m_decisions[firstDecision + k].change.input, mostBytes);
    };
    try {
        parallelFor(int(picks.size()), runPick);
    } catch (const BudgetSpent&) {
        return false;
    }
    std::swap(m_lanes, m_spare);
    m_hold = m_settings.hold;
    return findBest();
}

void Beam::run(Lane& lane, const Input& input, std::size_t mostBytes) const
{
    World& world = lane.runner.world;
    lane.isAlive = true;
    for (int k = 0; k < m_hold && lane.isAlive && !m_guide.isWon(world); ++k) {
        world.step(input, m_budget);
        const bool isTooLarge = world.bytes() > mostBytes;
        lane.isAlive = world.player()->hits == 0 && !isTooLarge;
        if (isTooLarge)
            world = World(); // lets go of the memory
    }
    if (!lane.isAlive)
        return;
    m_budget.spend(workOfOption * Work(playerMoves.size()) + workOfThreat * world.bulletCount());
    const Guide::Bearings bearings = m_guide.bearingsOf(world);
    lane.isAlive = !bearings.isAstray;
    if (lane.isAlive)
        weighOptions(lane, bearings, m_settings.hold);
}

void Beam::weighOptions(Lane& lane, const Guide::Bearings& bearings, int hold) const
{
    const World& world = lane.runner.world;
    const Player& player = *world.player();
    const Threats threats(world, hold);
    Controls last = lane.runner.trail < 0 ? Controls() : m_decisions[lane.runner.trail].change.input.held;
    last.set(Control::Fire, false);
    const Footing footing = world.zones().footing(world);
    const Obstacles obstacles = world.obstacles();
    const double strain = strainKept * lane.runner.strain + strainOfBeingSeen(world);
    lane.stage = bearings.stage.value_or(0);
    for (std::size_t k = 0; k < playerMoves.size(); ++k) {
        const Vec2 stride = (strideOf(*player.token, playerMoves[k]) * footing.pace + footing.push) * hold;
        Option& option = lane.options[k];
        option.at = obstacles.slideCircle(player.at, stride, player.token->radius).at;
        const Threats::Risk risk = threats.of(option.at - player.at);
        option.strain = strain + risk.during;
        option.cost = m_guide.cost(world, bearings, option.at - player.at) + option.strain + risk.afterwards +
                      (playerMoves[k] == last ? 0 : costOfChangingKeys);
    }
}

std::vector<Beam::Pick> Beam::rankedPicks()
{
    std::vector<Pick> picks;
    for (int k = 0; k < int(m_lanes.size()); ++k) {
        const Lane& lane = m_lanes[k];
        for (int move = 0; lane.isAlive && move < int(lane.options.size()); ++move) {
            const Option& option = lane.options[move];
            const auto visited = m_visits.find(lane.cellAt(option.at, visitCell));
            const int visits = visited == m_visits.end() ? 0 : visited->second;
            picks.push_back({k, move, option.cost + costOfVisit * visits + jitter * m_random.unit()});
        }
    }
    std::ranges::stable_sort(picks, {}, &Pick::cost);
    return picks;
}

/// Some runners scout far and wide. The rest are the best in each cell of a coarse grid, then of finer and finer ones,
/// so that some try other ways round the bullets while others try small differences.
std::vector<Beam::Pick> Beam::variedPicks(const std::vector<Pick>& ranked) const
{
    constexpr std::array cellSides{48.0, 12.0, 3.0, 0.5};
    std::vector<Pick> chosen = scouts(ranked);
    for (std::size_t pass = 0; pass < cellSides.size(); ++pass) {
        const std::size_t passesLeft = cellSides.size() - pass;
        const std::size_t allotment = (m_settings.width - chosen.size() + passesLeft - 1) / passesLeft;
        addBestOfCells(chosen, ranked, cellSides[pass], chosen.size() + allotment);
    }
    return chosen;
}

/// The best pick, and then each time the safe one that is furthest from those before.
std::vector<Beam::Pick> Beam::scouts(const std::vector<Pick>& ranked) const
{
    std::vector<Pick> safe;
    addBestOfCells(safe, ranked, scoutCell, ranked.size());
    std::erase_if(safe, [&](const Pick& pick) { return optionOf(pick).strain >= Threats::likelyHit; });

    std::vector<Pick> chosen;
    std::vector<double> apart(safe.size(), Box::far);
    while (chosen.size() < std::min({safe.size(), std::size_t(m_settings.width / 4), mostScouts})) {
        const Pick& next = chosen.emplace_back(safe[std::ranges::max_element(apart) - apart.begin()]);
        for (std::size_t k = 0; k < safe.size(); ++k)
            apart[k] = std::min(apart[k], distance(optionOf(safe[k]).at, optionOf(next).at));
    }
    return chosen;
}

/// Until there are `count`, adds the best pick of each cell that has none yet.
void Beam::addBestOfCells(std::vector<Pick>& chosen, const std::vector<Pick>& ranked, double side,
                          std::size_t count) const
{
    const auto cellOf = [&](const Pick& pick) { return m_lanes[pick.lane].cellAt(optionOf(pick).at, side); };
    std::pmr::monotonic_buffer_resource memory;
    std::pmr::unordered_set<std::uint64_t> taken(count, &memory);
    for (const Pick& pick : chosen)
        taken.insert(cellOf(pick));
    for (auto pick = ranked.begin(); pick != ranked.end() && chosen.size() < count; ++pick) {
        if (taken.insert(cellOf(*pick)).second)
            chosen.push_back(*pick);
    }
}

bool Beam::findBest()
{
    std::optional<std::pair<bool, double>> lowest; // winners first
    for (std::size_t k = 0; k < m_lanes.size(); ++k) {
        const Lane& lane = m_lanes[k];
        if (!lane.isAlive)
            continue;
        const World& world = lane.runner.world;
        ++m_visits[lane.cellAt(world.player()->at, visitCell)];
        const std::pair rank{!m_guide.isWon(world), std::ranges::min(lane.options, {}, &Option::cost).cost};
        if (!lowest || rank < *lowest) {
            lowest = rank;
            m_best = k;
        }
    }
    return lowest.has_value();
}

List<InputChange> Beam::inputOf(int trail) const
{
    List<InputChange> input;
    for (; trail >= 0; trail = m_decisions[trail].previous) {
        GLOAM_ASSERT(trail < std::ssize(m_decisions) && m_decisions[trail].previous < trail);
        const InputChange& change = m_decisions[trail].change;
        if (!input.isEmpty() && input.last().input == change.input)
            input.takeLast();
        input.append(change);
    }
    std::ranges::reverse(input);
    return input;
}

} // namespace gloam
