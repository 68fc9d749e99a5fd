#include "core/pattern/scope.h"

#include "core/base/assertion.h"

#include <numbers>
#include <ranges>

namespace gloam::script {

Scope Scope::inside(Scope& outer)
{
    Scope inner(outer.m_tuning, outer.m_sight);
    inner.m_outer = &outer;
    return inner;
}

std::optional<Term> Scope::find(const std::string& name)
{
    if (const std::optional<int> slot = slotOf(name))
        return Term::inSlot(*slot);
    for (const auto& [word, term] : builtIns()) {
        if (name == word)
            return term;
    }
    return {};
}

std::optional<int> Scope::slotOf(const std::string& name)
{
    const auto latestFirst = std::views::reverse(std::as_const(m_variables));
    const auto own = std::ranges::find(latestFirst, name, &Variable::name);
    if (own != latestFirst.end())
        return own->slot;
    const std::optional<int> outer = m_outer ? m_outer->slotOf(name) : std::nullopt;
    if (!outer)
        return {};
    const auto position = std::size_t(std::ranges::find(m_captures, *outer) - m_captures.begin());
    if (position == m_captures.size())
        m_captures.push_back(*outer);
    return -1 - int(position);
}

Strings Scope::names() const
{
    Strings all;
    for (const Scope* scope = this; scope; scope = scope->m_outer) {
        for (const Variable& variable : scope->m_variables)
            all.append(variable.name);
    }
    for (const auto& builtIn : builtIns())
        all.append(builtIn.first);
    return all;
}

bool Scope::takesForSignal(std::string_view name) const
{
    return m_tuning.hasSignals && !Scope(m_tuning, Sight::Run).names().contains(name);
}

int Scope::reserve(int count)
{
    m_nextSlot += count;
    m_frameSize = std::max(m_frameSize, m_nextSlot);
    return m_nextSlot - count;
}

void Scope::rewind(Mark mark)
{
    GLOAM_ASSERT(mark.names <= m_variables.size() && mark.nextSlot <= m_nextSlot);
    m_variables.resize(mark.names);
    m_nextSlot = mark.nextSlot;
}

std::vector<std::pair<const char*, Term>> Scope::builtIns() const
{
    std::vector<std::pair<const char*, Term>> all{
        {"difficulty", Term::of(double(m_tuning.difficulty))},
        {"rank", Term::of(m_tuning.rank)},
        {"rand", m_tuning.fixedRandom ? Term::of(*m_tuning.fixedRandom) : Term::of(Sense::Random)},
        {"pi", Term::of(std::numbers::pi)},
    };
    if (m_sight != Sight::TuningOnly)
        all.emplace_back("tick", Term::of(Sense::Tick));
    if (m_sight == Sight::Run) {
        all.insert(all.end(), {{"i", Term::of(0.0)},
                               {"index", Term::of(0.0)},
                               {"age", Term::of(Sense::Age)},
                               {"self_x", Term::of(Sense::SelfX)},
                               {"self_y", Term::of(Sense::SelfY)},
                               {"self_angle", Term::of(Sense::SelfAngle)},
                               {"self_speed", Term::of(Sense::SelfSpeed)},
                               {"player_x", Term::of(Sense::PlayerX)},
                               {"player_y", Term::of(Sense::PlayerY)},
                               {"player_angle", Term::of(Sense::PlayerAngle)},
                               {"player_distance", Term::of(Sense::PlayerDistance)}});
    }
    return all;
}

} // namespace gloam::script
