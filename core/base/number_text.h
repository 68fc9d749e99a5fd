// Numbers as files hold them, whatever the locale.
#pragma once

#include <string>

namespace gloam {

/// Appends the fewest digits that read back as exactly `number`. Only the very large and very small get an exponent.
void appendNumber(std::string& text, double number);

} // namespace gloam
