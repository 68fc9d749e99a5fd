// Prints how exceptions unwind, and then uses up all memory.
#include "tests/wasm/unwinding.h"

#include <cstdio>
#include <vector>

int main() // NOLINT(bugprone-exception-escape)
{
    std::fputs(gloam::test::unwindingLog().c_str(), stdout);
    try {
        for (std::vector<std::string> hoard;;)
            hoard.emplace_back().reserve(300'000'000);
    } catch (const std::bad_alloc&) {
        std::puts("no memory");
    }
}
