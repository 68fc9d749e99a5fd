#include "editor/document/game_document.h"

#include "core/authoring/exchange/open_game.h"
#include "core/authoring/exchange/open_level.h"
#include "core/authoring/qt/conversions.h"
#include "core/base/files.h"
#include "core/schema/validate.h"

#include <QDir>

namespace gloam {
namespace {

using PathMap = std::function<std::string(const std::string&)>;

GameFile withPaths(GameFile game, const PathMap& newPathOf)
{
    for (std::string& path : game.levels)
        path = newPathOf(path);
    if (!game.titleScene.empty())
        game.titleScene = newPathOf(game.titleScene);
    return game;
}

PathMap relativeTo(const QDir& folder)
{
    return [folder](const std::string& path) {
        return isBuiltInPath(path) && !isBuiltInPath(fromQt(folder.path()))
                   ? path
                   : fromQt(folder.relativeFilePath(toQt(path)));
    };
}

StoredLevel readStoredLevel(const std::string& path)
{
    StoredLevel stored{.stamp = Origin::at(path, true).stamp};
    try {
        stored.level = openLevel(path).level;
    } catch (const Error& error) {
        stored.failure = error;
    }
    return stored;
}

std::optional<Level> levelIn(const StoredLevel& stored)
{
    if (stored.failure)
        throw Error(*stored.failure);
    return stored.level;
}

} // namespace

Dictionary<StoredLevel> readLevels(const Strings& paths)
{
    Dictionary<StoredLevel> levels;
    for (const std::string& path : paths)
        levels[path] = readStoredLevel(path);
    return levels;
}

LoadedGame loadGame(const std::string& path)
{
    const bool isPack = sourceIn(path) == GameSource::Pack;
    LoadedGame loaded{.origin = Origin::at(path, !isPack)};
    if (isPack) {
        const OpenedGame opened = openGame(path);
        const auto inPack = [&](const std::string& file) { return loaded.origin.path + '/' + file; };
        loaded.game = withPaths(opened.pack.game, inPack);
        loaded.warnings = opened.warnings;
        for (const auto& [file, level] : opened.pack.levels)
            loaded.levels[inPack(file)] = {.level = level, .isPacked = true, .wins = opened.pack.wins.value(file)};
    } else {
        loaded.game = withPaths(openGameFile(path, loaded.warnings),
                                [&](const std::string& file) { return pathInGame(file, loaded.origin.path); });
        loaded.levels = readLevels(loaded.game.files());
    }
    return loaded;
}

QString titleOfGame(const Origin& origin)
{
    return origin.path.empty() ? GameDocument::tr("Untitled game") : origin.title();
}

QString GameDocument::title() const
{
    const QString own = toQt(game().title).simplified();
    return m_origin.path.empty() && !own.isEmpty() ? own : titleOfGame(m_origin);
}

void GameDocument::take(LoadedGame loaded, bool isModified)
{
    m_isOpen = true;
    m_saved = isModified ? -1 : 0;
    reset(std::move(loaded));
}

void GameDocument::close()
{
    m_isOpen = false;
    m_saved = 0;
    reset({});
}

void GameDocument::reset(LoadedGame loaded)
{
    m_history = {std::move(loaded.game)};
    m_present = 0;
    m_mergeKey.clear();
    m_origin = std::move(loaded.origin);
    m_levels = std::move(loaded.levels);
    emit replaced();
    emit changed();
}

void GameDocument::edit(const std::function<void(GameFile&)>& change, const QString& mergeKey)
{
    GameFile after = game();
    change(after);
    if (!m_isOpen || after == game())
        return;
    validate(ConstRecord::of(after));
    const bool joins = !mergeKey.isEmpty() && mergeKey == m_mergeKey && isModified();
    m_mergeKey = mergeKey;
    if (m_saved > m_present)
        m_saved = -1;
    if (!joins)
        ++m_present;
    m_history.resize(m_present);
    m_history.append(std::move(after));
    emit changed();
}

void GameDocument::travel(int steps)
{
    m_present = std::clamp<std::ptrdiff_t>(m_present + steps, 0, m_history.size() - 1);
    m_mergeKey.clear();
    emit changed();
}

void GameDocument::follow(const std::string& from, const std::string& to)
{
    const GameFile before = game();
    for (GameFile& version : m_history)
        version = withPaths(version, [&](const std::string& path) { return isSameFile(path, from) ? to : path; });
    if (game() == before)
        return;
    m_levels[to] = {.wins = m_levels.take(from).wins};
    m_saved = -1;
    emit changed();
}

bool GameDocument::isUnread(const std::string& path) const
{
    const StoredLevel* stored = m_levels.find(path);
    if (!stored || !(stored->level || stored->failure))
        return true;
    return !stored->isPacked && stored->stamp != Origin::at(path, true).stamp;
}

void GameDocument::store(const std::string& path, StoredLevel level) const
{
    level.wins = m_levels.value(path).wins;
    m_levels[path] = std::move(level);
}

Strings GameDocument::unreadAmong(const Strings& paths) const
{
    Strings unread;
    for (const std::string& path : paths) {
        if (isUnread(path) && !m_findOpenLevel(path))
            unread.append(path);
    }
    return unread;
}

void GameDocument::keep(const Dictionary<StoredLevel>& levels)
{
    for (const auto& [path, level] : levels)
        store(path, level);
}

Level GameDocument::levelAt(const std::string& path) const
{
    const Level* open = m_findOpenLevel(path);
    return open ? *open : storedLevelAt(path);
}

Level GameDocument::storedLevelAt(const std::string& path) const
{
    if (isUnread(path))
        store(path, readStoredLevel(path));
    return levelIn(m_levels[path]).value_or(Level());
}

std::optional<Level> GameDocument::knownLevelAt(const std::string& path) const
{
    const Level* open = m_findOpenLevel(path);
    return open ? *open : levelIn(m_levels.value(path));
}

Dictionary<Level> GameDocument::packedLevels() const
{
    Dictionary<Level> packed;
    for (const auto& [path, stored] : std::as_const(m_levels)) {
        if (stored.isPacked && stored.level)
            packed[path] = *stored.level;
    }
    return packed;
}

bool GameDocument::needsFile(const std::string& path) const
{
    const StoredLevel* stored = m_levels.find(path);
    return isBuiltInPath(path) || (stored && stored->isPacked);
}

Pack GameDocument::pack() const
{
    const QFileInfo source(toQt(m_origin.path.empty() ? game().levels.value(0) : m_origin.path));
    const bool isPack = std::ranges::any_of(m_levels, [](const auto& entry) { return entry.second.isPacked; });
    const PathMap nameOf = relativeTo(isPack && !m_origin.isOwn ? QDir(source.filePath()) : source.dir());
    Pack pack{withPaths(game(), nameOf)};
    for (const std::string& path : game().files()) {
        pack.levels[nameOf(path)] = levelAt(path);
        if (const List<Replay> wins = m_levels.value(path).wins; !wins.isEmpty())
            pack.wins[nameOf(path)] = wins;
    }
    return pack;
}

void GameDocument::saveAs(const std::string& path)
{
    saveFile(path, gameToJson(withPaths(game(), relativeTo(QFileInfo(toQt(path)).absoluteDir()))));
    m_origin = Origin::at(path, true);
    m_saved = m_present;
    emit changed();
}

} // namespace gloam
