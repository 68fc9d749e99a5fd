// Reads the text of expressions. Each function throws an Error that says what is wrong.
#pragma once

#include "core/pattern/scope.h"

namespace gloam::script {

/// An unset expression gives 0.
Formula parse(const Expression& expression, Scope& scope);

/// For an expression outside any step. `names` take the slots from 0 on.
Formula parseAlone(const Expression& expression, const Tuning& tuning, const Strings& names = {});

/// For an object's `when` and the like. An unset one gives 1.
Formula parseCondition(const Expression& expression, const Tuning& tuning);

/// Without the operators.
Strings functionNames();
/// The end of a message about an unknown word: which of `known` may have been meant. Empty if none is near.
std::string suggestionFor(const std::string& word, const Strings& known);

/// The names of variables and functions in it, in order. A triple counts as `difficulty`.
Strings namesIn(const Expression& expression);
/// The rest of its text stays as it is.
Expression withNameReplaced(const Expression& expression, const std::string& from, const std::string& to);

/// Refuses what an expression could not spell as a name.
void checkName(const std::string& name);
/// Also refuses a name that already stands for something.
void checkSignalName(const std::string& name);

/// The names of `bindings`, each after the others that it uses. The Error's place is the name at fault.
Strings inOrderOfUse(const Bindings& bindings);

} // namespace gloam::script
