#include "app/game/level_library.h"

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

std::string shownName(const Level& level, const std::string& path, bool isTranslated)
{
    return level.name.empty() ? baseNameOf(path) : designersText(shownText(level.name, path), isTranslated);
}

/// It is unfinished if `progress` is cancelled.
LevelCard makeLevelCard(const PlayableLevel& playable, Progress& progress)
{
    LevelCard card{playable.title(),
                   designersText(shownText(playable.level.description, playable.path), playable.isTranslated),
                   goalText(playable.level), playable.hashes, playable.level.rules.ranking};
    for (const PhaseStart& start : phaseStartsIn(playable.level))
        card.spellCards.append(phaseOf(playable.level, start).name);
    card.spellCards.removeAll({});
    card.spellCards = withoutRepeats(card.spellCards);
    if (progress.isCancelled())
        return card;
    try {
        const World world = unfolded(playable.level, playable.walls, &progress);
        if (progress.isCancelled())
            return card;
        card.picture = teaserOf(world, {1024, 576});
        card.thumbnail = teaserOf(world, {804, 357});
    } catch (const Error& error) {
        card.problem = error.inFile(playable.path).message();
    }
    return card;
}

} // namespace

PlayableLevel PlayableLevel::of(const Level& level, const std::string& path)
{
    const Level known = withAncestry(level);
    return namingFile(path, [&] { return PlayableLevel{path, known, indexWalls(known), hashesOf(known)}; });
}

std::string PlayableLevel::title() const
{
    return shownName(level, path, isTranslated);
}

PlayableLevel LevelLibrary::open(const std::string& path) const
{
    const Level* const listed = m_pack.levels.find(path);
    GLOAM_ASSERT(listed || m_shelf);
    PlayableLevel playable = PlayableLevel::of(listed ? *listed : m_shelf->open(path), path);
    playable.isTranslated = listed && m_pack.game.isTranslated;
    return playable;
}

std::string LevelLibrary::titleOf(const std::string& path)
{
    if (const Level* const listed = m_pack.levels.find(path))
        return shownName(*listed, path, m_pack.game.isTranslated);
    const std::optional<LevelCard> known = card(path);
    return known ? known->title : baseNameOf(path);
}

std::int64_t LevelLibrary::modifiedTime(const std::string& path) const
{
    return m_pack.levels.contains(path) ? 0 : m_shelf->modifiedTime(path);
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
    const std::int64_t modified = modifiedTime(path);
    const auto read = [=, this](Progress& progress) -> Entry {
        if (progress.isCancelled())
            return {};
        if (!wantsCard)
            return {modified, m_shelf->holdsGame(path) || hasNoPlayer(m_shelf->open(path))};
        const PlayableLevel playable = open(path);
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
        if (modifiedTime(path) != m_entries[path].modified)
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
