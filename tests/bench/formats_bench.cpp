// Opening and saving a large level, each side as a whole program: `gloam convert` and `tiled --export-map`.
#include "core/base/files.h"
#include "core/base/random.h"
#include "core/formats/export.h"
#include "core/formats/level_file.h"
#include "tests/bench/bench.h"

#include <QProcess>
#include <QTemporaryDir>

namespace gloam::bench {
namespace {

struct Cost {
    double seconds = 0; // of processor time, start-up included
    double peakBytes = 0;
};

/// GNU time measures it, since a process that this large one starts directly inherits its peak memory.
Cost costOf(const QStringList& command, const QTemporaryDir& folder)
{
    QProcess process;
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("QT_QPA_PLATFORM", "offscreen");
    environment.insert("XDG_CONFIG_HOME", folder.path());
    process.setProcessEnvironment(environment);
    process.setWorkingDirectory(folder.path());
    process.start("time", QStringList{"--format=%U %S %M", "--output=cost"} + command);
    require(process.waitForFinished(-1) && process.exitCode() == 0, command.first() + " failed");
    const QList<QByteArray> figures = readFile(folder.filePath("cost")).split(' ');
    return {figures.at(0).toDouble() + figures.at(1).toDouble(), figures.at(2).toDouble() * 1024};
}

/// In quarters of a pixel, which Tiled's six digits hold exactly.
Level fourPointWalls(int count)
{
    Level level{.size = {8192, 8192}};
    Random random;
    for (int wall = 0; wall < count; ++wall) {
        Points points{Vec2{double(random.below(32'000)), double(random.below(32'000))} / 4};
        while (points.size() < 4)
            points.append(points.last() + Vec2{double(random.below(200)), double(random.below(200))} / 4);
        level.walls.append(Wall{.points = points});
    }
    assignMissingIds(level);
    return level;
}

struct Costs {
    Cost gloam;
    Cost tiled;
};

Costs measureOpenAndSave()
{
    const QTemporaryDir folder;
    const Level level = fourPointWalls(100'000);
    saveLevel(level, folder.filePath("in.json"));
    exportLevel(level, folder.filePath("in.tmj"), {});
    costOf({"tiled", "--export-map", "tmx", "in.tmj", "in.tmx"}, folder);

    // Tiled is given the better of its two formats, for each measure.
    const Cost xml = costOf({"tiled", "--export-map", "tmx", "in.tmx", "out.tmx"}, folder);
    const Cost json = costOf({"tiled", "--export-map", "json", "in.tmj", "out.tmj"}, folder);
    const Cost gloam = costOf({GLOAM_PROGRAM, "convert", "in.json", "out.json"}, folder);
    for (const char* name : {"out.json", "out.tmx", "out.tmj"})
        require(openLevel(folder.filePath(name)).level.walls == level.walls, QString(name) + " has other walls");
    return {gloam, {std::min(xml.seconds, json.seconds), std::min(xml.peakBytes, json.peakBytes)}};
}

const Costs& openAndSaveCosts()
{
    static const Costs costs = measureOpenAndSave();
    return costs;
}

const bool addedFormatsRows = addRows({
    {"open and save 100k four-point walls", "Tiled", 10,
     [] { return Figures{openAndSaveCosts().gloam.seconds, openAndSaveCosts().tiled.seconds}; }},
    {"open and save 100k four-point walls: peak memory", "Tiled", 3,
     [] { return Figures{openAndSaveCosts().gloam.peakBytes, openAndSaveCosts().tiled.peakBytes, Measure::Bytes}; }},
});

} // namespace
} // namespace gloam::bench
