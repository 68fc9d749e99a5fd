#include "core/files/replay_file.h"

#include "core/base/files.h"
#include "core/base/number_text.h"
#include "core/files/migration.h"
#include "core/files/naming_file.h"
#include "core/files/record_file.h"
#include "core/files/record_reader.h"
#include "core/files/record_writer.h"
#include "core/schema/describe.h"
#include "core/schema/validate.h"

#include <array>

namespace gloam {
namespace {

constexpr FileKind replayFileKind{"gloam-replay"};

struct StoredWall {
    int tick = 0;
    Wall wall;
    Properties properties;

    static const Schema& schema()
    {
        static const Schema schema = describe<StoredWall>(
            "drawn_wall", "",
            {field(&StoredWall::tick, "tick", "").required().ticks(), field(&StoredWall::wall, "wall", "").required()});
        return schema;
    }
};

/// The parts of a replay that fields can describe. Long numbers and the lists of entries are left to ReplayReader.
struct StoredRun {
    Difficulty difficulty = Difficulty::Normal;
    int startTick = 0;
    std::optional<Vec2> startAt;
    std::optional<int> ticks;
    int rulesVersion = RunOptions::currentRules;
    std::optional<PhaseStart> from;
    bool pressesOn = false;
    std::optional<int> lives;
    List<StoredWall> walls;
    Properties properties;

    static const Schema& schema()
    {
        static const Schema schema = describe<StoredRun>(
            "replay", "",
            {field(&StoredRun::difficulty, "difficulty", "")
                 .alwaysSaved()
                 .choices({difficultyChoices.begin(), difficultyChoices.end()}),
             field(&StoredRun::startTick, "start_tick", "").range(0, RunOptions::never),
             field(&StoredRun::startAt, "start_at", ""), field(&StoredRun::ticks, "ticks", "").ticks(),
             field(&StoredRun::rulesVersion, "rules", "").range(1, RunOptions::currentRules).since(2),
             field(&StoredRun::from, "from", "").since(2), field(&StoredRun::pressesOn, "presses_on", "").since(2),
             field(&StoredRun::lives, "lives", "").range(0, 1e6).since(2), field(&StoredRun::walls, "walls", "")});
        return schema;
    }
};

class ReplayReader {
    GLOAM_TRANSLATION_CONTEXT(ReplayReader)

public:
    static Replay read(Json root, Warnings& warnings)
    {
        const int version = requireKind(root, replayFileKind);
        Replay replay = describedParts(root, version, warnings);
        if (const auto seed = root.find("seed"))
            replay.options.seed = seedOf(*seed);
        if (const auto hash = root.find("level_hash"))
            replay.levelHash = hashIn(*hash);
        for (const Json entry : root.elementsOf("input"))
            appendInOrder(replay.input, inputChangeOf(entry), entry);
        for (const Json entry : root.elementsOf("hashes"))
            appendInOrder(replay.checkpoints, checkpointOf(entry), entry);
        migrate(replay, version);
        return replay;
    }

private:
    static Replay describedParts(Json root, int version, Warnings& warnings)
    {
        constexpr std::array<std::string_view, 7> ownKeys{"format", "version",    "$schema", "seed",
                                                          "input",  "level_hash", "hashes"};
        StoredRun run;
        RecordReader reader(version);
        reader.read(root, Record::of(run), ownKeys);
        validate(ConstRecord::of(run));
        warnings += reader.warnings();

        Replay replay{.options = {.difficulty = run.difficulty,
                                  .startTick = run.startTick,
                                  .startAt = run.startAt,
                                  .from = run.from,
                                  .lives = run.lives,
                                  .pressesOn = run.pressesOn,
                                  .rulesVersion = run.rulesVersion},
                      .ticks = run.ticks};
        for (const StoredWall& stored : std::as_const(run.walls))
            appendInOrder(replay.walls, DrawnWall{stored.tick, stored.wall}, root["walls"]);
        return replay;
    }

