// What a host pays for a tick and for reading it, through gloam.h and through the ES module, beside the core's own
// tick.
#include "core/api/gloam.h"
#include "core/base/files.h"
#include "tests/bench/bench.h"
#include "tests/library/support.h"
#include "tests/wasm/timed_ticks.h"

#include <QProcess>
#include <QTemporaryDir>

namespace gloam::bench {
namespace {

/// They circle for good. No wall is near, which makes the tick as cheap as it gets beside the reading.
std::string levelOfBullets(int count)
{
    return Message{R"({"format": "gloam-level", "version": 2, "size": [1000, 1000],
        "emitters": [{"at": [500, 500], "pattern": "p"}],
        "patterns": {"p": {"steps": [{"do": "fire", "shape": "ring", "count": %1, "speed": 1,
            "steps": [{"do": "turn", "angle": 1, "aim": "self", "per_tick": true}]}]}}})"}
        .arg(std::to_string(count));
}

Figures tickThroughC(int bullets)
{
    const std::string json = levelOfBullets(bullets);
    const test::FileHandle file(gloam_load(json.data(), json.size()));
    const test::WorldHandle played(gloam_play_level(file.get(), GLOAM_NORMAL, 1));
    const double throughLibrary = secondsOf([&] {
        gloam_step(played.get());
        gloam_bullets(played.get(), GLOAM_HOSTILE);
        test::arrayOf(gloam_lasers, played.get(), GLOAM_HOSTILE);
        test::arrayOf(gloam_events, played.get());
    });
    require(gloam_bullets(played.get(), GLOAM_HOSTILE)->count == bullets,
            QString("bullets are missing. ") + gloam_error());

    Warnings warnings;
    const Level level = levelFromJson(json, warnings);
    World world(level, indexWalls(level));
    while (world.tick() < gloam_status(played.get())->tick)
        world.step();
    require(world.hash() == gloam_hash(played.get()), "the hashes differ");
    return {throughLibrary, secondsOf([&] { world.step(); })};
}

Figures tickThroughModule(int bullets)
{
    const QTemporaryDir folder;
    saveFile(fromQt(folder.filePath("level.json")), levelOfBullets(bullets));
    const QString ticks = QString::number(2'000'000 / bullets);
    const auto reportOf = [&](const QString& script, const QString& program) {
        QProcess node;
        node.setWorkingDirectory(folder.path());
        node.start("node",
                   {"--no-warnings", GLOAM_SOURCE_DIR + script, GLOAM_WASM_BUILD + program, "level.json", ticks});
        const bool hasWorked = node.waitForFinished(-1) && node.exitCode() == 0;
        require(hasWorked, QString::fromUtf8(node.readAllStandardError()).simplified());
        return node.readAllStandardOutput().split(' ');
    };
    const QByteArrayList wrapped = reportOf("/tests/library/time_module.mjs", "/js/gloam.js");
    const QByteArrayList bare = reportOf("/tests/wasm/run.mjs", "/simulation.wasm");
    require(wrapped.last() == bare.last(), "the hashes differ");
    return {wrapped.first().toDouble() / 1e9, bare.first().toDouble() / 1e9};
}

const bool addedLibraryRows = addRows({
    {"a tick of 200 bullets, read through the C library", "the core's tick", 0.5, [] { return tickThroughC(200); }},
    {"a tick of 100k bullets, read through the C library", "the core's tick", 0.5,
     [] { return tickThroughC(100'000); }},
    {"a tick of 200 bullets, read through the library's ES module", "the core's tick in WebAssembly", 0,
     [] { return tickThroughModule(200); }},
    {"a tick of 100k bullets, read through the library's ES module", "the core's tick in WebAssembly", 0.5,
     [] { return tickThroughModule(100'000); }},
});

} // namespace
} // namespace gloam::bench
