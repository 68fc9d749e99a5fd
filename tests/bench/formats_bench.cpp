// Opening and saving a large level, each side as a whole program: `gloam convert` and `tiled --export-map`.
#include "core/authoring/exchange/export.h"
#include "core/authoring/exchange/open_level.h"
#include "core/base/random.h"
#include "tests/bench/process_cost.h"

namespace gloam::bench {
namespace {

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
    Cost tiledJson;
    Cost tiledXml;
};

Costs measureOpenAndSave()
{
    const QTemporaryDir folder;
    const Level level = fourPointWalls(100'000);
    saveLevel(level, fromQt(folder.filePath("in.json")));
    exportLevel(level, fromQt(folder.filePath("in.tmj")), {});
    costOf({"tiled", "--export-map", "tmx", "in.tmj", "in.tmx"}, folder);

    const Cost xml = costOf({"tiled", "--export-map", "tmx", "in.tmx", "out.tmx"}, folder);
    const Cost json = costOf({"tiled", "--export-map", "json", "in.tmj", "out.tmj"}, folder);
    const Cost gloam = costOf({GLOAM_PROGRAM, "convert", "in.json", "out.json"}, folder);
    for (const char* name : {"out.json", "out.tmx", "out.tmj"})
        require(openLevel(fromQt(folder.filePath(name))).level.walls == level.walls,
                QString(name) + " has other walls");
    return {gloam, json, xml};
}

const Costs& openAndSaveCosts()
{
    static const Costs costs = measureOpenAndSave();
    return costs;
}

Row openAndSaveRow(Measure measure, const QString& peer, Cost Costs::* theirs, double target)
{
    const bool isTime = measure == Measure::Seconds;
    const auto figure = isTime ? &Cost::seconds : &Cost::peakBytes;
    return {QString("open and save 100k four-point walls") + (isTime ? "" : ": peak memory"), peer, target,
            [=] { return Figures{openAndSaveCosts().gloam.*figure, (openAndSaveCosts().*theirs).*figure, measure}; }};
}

// Tiled is far leaner in its XML format than in JSON.
const bool addedFormatsRows = addRows({openAndSaveRow(Measure::Seconds, "Tiled, JSON", &Costs::tiledJson, 10),
                                       openAndSaveRow(Measure::Bytes, "Tiled, JSON", &Costs::tiledJson, 3),
                                       openAndSaveRow(Measure::Seconds, "Tiled, XML", &Costs::tiledXml, 6),
                                       openAndSaveRow(Measure::Bytes, "Tiled, XML", &Costs::tiledXml, 1.5)});

} // namespace
} // namespace gloam::bench