    template <class Entry> static void appendInOrder(List<Entry>& list, Entry entry, Json source)
    {
        if (entry.tick < 0)
            throw source.error(tr("a tick cannot be negative"));
        if (!list.isEmpty() && entry.tick < list.last().tick)
            throw source.error(
                tr("tick %1 follows tick %2; put the entries in order").arg(entry.tick, list.last().tick));
        list.append(std::move(entry));
    }

    static std::uint64_t seedOf(Json json)
    {
        // A double would drop the low bits of a long seed.
        if (const auto seed = parseWhole(json.digits(), 10))
            return *seed;
        if (json.number() < 0)
            throw json.error(translate("ReplayReader", "a seed cannot be negative"));
        return std::uint64_t(json.integer());
    }

    static std::uint64_t hashIn(Json json)
    {
        if (const auto hash = parseWhole(json.utf8(), 16))
            return *hash;
        throw json.error(translate("ReplayReader", "must be up to 16 hexadecimal digits"));
    }

    static InputChange inputChangeOf(Json entry)
    {
        Json::Children parts = entry.elements();
        const bool hasAim = parts.size() == 3;
        if (parts.size() != 2 && !hasAim)
            throw entry.error(tr("must be a tick and the actions held, such as [60, \"right focus\"]"));
        InputChange change{(*parts).integer()};
        const std::string held = (*++parts).text();
        try {
            change.input.held = parseControls(held);
        } catch (const Error& error) {
            throw entry.error(error.cause());
        }
        if (hasAim) {
            change.input.aim = (*++parts).integer();
            if (change.input.aim < 0 || change.input.aim > 359)
                throw entry.error(tr("the aim must be from 0 to 359"));
        }
        return change;
    }

    static Checkpoint checkpointOf(Json entry)
    {
        Json::Children parts = entry.elements();
        if (parts.size() != 2)
            throw entry.error(tr("must be a tick and a hash"));
        return {(*parts).integer(), hashIn(*++parts)};
    }
};

void writeInput(const List<InputChange>& changes, JsonWriter& json)
{
    json.key("input").beginArray(JsonWriter::Layout::Lines);
    for (const auto& [tick, input] : changes) {
        json.beginArray().value(tick).value(controlsText(input.held));
        if (input.aim)
            json.value(*input.aim);
        json.end();
    }
    json.end();
}

void writeCheckpoints(const List<Checkpoint>& checkpoints, JsonWriter& json)
{
    json.key("hashes").beginArray(JsonWriter::Layout::Lines);
    for (const auto& [tick, hash] : checkpoints)
        json.beginArray().value(tick).value(hashText(hash)).end();
    json.end();
}

} // namespace

Replay openReplay(const std::string& path, Warnings& warnings)
{
    return namingFile(path, [&] { return replayFromJson(readTextFile(path), warnings); });
}

void saveReplay(const Replay& replay, const std::string& path)
{
    saveFile(path, namingFile(path, [&] { return replayToJson(replay); }));
}

std::string replayToJson(const Replay& replay)
{
    const RunOptions& options = replay.options;
    StoredRun run{options.difficulty,   options.startTick, options.startAt,   replay.ticks,
                  options.rulesVersion, options.from,      options.pressesOn, options.lives};
    for (const auto& [tick, wall] : replay.walls)
        run.walls.append({tick, wall});
    validate(ConstRecord::of(run));

    JsonWriter json;
    beginFile(replayFileKind, json);
    json.key("seed").raw(std::to_string(options.seed));
    writeFields(ConstRecord::of(run), json);
    if (replay.levelHash)
        json.member("level_hash", hashText(*replay.levelHash));
    writeInput(replay.input, json);
    if (!replay.checkpoints.isEmpty())
        writeCheckpoints(replay.checkpoints, json);
    return endFile(json);
}

Replay replayFromJson(std::string_view bytes, Warnings& warnings)
{
    return ReplayReader::read(JsonDocument(bytes).root(), warnings);
}

std::string hashText(std::uint64_t hash)
{
    return hexText(hash, 16);
}

} // namespace gloam
