#include "core/schema/value.h"

#include "core/base/number_text.h"

namespace gloam {

Expression Expression::of(double number)
{
    std::string digits;
    appendNumber(digits, number);
    return {digits};
}

} // namespace gloam
