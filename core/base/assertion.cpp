#include "core/base/assertion.h"

#include <exception>
#include <stdexcept>
#include <string>

namespace gloam {

void failAssertion(const char* condition, const char* file, int line)
{
    // The terminate handler reports the current exception.
    try {
        throw std::logic_error(std::string(file) + ':' + std::to_string(line) + ": assertion failed: " + condition);
    } catch (...) {
        std::terminate();
    }
}

} // namespace gloam
