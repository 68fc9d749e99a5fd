// BulletML's numbers, directions and speeds, as Gloam's expressions. Each function throws an Error that gives the line.
#pragma once

#include "core/authoring/exchange/common/xml_tree.h"
#include "core/pattern/pattern.h"

namespace gloam::bulletml {

/// What stands for $1, $2 and so on. Without it they are the enclosing pattern's parameters.
using Arguments = std::optional<List<Expression>>;
inline const Arguments noArguments;

/// The name of the parameter that $`number` becomes.
std::string parameterName(std::ptrdiff_t number);

/// The parameters that `element` and all inside it mention, each with BulletML's default of 1.
Bindings parametersIn(const XmlElement& element);
void addParameters(const XmlElement& element, Bindings& parameters);

/// The expression that is the text of `element`. An empty <direction> is 0.
Expression numberIn(const XmlElement& element, const Arguments& arguments = noArguments);

/// The same for a child that must be there.
Expression numberIn(const XmlElement& parent, std::string_view child);

/// With its fraction cut off, and raised to `least` if there is one.
Expression wholePart(const Expression& number, std::optional<int> least = {});

Expression negated(const Expression& number);

enum class ValueType { Absolute, Relative, Sequence, Aim };

/// The element's `type`, or `usual` if it has none.
ValueType typeOf(const XmlElement& element, ValueType usual);

/// Sets `angle` and `aim` from a <direction>.
void setDirection(Step& step, const XmlElement& direction, bool isHorizontal, const Arguments& arguments = noArguments);

/// What the number in a <speed>, <horizontal> or <vertical> is added to.
SpeedBase baseOf(const XmlElement& speed);

} // namespace gloam::bulletml
