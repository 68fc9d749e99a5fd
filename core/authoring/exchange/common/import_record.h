// What a level remembers of the map that it was imported from, so that it can be refreshed from a later version.
#pragma once

#include "core/authoring/exchange/common/map_choices.h"
#include "core/level/level.h"

namespace gloam {

/// A hash is of something as the map gave it, and so tells whether the map or the designer has changed it since.
struct ImportRecord {
    /// The parts of an object that a refresh merges one by one.
    enum Aspect { Place, Art, Stacking, Rest };
    using Hashes = std::array<std::uint32_t, Rest + 1>;

    /// Of an object, or of a layer, which has only the Rest.
    struct Entry {
        Id id = noId; // noId once the designer has removed it
        Id layer = noId;
        Hashes hashes{};
    };

    std::string file; // its name, with no folder. Empty if the level was not imported
    MapChoices choices;
    Vec2 shift; // from the map's coordinates to the level's
    bool isStartGuessed = false;
    // Layers and objects go by keys that stay the same from one version of the map to the next.
    Dictionary<Entry> layers;
    Dictionary<Entry> objects;
    Dictionary<std::uint32_t> sprites;
    Dictionary<std::uint32_t> settings; // by the name of the level's field
    Dictionary<bool> sources;           // whether each picture and tileset could be read, by its name with no folder
};

/// As Level::importRecord holds it.
std::string textOfRecord(const ImportRecord& record);
/// Empty if the level has none, or a damaged one.
ImportRecord importRecordOf(const Level& level);

/// Completes `record` from a level that was just imported, and stores it there. `keys` are by id, for all its layers
/// and for those objects that the map can tell apart.
void recordImport(Level& level, ImportRecord record, const std::map<Id, std::string>& keys);

} // namespace gloam
