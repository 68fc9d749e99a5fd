// An expression after parsing: terms in postfix order, with all that is constant worked out.
#pragma once

#include "core/pattern/signals.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <span>
#include <string>
#include <vector>

namespace gloam::script {

/// What a formula can ask of the run.
enum class Sense {
    Random,
    Tick,
    Age,
    SelfX,
    SelfY,
    SelfAngle,
    SelfSpeed,
    PlayerX,
    PlayerY,
    PlayerAngle,
    PlayerDistance,
};

constexpr bool isAboutPlayer(Sense sense)
{
    using enum Sense;
    return sense == PlayerX || sense == PlayerY || sense == PlayerAngle || sense == PlayerDistance;
}

/// A function, or an operator under its symbol. Each gives the same bits on every machine.
struct Function {
    const char* name;
    int arity;
    double (*apply)(const double* arguments);
};

std::span<const Function> allFunctions();
/// Null if there is none.
const Function* findFunction(std::string_view name);

struct Term {
    enum class Kind { Number, Variable, Sense, Signal, Function };

    Kind kind = Kind::Number;
    int index = 0; // a variable's slot, a Sense, or a place in Formula::signals
    double number = 0;
    const Function* function = nullptr;

    static Term of(double number) { return {.number = number}; }
    static Term of(Sense sense) { return {Kind::Sense, int(sense)}; }
    static Term inSlot(int slot) { return {Kind::Variable, slot}; }
};

struct Formula {
    /// The most values that are ever pending.
    static constexpr int stackSize = 64;

    std::vector<Term> terms; // empty for a constant
    double constant = 0;
    Strings signals;   // that it reads
    std::string place; // the path of its field, for errors

    bool isConstant() const { return terms.empty(); }

    /// `sense` answers for each Sense that the formula asks about.
    template <class Senses>
    double value(const double* variables, const Senses& sense, const Signals& signalValues = {}) const
    {
        if (isConstant())
            return constant;
        std::array<double, stackSize> stack;
        double* top = stack.data();
        for (const Term& term : terms) {
            if (term.kind == Term::Kind::Variable) {
                *top = variables[term.index];
            } else if (term.kind == Term::Kind::Number) {
                *top = term.number;
            } else if (term.kind == Term::Kind::Function) {
                top -= term.function->arity;
                *top = term.function->apply(top);
            } else if (term.kind == Term::Kind::Signal) {
                *top = signalValues.value(signals[term.index]);
            } else {
                *top = sense(Sense(term.index));
            }
            ++top;
        }
        return top[-1];
    }

    /// As a condition, which has no variables. One that gives no finite number fails.
    template <class Senses> bool holds(const Senses& sense, const Signals& signalValues = {}) const
    {
        const double noVariables = 0;
        const double result = value(&noVariables, sense, signalValues);
        return result != 0 && std::isfinite(result);
    }

    /// Whether it reads the tick, a random number or anything else besides signals.
    bool hasSenses() const { return std::ranges::count(terms, Term::Kind::Sense, &Term::kind) > 0; }
};

} // namespace gloam::script
