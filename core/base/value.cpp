#include "core/base/value.h"

#include <array>
#include <charconv>

namespace gloam {

Expression Expression::of(double number)
{
    std::array<char, 32> digits{};
    const char* end = std::to_chars(digits.data(), digits.data() + digits.size(), number).ptr;
    return {QString::fromLatin1(digits.data(), end - digits.data())};
}

} // namespace gloam
