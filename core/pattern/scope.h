// The names that an expression can see, and the slots of a script's frame that they stand for.
#pragma once

#include "core/pattern/expression.h"
#include "core/pattern/formula.h"

namespace gloam::script {

/// The designer's names hide the built-in ones, and later ones hide earlier ones.
class Scope {
public:
    /// Only steps can see the run: the player and so on. A condition sees the tick.
    enum class Sight { TuningOnly, Tick, Run };

    /// Where the scope stood, to return to at the end of a block.
    struct Mark {
        std::ptrdiff_t names;
        int nextSlot;
    };

    Scope(const Tuning& tuning, Sight sight) : m_tuning(tuning), m_sight(sight) {}
    /// For a script that `outer` starts. The variables that it uses are copied to the slots -1, -2 and so on.
    static Scope inside(Scope& outer);

    const Tuning& tuning() const { return m_tuning; }
    std::optional<Term> find(const std::string& name);
    /// The slot of one of the designer's variables.
    std::optional<int> slotOf(const std::string& name);
    Strings names() const;
    /// For a name that find() does not know.
    bool takesForSignal(std::string_view name) const;

    /// Returns the first of `count` slots in a row.
    int reserve(int count = 1);
    /// Whether it is reserved at this point, or is one of the captures.
    bool isLive(int slot) const { return slot >= -std::ssize(m_captures) && slot < m_nextSlot; }
    void bind(const std::string& name, int slot) { m_variables.append({name, slot}); }
    Mark mark() const { return {m_variables.size(), m_nextSlot}; }
    void rewind(Mark mark);

    /// The most slots that were ever in use.
    int frameSize() const { return m_frameSize; }
    /// The slots of the outer scope that are copied in.
    const std::vector<int>& captures() const { return m_captures; }

private:
    struct Variable {
        std::string name;
        int slot;
    };

    std::vector<std::pair<const char*, Term>> builtIns() const;

    Tuning m_tuning;
    Sight m_sight;
    Scope* m_outer = nullptr;
    List<Variable> m_variables;
    std::vector<int> m_captures;
    int m_nextSlot = 0;
    int m_frameSize = 0;
};

} // namespace gloam::script
