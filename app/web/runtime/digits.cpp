// libc++'s std::to_chars() has two functions for a number with a given precision, whose 100 KB of tables do not
// compress. The linker puts these in their place. The C library gives the same exact digits, more slowly.
#include <charconv>
#include <cstdint>
#include <cstdio>
#include <string>

namespace {

std::to_chars_result printInto(char* first, char* last, const char* format, std::uint32_t precision, double number)
{
    const int size = std::snprintf(nullptr, 0, format, precision, number);
    if (size > last - first)
        return {last, std::errc::value_too_large};
    std::string digits(size, '\0');
    std::snprintf(digits.data(), digits.size() + 1, format, precision, number);
    return {first + digits.copy(first, digits.size()), {}};
}

} // namespace

// NOLINTBEGIN(readability-identifier-naming)
extern "C" std::to_chars_result __wrap__ZNSt3__220__d2fixed_buffered_nEPcS0_dj(char* first, char* last, double number,
                                                                               std::uint32_t precision)
{
    return printInto(first, last, "%.*f", precision, number);
}

extern "C" std::to_chars_result __wrap__ZNSt3__218__d2exp_buffered_nEPcS0_dj(char* first, char* last, double number,
                                                                             std::uint32_t precision)
{
    return printInto(first, last, "%.*e", precision, number);
}
// NOLINTEND(readability-identifier-naming)
