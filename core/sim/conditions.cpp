#include "core/sim/conditions.h"

#include "core/level/indexing.h"
#include "core/level/objects.h"
#include "core/pattern/parser.h"
#include "core/sim/hasher.h"
#include "core/sim/waves.h"

namespace gloam {

namespace {

template <class T> std::uint64_t seedOf(const T& object, std::uint64_t seedOfRun)
{
    if constexpr (hasTrait<T, Geometry::Point>)
        return Hasher().add(seedOfRun, object.at).result();
    else
        return Hasher().add(seedOfRun, object.points).result();
}

} // namespace

Conditions::Conditions(const Level& level, const WallIndex& index, const Tuning& tuning, std::uint64_t seed)
{
    Rulebook book;
    std::vector<Rule>& rules = book.rules;
    const auto addRule = [&](const auto& object) {
        if (object.when.isSet() || object.motion->movesWhen.isSet())
            rules.push_back({object.id, script::parseCondition(object.when, tuning),
                             script::parseCondition(object.motion->movesWhen, tuning), seedOf(object, seed)});
    };
    // The index knows which walls and polygons can have one, which spares a look at each of the others.
    forEachMover(level, index, addRule);
    forEachObjectWith<Barrier::No>(level, addRule);
    std::ranges::sort(rules, {}, &Rule::id);

    for (int wave = int(level.waves.size()) - 1; wave >= 0; --wave) {
        if (!level.waves[wave].when.isSet())
            continue;
        const auto rule = std::ranges::lower_bound(rules, level.waves[wave].id, {}, &Rule::id);
        if (rule->when.signals.contains(std::string(Signals::enemiesLeftName)))
            book.waiting.push_back({wave, rule - rules.begin()});
    }
    m_states.resize(rules.size());
    m_book = std::make_shared<const Rulebook>(std::move(book));
}

void Conditions::judge(int tick, Signals signals, const Waves& waves, const Budget& budget)
{
    constexpr Work workOfTerm = 10;
    Work work = 0;
    const auto judgeRule = [&](std::ptrdiff_t k) {
        const Rule& rule = m_book->rules[k];
        Random random(rule.seed, tick);
        const auto sense = [&](script::Sense what) { return what == script::Sense::Tick ? tick : random.unit(); };
        m_states[k].isPresent = rule.when.holds(sense, signals);
        m_states[k].willMove = rule.movesWhen.holds(sense, signals);
        work += workOfTerm * (std::ssize(rule.when.terms) + std::ssize(rule.movesWhen.terms));
    };
    for (std::ptrdiff_t k = 0; k < std::ssize(m_states); ++k)
        judgeRule(k);
    // A wave that waited for its own enemies, or for those of one that waits for it, would never come.
    for (const auto [wave, rule] : m_book->waiting) {
        signals.enemiesLeft = std::max(0, signals.enemiesLeft - waves.countLeftOf(wave));
        judgeRule(rule);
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

bool Conditions::canComeOrGo(const Object& object) const
{
    const Rule* rule = ruleOf(object.id);
    return rule && !rule->when.isConstant();
}

const Conditions::Rule* Conditions::ruleOf(Id id) const
{
    const auto rule = std::ranges::lower_bound(m_book->rules, id, {}, &Rule::id);
    return rule == m_book->rules.end() || rule->id != id ? nullptr : &*rule;
}

const Conditions::State& Conditions::stateOf(Id id) const
{
    static constexpr State latecomer;
    const Rule* rule = ruleOf(id);
    return rule ? m_states[rule - m_book->rules.data()] : latecomer;
}

} // namespace gloam
