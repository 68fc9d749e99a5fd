#include "core/sim/conditions.h"

#include "core/level/indexing.h"
#include "core/level/objects.h"
#include "core/pattern/parser.h"

namespace gloam {

namespace {

constexpr std::uint64_t conditionsStream = std::uint64_t{1} << 48; // far from those of waves and sources

} // namespace

Conditions::Conditions(const Level& level, const WallIndex& index, const Tuning& tuning, std::uint64_t seed)
    : m_random(seed, conditionsStream)
{
    std::vector<Rule> rules;
    const auto addRule = [&](const Object& object) {
        if (object.when.isSet() || object.motion->movesWhen.isSet())
            rules.push_back({object.id, script::parseCondition(object.when, tuning),
                             script::parseCondition(object.motion->movesWhen, tuning)});
    };
    // The index knows which walls and polygons can have one, which spares a look at each of the others.
    forEachMover(level, index, addRule);
    forEachObjectList(level, [&]<class T>(const List<T>& list) {
        if constexpr (!std::is_same_v<T, Wall> && !std::is_same_v<T, Polygon>)
            std::ranges::for_each(list, addRule);
    });
    std::ranges::sort(rules, {}, &Rule::id);
    m_states.resize(rules.size());
    m_rules = std::make_shared<const std::vector<Rule>>(std::move(rules));
}

void Conditions::judge(int tick, const Signals& signals, const Budget& budget)
{
    constexpr Work workOfTerm = 10;
    Work work = 0;
    const auto sense = [&](script::Sense what) { return what == script::Sense::Tick ? tick : m_random.unit(); };
    const auto holds = [&](const script::Formula& formula) {
        const double noVariables = 0;
        const double value = formula.value(&noVariables, sense, signals);
        work += workOfTerm * std::ssize(formula.terms);
        return value != 0 && std::isfinite(value);
    };
    for (std::size_t k = 0; k < m_states.size(); ++k) {
        m_states[k].isPresent = holds((*m_rules)[k].when);
        m_states[k].willMove = holds((*m_rules)[k].movesWhen);
    }
    if (work > 0)
        budget.spend(work);
}

void Conditions::advance()
{
    ++m_clock;
    for (State& state : m_states) {
        state.hasMoved = state.willMove;
        state.clock += int(state.willMove);
    }
}

double Conditions::clockOf(const Object& object, double fraction) const
{
    if (!object.motion->movesWhen.isSet())
        return std::max(0.0, m_clock - 1 + fraction);
    const State& state = stateOf(object.id);
    return state.clock - (state.hasMoved ? 1 - fraction : 0);
}

void Conditions::addTo(Hasher& hasher) const
{
    std::uint64_t sum = 0; // since ids, and so the order, do not change play
    for (const State& state : m_states)
        sum += Hasher().add(state.isPresent, state.clock).result();
    hasher.add(sum);
}

const Conditions::State& Conditions::stateOf(Id id) const
{
    static constexpr State latecomer;
    const auto rule = std::ranges::lower_bound(*m_rules, id, {}, &Rule::id);
    return rule == m_rules->end() || rule->id != id ? latecomer : m_states[rule - m_rules->begin()];
}

} // namespace gloam
