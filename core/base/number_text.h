// Numbers as files hold them, whatever the locale.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace gloam {

/// Appends the fewest digits that read back as exactly `number`. Only the very large and very small get an exponent.
void appendNumber(std::string& text, double number);
/// With no more than that many significant digits.
std::string roundedText(double number, int digits);
/// With zeros in front, up to `width` digits.
std::string hexText(std::uint64_t number, int width);

// Each is empty unless all of `text` is one number that fits.

/// In decimal, such as "-2.5" or "1e3".
std::optional<double> parseNumber(std::string_view text);
std::optional<std::uint64_t> parseWhole(std::string_view text, int base);

} // namespace gloam
