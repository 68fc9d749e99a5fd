#include "core/base/number_text.h"

#include <fast_float/fast_float.h> // libc++ 19 has no std::from_chars for fractions

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <cstdint>

namespace gloam {
namespace {

/// Writes `number` if it has at most four decimals, as nearly all coordinates do, and otherwise returns null. No two
/// decimals of up to 15 digits are the same double, so that is the shortest form, without the search for it.
char* writeIfShort(char* first, char* last, double number)
{
    constexpr int parts = 10'000;
    if (!(std::abs(number) < 1e10))
        return nullptr;
    const auto scaled = std::int64_t(std::abs(number) * parts + 0.25);
    if (double(scaled) / parts != std::abs(number))
        return nullptr;
    char* next = first;
    if (number < 0)
        *next++ = '-';
    next = std::to_chars(next, last, scaled / parts).ptr;
    if (scaled % parts != 0)
        *next++ = '.';
    for (int rest = int(scaled % parts); rest != 0; rest = rest * 10 % parts)
        *next++ = char('0' + rest * 10 / parts);
    return next;
}

} // namespace

void appendNumber(std::string& text, double number)
{
    std::array<char, 32> digits{};
    char* const first = digits.data();
    char* const last = first + digits.size();
    const double size = std::abs(number);
    const char* end = writeIfShort(first, last, number); // which also drops the sign of -0
    if (!end && size < 1e15 && size >= 1e-6)
        end = std::to_chars(first, last, number, std::chars_format::fixed).ptr;
    else if (!end)
        end = std::to_chars(first, last, number).ptr;
    text.append(first, std::size_t(end - first));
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
