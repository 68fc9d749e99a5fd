// The entry for libFuzzer. It is built once for each target, which GLOAM_FUZZ_TARGET names.
#include "app/cli/cli.h"
#include "core/base/parallel.h"
#include "tests/fuzz/targets.h"

#include <QGuiApplication>

extern "C" int LLVMFuzzerInitialize(int* argc, char*** argv)
{
    gloam::runWithoutDisplay();
    static int onlyTheName = std::min(*argc, 1);
    // For the fonts of fireworks. It is never destroyed, as libFuzzer leaves by exit().
    [[maybe_unused]] static const auto* const application = new QGuiApplication(onlyTheName, *argv);
    gloam::setThreadCount(1);
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size)
{
    gloam::test::exercise(GLOAM_FUZZ_TARGET, std::string(data, size));
    return 0;
}

// Fontconfig keeps pointers as offsets, so the leak checker takes a few hundred bytes of its cache for lost.
extern "C" const char* __lsan_default_suppressions() // NOLINT(readability-identifier-naming): the sanitizer's name
{
    return "leak:libfontconfig\n";
}
