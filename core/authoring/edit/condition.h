// A condition such as an object's `when`, taken apart into the clauses that wires and forms work on.
#pragma once

#include "core/base/text.h"
#include "core/schema/value.h"

#include <optional>

namespace gloam {

/// Clauses of which all, or any, must hold. Each keeps the text that it was typed with.
struct Condition {
    Strings clauses; // with none, it always holds
    bool needsAll = true;

    /// Splits a valid expression at its outermost `||`s, or else at its outermost `&&`s.
    static Condition of(const Expression& expression);
    Expression expression() const;
};

/// A clause such as `gate` or `gate == 0`.
struct SignalTest {
    std::string signal;
    bool wantsOn = true;

    static std::optional<SignalTest> of(const std::string& clause);
    std::string clause() const { return wantsOn ? signal : signal + " == 0"; }
    friend bool operator==(const SignalTest&, const SignalTest&) = default;
};

/// A clause such as `tick % 120 < 60`, which holds for `on` ticks and then not for `off`.
struct Cycle {
    int on = 60;
    int off = 60;
    int headStart = 0; // the ticks of it that are behind it at the start

    static std::optional<Cycle> of(const std::string& clause);
    std::string clause() const;
    friend bool operator==(const Cycle&, const Cycle&) = default;
};

/// The signals that a valid clause reads, each once.
Strings signalsOfClause(const std::string& clause);

} // namespace gloam
