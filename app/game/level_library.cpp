#include "app/play/level_library.h"

#include "app/play/wording.h"
#include "core/authoring/exchange/open_level.h"
#include "core/files/migration.h"
#include "core/files/naming_file.h"
#include "core/level/indexing.h"
#include "core/sim/replay.h"
#include "editor/canvas/level_picture.h"

#include <QFileInfo>

namespace gloam {
namespace {

bool hasNoPlayer(const Level& level)
{
    return findToken(level, TokenKind::Player) == nullptr;
}

/// It is unfinished if `progress` is cancelled.
LevelCard makeLevelCard(const PlayableLevel& playable, Progress& progress)
{
    LevelCard card{playable.title(), shownText(playable.level.description, playable.path), goalText(playable.level),
                   playable.hashes};
    if (progress.isCancelled())
        return card;
    try {
        const World world = unfolded(playable.level, playable.walls, &progress);
        if (progress.isCancelled())
            return card;
        card.picture = thumbnailOf(world, {1024, 576});
        card.thumbnail = thumbnailOf(world, {804, 357});
    } catch (const Error& error) {
        card.problem = error.inFile(playable.path).message();
    }
    return card;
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

std::optional<LevelCard> LevelLibrary::card(const QString& path)
{
    std::optional<LevelCard> answer = m_entries.value(path).card;
    if (!answer)
        ask(m_wantedCards, path);
    return answer;
}

std::optional<bool> LevelLibrary::lacksPlayer(const QString& path)
{
    const std::optional<bool> answer = m_entries.value(path).lacksPlayer;
    if (!answer)
        ask(m_wantedPlayers, path);
    return answer;
}

void LevelLibrary::ask(QStringList& questions, const QString& path)
{
    if (!questions.contains(path))
        questions << path;
    startNext();
}

void LevelLibrary::startNext()
{
    if (m_job.isRunning() || (m_wantedCards.isEmpty() && m_wantedPlayers.isEmpty()))
        return;
    const bool wantsCard = !m_wantedCards.isEmpty();
    const QString path = wantsCard ? m_wantedCards.front() : m_wantedPlayers.front();
    const QDateTime modified = QFileInfo(path).lastModified();
    const auto read = [=](Progress& progress) -> Entry {
        if (progress.isCancelled())
            return {};
        if (!wantsCard)
            return {modified, hasNoPlayer(openLevel(path).level)};
        const PlayableLevel playable = PlayableLevel::open(path);
        return {modified, hasNoPlayer(playable.level), makeLevelCard(playable, progress)};
    };
    m_job.start(read, std::bind_front(&LevelLibrary::take, this, path), [=, this](const Error& error) {
        const LevelCard card{.title = QFileInfo(path).completeBaseName(), .problem = error.message()};
        take(path, {modified, false, card});
    });
}

void LevelLibrary::take(const QString& path, const Entry& answer)
{
    m_entries[path] = answer;
    ++m_revision;
    m_wantedPlayers.removeOne(path);
    if (answer.card) {
        m_wantedCards.removeOne(path);
        m_cardArrived(*answer.card);
    }
    startNext();
}

void LevelLibrary::stop()
{
    m_job.abandon();
    m_wantedCards.clear();
    m_wantedPlayers.clear();
}

void LevelLibrary::refresh()
{
    stop();
    m_entries.removeIf([](QHash<QString, Entry>::iterator entry) {
        return QFileInfo(entry.key()).lastModified() != entry.value().modified;
    });
    ++m_revision;
}

void LevelLibrary::clear()
{
    m_entries.clear();
    refresh();
}

} // namespace gloam
