// The library's entry for libFuzzer.
#include "tests/library/support.h"

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size)
{
    gloam::test::exercise(std::string(data, size));
    return 0;
}
