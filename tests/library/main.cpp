// `test_library` runs every test, and `test_library NAME` one.
#include "tests/library/support.h"

#include <cstdio>

int main(int argc, char** argv)
{
    int ran = 0;
    int failures = 0;
    for (const auto& [name, run] : gloam::test::allTests()) {
        if (argc > 1 && name != argv[1])
            continue;
        ++ran;
        try {
            run();
            std::printf("PASS %s\n", name.c_str());
        } catch (const std::exception& error) {
            std::printf("FAIL %s\n  %s\n", name.c_str(), error.what());
            ++failures;
        }
        std::fflush(stdout);
    }
    return ran > 0 && failures == 0 ? 0 : 1;
}
