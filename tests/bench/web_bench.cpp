// The game in a browser: its speed beside the desktop's and beside Canvas 2D, and its size beside Rive's runtimes.
#include "core/authoring/exchange/open_game.h"
#include "core/authoring/publish/page.h"
#include "core/base/files.h"
#include "core/base/random.h"
#include "tests/bench/bench.h"
#include "tests/bench/scenes.h"
#include "tests/wasm/timed_ticks.h"

#include <QProcess>
#include <QTemporaryDir>

#include <hwy/targets.h>

namespace gloam::bench {
namespace {

constexpr int bulletsInPage = 20'000;

QByteArray outputOf(const QStringList& command, const QTemporaryDir& folder)
{
    QProcess process;
    process.setWorkingDirectory(folder.path());
    process.start(command.first(), command.mid(1));
    const bool hasWorked = process.waitForFinished(-1) && process.exitCode() == 0;
    require(hasWorked, command.first() + " failed: " + QString::fromUtf8(process.readAllStandardError()).simplified());
    return process.readAllStandardOutput();
}

/// A closed room with 40 walls and 8 lights, in which bullets bounce for good. Every other one curves.
Level swarmScene(int bullets)
{
    Level level = soupScene(40, {1920, 1080});
    level.walls.append(Wall{.points = {{0, 0}, {1920, 0}, {1920, 1080}, {0, 1080}, {0, 0}}});
    Random random(2);
    while (level.lights.size() < 8) {
        level.lights.append({.at = {random.between(0, 1920), random.between(0, 1080)},
                             .radius = 400,
                             .color = Color::of(Hsv{random.below(360), 160, 150})});
    }
    const Step straight{.angle = {"360 * rand"},
                        .speed = {"1 + rand"},
                        .radius = Expression::of(5),
                        .walls = WallResponse::Bounce,
                        .lifetime = {"1000000"}};
    Step curving = straight;
    curving.steps = {Step{.kind = StepKind::Turn, .angle = {"3600"}, .ticks = {"10000"}}};
    constexpr int side = 10;
    level.patterns["swarm"] = {.steps = {Step{.kind = StepKind::Repeat,
                                              .times = Expression::of(bullets / (2.0 * side * side)),
                                              .steps = {straight, curving}}}};
    for (int row = 0; row < side; ++row) {
        for (int column = 0; column < side; ++column)
            level.emitters.append({.at = {192 * (column + 0.5), 108 * (row + 0.5)}, .pattern = "swarm"});
    }
    assignMissingIds(level);
    return level;
}

Figures tickInWebAssembly()
{
    constexpr int ticks = 120;
    const QTemporaryDir folder;
    const std::string level = levelToJson(swarmScene(100'000));
    saveFile(fromQt(folder.filePath("level.json")), level);
    const QList<QByteArray> report =
        outputOf({"node", "--no-warnings", QString(GLOAM_SOURCE_DIR "/tests/wasm/run.mjs"),
                  QString(GLOAM_WASM_BUILD "/simulation.wasm"), "level.json", QString::number(ticks)},
                 folder)
            .split(' ');

    const std::int64_t targets = hwy::SupportedTargets();
    hwy::SetSupportedTargetsForTest(targets & ~(HWY_SSE4 - 1)); // wider ones have lower bits
    const test::TimedTicks native(level, ticks);
    hwy::SetSupportedTargetsForTest(targets);
    require(report.value(1).toULongLong() == native.lastHash, "the hashes differ");
    return {report.first().toDouble() / 1e9, native.secondsEach};
}

Figures frameInChromium()
{
    Level level = swarmScene(bulletsInPage);
    level.rules.damage = 0;
    level.tokens.append({.kind = TokenKind::Player, .at = {20, 20}});
    assignMissingIds(level);
    const QTemporaryDir folder;
    saveFile(fromQt(folder.filePath("page.html")), pageOf(packOfLevel(level, "swarm.json")));
    const QList<QByteArray> report =
        outputOf({"node", GLOAM_SOURCE_DIR "/tests/web/time_frames.mjs", "page.html", QString::number(bulletsInPage)},
                 folder)
            .split(' ');
    return {report.first().toDouble(), report.last().trimmed().toDouble()};
}

Figures sizeOfPage()
{
    const QTemporaryDir folder;
    saveFile(fromQt(folder.filePath("page.html")), pageOf(openGame(":/games/campaign.json").pack));
    return {double(outputOf({"gzip", "-9", "--stdout", "page.html"}, folder).size()), 567'000, Measure::Bytes};
}

Figures sizeInBrotli(const QString& program)
{
    const QByteArray packed = outputOf({"brotli", "--stdout", GLOAM_WASM_BUILD "/" + program}, QTemporaryDir());
    return {double(packed.size()), 222'000, Measure::Bytes};
}

const bool addedWebRows = addRows({
    {"a tick of 100k bullets in WebAssembly", "the desktop, held to 128-bit vectors", 0.5, tickInWebAssembly},
    {"a frame of 20k bullets under 8 lights in Chromium", "Canvas 2D, only drawing the bullets", 3, frameInChromium},
    {"the campaign's web page in gzip", "Rive's runtime in brotli, as published", 0.945, sizeOfPage},
    {"the simulation alone as WebAssembly, in brotli", "Rive's lite runtime, as published", 1,
     [] { return sizeInBrotli("world.wasm"); }},
    {"the simulation as WebAssembly with the reader of levels, in brotli", "Rive's lite runtime, as published", 1,
     [] { return sizeInBrotli("simulation.wasm"); }},
});

} // namespace
} // namespace gloam::bench
