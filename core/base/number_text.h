// Numbers as files hold them, whatever the locale.
#pragma once

#include "core/base/vec2.h"

#include <string>

namespace gloam {

/// Appends the fewest digits that read back as exactly `number`. Only the very large and very small get an exponent.
void appendNumber(std::string& text, double number);

/// Rounded to a ten-thousandth of a pixel, so that a computed place does not fill a file with digits.
Vec2 tidied(Vec2 place);

} // namespace gloam
