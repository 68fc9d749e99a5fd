#include "core/authoring/publish/shipped_games.h"

#include "core/authoring/exchange/open_game.h"
#include "core/authoring/qt/conversions.h"
#include "core/base/files.h"
#include "core/files/json.h"
#include "core/files/level_file.h"
#include "core/files/presets.h"
#include "core/level/indexing.h"
#include "core/render/thumbnail.h"

#include <QFileInfo>

namespace gloam {
namespace {

Strings textsOfEnemy(const std::string& name, const EnemyType& type)
{
    Strings texts{type.isBoss ? name : std::string()};
    for (const Phase& phase : type.phases) {
        texts.append(phase.name);
        forEachStep(phase.steps, [&](const Step& step) { texts += Strings{step.speaker, step.text}; });
    }
    return texts;
}

} // namespace

Strings shippedGames()
{
    return withoutRepeats(Strings{shippedGame()} + filesIn(":/games"));
}

std::string resolvedGameName(const std::string& word)
{
    for (const std::string& path : shippedGames()) {
        if (baseNameOf(path) == word && !QFileInfo(toQt(word)).isFile())
            return path;
    }
    return word;
}

std::string titleOfShippedGame(const std::string& path)
{
    const JsonDocument file(readFile(path));
    const Json game = file.root().find("game").value_or(file.root()); // in a pack, or by itself
    return shownText(game["title"].text(), path);
}

GameCover coverOfGame(const std::string& path, Size size, Progress& progress)
{
    const Pack pack = openGame(path).pack;
    const Level scene = pack.levels.value(pack.game.sceneFile());
    return {shownText(pack.game.title, path), shownText(pack.game.tagline, path),
            thumbnailOf(unfolded(scene, indexWalls(scene), &progress), size)};
}

Strings translatedTextsOf(const Pack& pack)
{
    if (!pack.game.isTranslated)
        return {};
    Strings texts{pack.game.title, pack.game.tagline, pack.game.ending};
    for (const std::string& file : pack.game.levels) {
        const Level level = pack.levels.value(file);
        texts += Strings{level.name, level.description};
        for (const Zone& zone : level.zones)
            texts.append(zone.text);
        for (const auto& [name, type] : level.enemies)
            texts += textsOfEnemy(name, type);
    }
    texts.removeAll({});
    return withoutRepeats(texts);
}

} // namespace gloam
