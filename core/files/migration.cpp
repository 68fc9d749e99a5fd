#include "core/files/migration.h"

#include "core/base/parallel.h"
#include "core/files/replay_file.h"
#include "core/sim/record_hasher.h"

namespace gloam {
namespace {

bool isIgnoredByVersion1(const Schema& owner, const Field& field)
{
    static const std::multimap<std::string_view, std::string_view> forShow{
        {"level", "name"},     {"level", "description"}, {"level", "floor"},     {"level", "floor_style"},
        {"level", "backdrop"}, {"level", "layers"},      {"level", "launchers"}, {"wall", "color"},
        {"wall", "width"},     {"polygon", "color"},     {"light", "softness"},  {"token", "sides"},
        {"token", "color"},    {"token", "look"},        {"enemy", "look"},      {"enemy", "color"}};
    const auto [first, last] = forShow.equal_range(owner.name);
    const bool isObject = owner.find("id") != nullptr;
    if (field.firstVersion > 1)
        return field.isCosmetic;
    return field.type == FieldType::Properties || (isObject && (field.name == "name" || field.name == "layer")) ||
           std::any_of(first, last, [&](const auto& entry) { return entry.second == field.name; });
}

/// Version 1 hashed colours, names and ids too, so its hash has to be noted before any edit can change it.
Ancestry ancestryOf(const Level& level)
{
    std::array<std::uint64_t, 2> hashes{};
    parallelFor(2, [&](int which) {
        hashes.at(which) = which == 0 ? RecordHasher(isIgnoredByVersion1).of(ConstRecord::of(level)) : hashOf(level);
    });
    return {.hash = hashText(hashes[0]), .playHash = hashText(hashes[1])};
}

} // namespace

void migrate(Level& level, int fileVersion)
{
    if (fileVersion < 2 || level.ancestry == Ancestry{})
        level.ancestry = ancestryOf(level);
    else if (level.ancestry && !hashesOf(level).inVersion1)
        level.ancestry.reset();
}

Level withAncestry(Level level)
{
    if (!level.ancestry)
        level.ancestry = ancestryOf(level);
    return level;
}

Level withAncestryAsSaved(Level level)
{
    if (!level.ancestry)
        return level;
    const Ancestry now = ancestryOf(level);
    if (now == level.ancestry)
        level.ancestry = Ancestry{};
    else if (now.playHash != lowercased(level.ancestry->playHash))
        level.ancestry.reset();
    return level;
}

void migrate(Replay& replay, int fileVersion)
{
    if (fileVersion < 2) {
        replay.options.rulesVersion = 1;
        replay.checkpoints.clear(); // they are of a state hash that took in ids and names
    }
}

} // namespace gloam
