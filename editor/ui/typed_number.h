// Numbers as people type and drag them, in any locale.
#pragma once

#include "core/schema/schema.h"

#include <optional>

#include <QString>

namespace gloam {

/// A point and a comma both mark the decimals, except where they group thousands just as the locale does: "1,000" is
/// a thousand in English, and one in German. Nothing if `text` is no finite number.
std::optional<double> parseTypedNumber(const QString& text);

/// With the locale's decimal mark and no grouping.
QString numberForTyping(double number);

/// A typed number in the form that files have, and any other text as it is.
Expression parseTypedExpression(const QString& text);

/// How much one step of a drag changes a number of this field.
double dragStep(const Field& field);
/// The same for an expression, which moves in whole steps unless its unit or its own number has fractions.
double dragStep(const Field& field, const Expression& expression);

/// The sum, without the noise that adding 0.1 and 0.2 leaves.
double nudged(double number, double by);
/// Changes the first number in `expression`, or adds one to it. A lone number stays within the field's range.
Expression nudged(const Field& field, const Expression& expression, double by);

} // namespace gloam
