#include "app/game/level_library.h"

#include "app/game/host/host.h"
#include "app/game/loop/wording.h"
#include "core/files/level_file.h"
#include "core/files/migration.h"
#include "core/files/naming_file.h"
#include "core/level/indexing.h"
#include "core/render/thumbnail.h"
#include "core/sim/replays/replay.h"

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
                   playable.hashes, playable.level.rules.ranking};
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

PlayableLevel PlayableLevel::open(const std::string& path)
{
    const Level level = withAncestry(host::openLevel(path));
    return namingFile(
        path, [&] { return PlayableLevel{host::absolutePath(path), level, indexWalls(level), hashesOf(level)}; });
}

std::string PlayableLevel::title() const
{
    return level.name.empty() ? baseNameOf(path) : shownText(level.name, path);
}

std::optional<LevelCard> LevelLibrary::card(const std::string& path)
{
    std::optional<LevelCard> answer = m_entries.value(path).card;
    if (!answer)
        ask(m_wantedCards, path);
    return answer;
}

std::optional<bool> LevelLibrary::lacksPlayer(const std::string& path)
{
    const std::optional<bool> answer = m_entries.value(path).lacksPlayer;
    if (!answer)
        ask(m_wantedPlayers, path);
    return answer;
}

void LevelLibrary::ask(Strings& questions, const std::string& path)
{
    if (!questions.contains(path))
        questions.append(path);
    startNext();
}

void LevelLibrary::startNext()
{
    if (m_job.isRunning() || (m_wantedCards.isEmpty() && m_wantedPlayers.isEmpty()))
        return;
    const bool wantsCard = !m_wantedCards.isEmpty();
    const std::string path = wantsCard ? m_wantedCards.first() : m_wantedPlayers.first();
    const std::int64_t modified = host::modifiedTime(path);
    const auto read = [=](Progress& progress) -> Entry {
        if (progress.isCancelled())
            return {};
        if (!wantsCard)
            return {modified, hasNoPlayer(host::openLevel(path))};
        const PlayableLevel playable = PlayableLevel::open(path);
        return {modified, hasNoPlayer(playable.level), makeLevelCard(playable, progress)};
    };
    m_job.start(read, std::bind_front(&LevelLibrary::take, this, path), [=, this](const Error& error) {
        const LevelCard card{.title = baseNameOf(path), .problem = error.message()};
        take(path, {modified, false, card});
    });
}

void LevelLibrary::take(const std::string& path, const Entry& answer)
{
    m_entries[path] = answer;
    ++m_revision;
    m_wantedPlayers.removeAll(path);
    if (answer.card) {
        m_wantedCards.removeAll(path);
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
    for (const std::string& path : m_entries.keys()) {
        if (host::modifiedTime(path) != m_entries[path].modified)
            m_entries.remove(path);
    }
    ++m_revision;
}

void LevelLibrary::clear()
{
    m_entries = {};
    refresh();
}

} // namespace gloam
