// player.wasm LEVEL REPLAY FRAME prints how the replay ends, and saves its last frame.
#include "tests/wasm/playthrough.h"

#include <cstdio>

int main(int argc, char** argv)
{
    if (argc != 4)
        return 2;
    try {
        const gloam::test::Playthrough run(argv[1], argv[2]);
        gloam::saveFile(argv[3], run.lastFrame);
        std::fputs(run.result.c_str(), stdout);
    } catch (const std::exception& failure) {
        std::fputs(failure.what(), stderr);
        return 1;
    }
}
