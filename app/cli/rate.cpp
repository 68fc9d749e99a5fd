#include "app/cli/commands.h"
#include "app/cli/playback_options.h"
#include "core/authoring/rating/rater.h"
#include "core/authoring/rating/safe_spots.h"
#include "core/base/translate.h"
#include "core/files/json_writer.h"
#include "core/files/naming_file.h"
#include "core/files/replay_file.h"
#include "core/level/indexing.h"

namespace gloam {
namespace {

constexpr int mostRuns = 3000; // each is kept in memory, with its input

/// As `name`, and as `name_range`.
void writeEstimate(const std::string& name, const Estimate& estimate, JsonWriter& json)
{
    const auto rounded = [](double number) { return std::round(number * 1e5) / 1e5; };
    json.member(name, rounded(estimate.value));
    json.key(name + "_range").beginArray().value(rounded(estimate.low)).value(rounded(estimate.high)).end();
}

void writeHardness(const Hardness& hardness, const std::string& chanceKey, JsonWriter& json)
{
    writeEstimate("rating", hardness.rating, json);
    writeEstimate("hits", hardness.hits, json);
    writeEstimate(chanceKey, hardness.chance, json);
    json.key("skills").beginObject();
    for (std::size_t skill = 0; skill < skills.size(); ++skill) {
        json.key(skills.at(skill).keyword).beginObject();
        writeEstimate("hits", hardness.bySkill.at(skill).hits, json);
        writeEstimate(chanceKey, hardness.bySkill.at(skill).chance, json);
        json.end();
    }
    json.end();
}

std::string ratingToJson(const Rating& rating, const List<HardSeed>& hardSeeds, const SafeSpots& spots)
{
    JsonWriter json;
    json.beginObject(JsonWriter::Layout::Lines);
    writeHardness(rating.whole, "win", json);
    json.member("runs", rating.trials.size()).member("stuck", rating.stuckCount());
    json.key("sections").beginArray(JsonWriter::Layout::Lines);
    for (const Section& section : rating.sections) {
        json.beginObject().member("name", section.name);
        writeHardness(section.hardness, "no_hit", json);
        json.end();
    }
    json.end().key("hard_seeds").beginArray();
    for (const HardSeed& hard : hardSeeds) {
        json.beginObject().key("seed").raw(std::to_string(hard.seed));
        writeEstimate("rating", hard.rating, json);
        json.end();
    }
    json.end().member("start_is_safe", spots.isStartSafe).member("safe_spots", spots.places);
    json.member("model", translate("Command", "Simulated players, which were not calibrated on people."));
    return json.end().document();
}

ExitStatus runRate(const Invocation& invocation)
{
    const int runs = invocation.integer("runs", 1, mostRuns).value_or(Rater::usualRuns);
    const std::string path = invocation.operands().first();
    namingFile(path, [&] {
        const Level level = invocation.level(path);
        const WallIndex walls = indexWalls(level);
        const Challenge challenge = challengeOf(invocation, level);
        Progress progress;
        Rater rater(level, walls, challenge, progress);
        const Rating rating = rater.rate(runs, progress);
        if (const int stuck = rating.stuckCount(); stuck > 0)
            invocation.warn({translate("Command", "%1 of %2 runs found no way on, so the rating may be too low")
                                 .arg(stuck, rating.trials.size())},
                            path);
        if (const std::optional<std::string> replayPath = invocation.text("save")) {
            if (const Trial* failure = rating.typicalFailure())
                saveReplay(failure->untilLost(), *replayPath);
            else
                invocation.warn({translate("Command", "no run was hit, so none was saved")}, path);
        }
        invocation.print(
            ratingToJson(rating, rater.hardSeeds(progress), findSafeSpots(level, walls, challenge, progress)));
    });
    return ExitStatus::Fine;
}

} // namespace

Command rateCommand()
{
    const List<Option> own{
        {"runs", "N", translate("Command", "How many runs are played; %1 by default.").arg(Rater::usualRuns)},
        {"save", "REPLAY", translate("Command", "Saves a typical failing run.")}};
    return {"rate",
            {"LEVEL"},
            translate("Command", "Tells how hard a level is for simulated players."),
            challengeOptions() + own,
            runRate};
}

} // namespace gloam
