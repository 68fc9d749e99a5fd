// The simulation with the reader of levels: simulation.wasm LEVEL TICKS prints a tick's nanoseconds, and a hash.
#include "core/base/files.h"
#include "tests/wasm/timed_ticks.h"

#include <cstdio>

int main(int argc, char** argv)
{
    if (argc != 3)
        return 2;
    const gloam::test::TimedTicks timed(gloam::readFile(argv[1]), std::stoi(argv[2]));
    const std::string line =
        std::to_string(std::int64_t(timed.secondsEach * 1e9)) + ' ' + std::to_string(timed.lastHash);
    std::fputs(line.c_str(), stdout);
}
