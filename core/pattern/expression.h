// Checks and works out single expressions, such as an enemy's health. Those inside patterns go through program.h.
#pragma once

#include "core/base/random.h"
#include "core/pattern/signals.h"
#include "core/schema/difficulty.h"

#include <array>
#include <optional>

namespace gloam {

/// What every expression of a run sees.
struct Tuning {
    Difficulty difficulty = Difficulty::Normal;
    double rank = 0.5;
    std::optional<double> fixedRandom; // takes the place of `rand`
    bool hasSignals = true;            // a name that stands for nothing else is a signal; if not, it is refused
    bool hasTriples = true;            // whether [2, 3, 5] may give a value for each difficulty

    /// With the usual rank for `difficulty`.
    static Tuning of(Difficulty difficulty);
    /// For checking what that version of the files holds.
    static Tuning ofVersion(int version) { return {.hasSignals = version >= 2, .hasTriples = version >= 2}; }
};

/// An expression sees `difficulty`, `rank`, `rand`, `pi`, the functions, signals and `names`. An unset one passes.
/// Throws an Error, with no place, that says what is wrong and at which character.
void checkExpression(const Expression& expression, const Strings& names = {}, const Tuning& tuning = {});

/// The same for each expression among the fields of `record` but its conditions, and for the names of its bindings. The
/// Error's place is a path from the record.
void checkExpressions(ConstRecord record, int version);

/// Throws as checkExpression() does, and if the result is not finite. An unset expression gives 0.
/// It reads the text each time, which takes about a microsecond.
double evaluate(const Expression& expression, const Tuning& tuning, Random& random, const Signals& signals = {});

/// A result as a count: rounded down, and held between `low` and the limit on ticks.
int wholeNumber(double value, int low);

/// The value of an expression that is the same on every difficulty, tick and draw. Empty for any other, or a bad one.
std::optional<double> constantOf(const Expression& expression);

/// The values for easy, normal and lunatic, if all of the text is one triple such as [2, 3, 5].
std::optional<std::array<Expression, 3>> perDifficulty(const Expression& expression);
/// The triple of those values, or just the one if they are equal.
Expression perDifficulty(const std::array<Expression, 3>& values);

/// Whether it uses no name that only a step can see, so that evaluate() takes it.
bool standsAlone(const Expression& expression);
/// Whether working it out takes a random number.
bool drawsRandom(const Expression& expression);
/// Whether it has a comparison, an `if` or a triple in it.
bool holdsTest(const Expression& expression);
/// A text that is equal for expressions which differ only in spaces, brackets and how their numbers are written.
/// It is in postfix order, and so is no expression itself. Throws an Error if the syntax is wrong.
std::string canonicalFormOf(const Expression& expression);

} // namespace gloam
