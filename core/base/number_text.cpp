#include "core/base/number_text.h"

#include <fast_float/fast_float.h> // libc++ 19 has no std::from_chars for fractions

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <cstdint>

namespace gloam {

void appendNumber(std::string& text, double number)
{
    std::array<char, 32> digits{};
    char* const first = digits.data();
    char* const last = first + digits.size();
    const double size = std::abs(number);
    if (size < 1e15 && number == double(std::int64_t(number))) // which also drops the sign of -0
        text.append(first, std::to_chars(first, last, std::int64_t(number)).ptr);
    else if (size < 1e15 && size >= 1e-6)
        text.append(first, std::to_chars(first, last, number, std::chars_format::fixed).ptr);
    else
        text.append(first, std::to_chars(first, last, number).ptr);
}

std::string roundedText(double number, int digits)
{
    std::array<char, 32> text{};
    return {text.data(),
            std::to_chars(text.data(), text.data() + text.size(), number, std::chars_format::general, digits).ptr};
}

std::string hexText(std::uint64_t number, int width)
{
    std::array<char, 16> room{};
    const std::string digits(room.data(), std::to_chars(room.data(), room.data() + room.size(), number, 16).ptr);
    return std::string(std::max(0, width - int(digits.size())), '0') + digits;
}

std::optional<double> parseNumber(std::string_view text)
{
    double number = 0;
    const auto [end, fault] = fast_float::from_chars(text.data(), text.data() + text.size(), number);
    const bool isWhole = fault == std::errc() && end == text.data() + text.size();
    return isWhole && std::isfinite(number) ? std::optional(number) : std::nullopt;
}

std::optional<std::uint64_t> parseWhole(std::string_view text, int base)
{
    std::uint64_t number = 0;
    const auto [end, fault] = std::from_chars(text.data(), text.data() + text.size(), number, base);
    return fault == std::errc() && end == text.data() + text.size() ? std::optional(number) : std::nullopt;
}

} // namespace gloam
