#include "core/base/number_text.h"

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

} // namespace gloam
