#include "core/files/game_file.h"

#include "core/base/limits.h"
#include "core/files/json.h"
#include "core/files/migration.h"
#include "core/files/replay_file.h"
#include "core/schema/describe.h"

#include <set>

namespace gloam {
namespace {

struct StoredWin {
    std::string level;
    Properties replay; // as its own file has it
    Properties properties;

    static const Schema& schema()
    {
        static const Schema schema = describe<StoredWin>(
            "win", "",
            {field(&StoredWin::level, "level", "").required(), field(&StoredWin::replay, "replay", "").required()});
        return schema;
    }
};

struct StoredPack {
    GameFile game;
    Dictionary<Level> levels;
    List<StoredWin> wins;
    Properties properties;

    void check() const
    {
        for (const std::string& file : game.files()) {
            if (!levels.contains(file))
                throw Error(translate("GameFile", "\"%1\" is not among them").arg(file), "levels");
        }
    }

    static const Schema& schema()
    {
        static const Schema schema = describe<StoredPack>("pack", "",
                                                          {field(&StoredPack::game, "game", "").required(),
                                                           field(&StoredPack::levels, "levels", "").required(),
                                                           field(&StoredPack::wins, "wins", "")});
        return schema;
    }
};

/// On Windows these are no files, whatever ending they have.
bool namesDevice(const std::string& stem)
{
    const std::string name = lowercased(trimmed(std::string_view(stem).substr(0, stem.find('.'))));
    const bool isPort =
        name.size() == 4 && (name.starts_with("com") || name.starts_with("lpt")) && name[3] >= '0' && name[3] <= '9';
    return isPort || Strings{"con", "prn", "aux", "nul"}.contains(name);
}

/// What is left of a path's last part, without its extension, that any system takes as a file's name.
std::string plainStemOf(std::string path)
{
    constexpr int longest = 55; // of up to four bytes, with room in 255 for a number and the endings that saving adds
    std::ranges::replace(path, '\\', '/');
    std::string stem(shortened(baseNameOf(path), longest));
    std::erase_if(stem, [](char letter) {
        return std::uint8_t(letter) < ' ' || std::string_view("<>:\"|?*").find(letter) != std::string_view::npos;
    });
    stem.erase(0, stem.find_first_not_of(". "));
    return stem.empty() ? "level" : namesDevice(stem) ? '_' + stem : stem;
}

Pack withPlainFileNames(const Pack& pack)
{
    Pack plain{pack.game};
    Dictionary<std::string> names;
    std::set<std::string> taken; // in lower case, as some systems ignore it
    for (const std::string& path : pack.game.files()) {
        std::string name = plainStemOf(path) + ".json";
        for (int number = 2; !taken.insert(lowercased(name)).second; ++number)
            name = plainStemOf(path) + '-' + std::to_string(number) + ".json";
        names[path] = name;
        plain.levels[name] = pack.levels.value(path);
        if (const List<Replay>* wins = pack.wins.find(path))
            plain.wins[name] = *wins;
    }
    for (std::string& path : plain.game.levels)
        path = names.value(path);
    plain.game.titleScene = names.value(plain.game.titleScene);
    return plain;
}

} // namespace

Strings GameFile::files() const
{
    return withoutRepeats(titleScene.empty() ? levels : levels + Strings{titleScene});
}

const Schema& GameFile::schema()
{
    static const Schema schema = describe<GameFile>(
        "game", TRANSLATABLE("Field", "Game"),
        {
            field(&GameFile::title, "title", TRANSLATABLE("Field", "Title")).alwaysSaved(),
            field(&GameFile::author, "author", TRANSLATABLE("Field", "Author")),
            field(&GameFile::tagline, "tagline", TRANSLATABLE("Field", "Tagline"))
                .help(TRANSLATABLE("Field", "A line under the title.")),
            field(&GameFile::titleScene, "title_scene", TRANSLATABLE("Field", "Title scene")).hidden(),
            field(&GameFile::levels, "levels", TRANSLATABLE("Field", "Levels"))
                .required()
                .hidden()
                .checkedBy([](const Value& paths) {
                    if (std::get<Strings>(paths).size() > limits::gameLevels)
                        throw Error(
                            translate("GameFile", "a game cannot have more than %1 levels").arg(limits::gameLevels));
                    if (std::get<Strings>(paths).contains(""))
                        throw Error(translate("GameFile", "a path cannot be empty"));
                }),
            field(&GameFile::ending, "ending", TRANSLATABLE("Field", "Ending"))
                .help(TRANSLATABLE("Field", "What players read once they have won the last level.")),
            field(&GameFile::carriesScore, "carries_score", TRANSLATABLE("Field", "Score carries on")),
            field(&GameFile::carriesLives, "carries_lives", TRANSLATABLE("Field", "Lives carry on"))
                .help(
                    TRANSLATABLE("Field", "A level with a number of lives starts with those left from the last such.")),
            field(&GameFile::isTranslated, "translated", "").hidden(),
        });
    return schema;
}

std::string gameToJson(const GameFile& game)
{
    return recordToJson(gameFileKind, ConstRecord::of(game));
}

GameFile gameFromJson(Json root, Warnings& warnings)
{
    GameFile game;
    recordFromJson(root, gameFileKind, Record::of(game), warnings);
    return game;
}

std::string packToJson(const Pack& pack)
{
    const Pack plain = withPlainFileNames(pack);
    StoredPack stored{plain.game, plain.levels};
    for (const auto& [file, wins] : plain.wins) {
        for (const Replay& win : wins)
            stored.wins.append({file, JsonDocument(replayToJson(win)).root().compact()});
    }
    return recordToJson(packFileKind, ConstRecord::of(stored));
}

Pack packFromJson(Json root, Warnings& warnings)
{
    StoredPack stored;
    const int version = recordFromJson(root, packFileKind, Record::of(stored), warnings);
    Pack pack{stored.game, stored.levels};
    for (auto& [file, level] : pack.levels) {
        assignMissingIds(level);
        migrate(level, version);
    }
    for (const StoredWin& win : std::as_const(stored.wins))
        pack.wins[win.level].append(replayFromJson(win.replay.json(), warnings));
    return withPlainFileNames(pack);
}

Pack packOfLevel(const Level& level, const std::string& path)
{
    const std::string file = plainStemOf(path) + ".json";
    return {.game = {.title = level.name.empty() ? plainStemOf(path) : level.name,
                     .tagline = level.description,
                     .levels = {file}},
            .levels = {{file, level}}};
}

} // namespace gloam
