// Prints how exceptions unwind, and then uses up all memory.
#include "tests/wasm/unwinding.h"

#include <cstdio>
#include <vector>

int main()
{
    try {
        gloam::test::logUnwinding(stdout);
        for (std::vector<std::string> hoard;;)
            hoard.emplace_back().reserve(300'000'000);
    } catch (const std::bad_alloc&) {
        std::puts("no memory");
    } catch (...) {
        return 1;
    }
}
