#include "app/play/level_library.h"

#include "app/play/wording.h"
#include "core/formats/level_file.h"
#include "core/formats/migration.h"
#include "core/formats/naming_file.h"
#include "core/level/indexing.h"
#include "core/sim/replay.h"
#include "editor/panels/level_picture.h"

#include <QFileInfo>
#include <QtConcurrentRun>

namespace gloam {
namespace {

LevelCard makeLevelCard(const QString& path)
{
    try {
        const PlayableLevel playable = PlayableLevel::open(path);
        const World world = unfolded(playable.level, playable.walls);
        return {playable.title(),
                shownText(playable.level.description, path),
                goalText(playable.level),
                playable.hashes,
                thumbnailOf(world, {1024, 576}),
                thumbnailOf(world, {804, 357}),
                {},
                findToken(playable.level, TokenKind::Player) != nullptr};
    } catch (const Error& error) {
        return {.title = QFileInfo(path).completeBaseName(), .problem = error.inFile(path).message()};
    }
}

} // namespace

PlayableLevel PlayableLevel::open(const QString& path)
{
    const Level level = withAncestry(openLevel(path).level);
    return namingFile(path, [&] {
        return PlayableLevel{QFileInfo(path).absoluteFilePath(), level, indexWalls(level), hashesOf(level)};
    });
}

QString PlayableLevel::title() const
{
    return level.name.isEmpty() ? QFileInfo(path).completeBaseName() : shownText(level.name, path);
}

LevelLibrary::LevelLibrary()
{
    m_worker.setMaxThreadCount(1);
}

LevelLibrary::~LevelLibrary()
{
    clear();
}

std::optional<LevelCard> LevelLibrary::card(const QString& path)
{
    if (!m_entries.contains(path))
        m_entries.insert(path, {QFileInfo(path).lastModified(), QtConcurrent::run(&m_worker, makeLevelCard, path)});
    return finishedCard(path);
}

std::optional<LevelCard> LevelLibrary::finishedCard(const QString& path) const
{
    const auto entry = m_entries.constFind(path);
    return entry != m_entries.cend() && entry->card.isFinished() ? std::optional(entry->card.result()) : std::nullopt;
}

qsizetype LevelLibrary::finishedCount() const
{
    return std::ranges::count_if(m_entries, [](const Entry& entry) { return entry.card.isFinished(); });
}

void LevelLibrary::refresh()
{
    m_entries.removeIf([](QHash<QString, Entry>::iterator entry) {
        return QFileInfo(entry.key()).lastModified() != entry.value().modified;
    });
}

void LevelLibrary::clear()
{
    for (Entry& entry : m_entries)
        entry.card.cancel();
    m_entries.clear();
}

} // namespace gloam
