#include "app/game/career.h"

#include "core/base/limits.h"
#include "core/base/random.h"
#include "core/files/migration.h"
#include "core/files/replay_file.h"
#include "core/sim/player_rules.h"

namespace gloam {
namespace {

/// The index in `marks`, or -1.
std::ptrdiff_t findMark(const List<LevelMark>& marks, const std::string& file, const std::string& hash)
{
    const LevelMark* found = std::ranges::find(marks, file, &LevelMark::file);
    if (found == marks.end())
        found = std::ranges::find(marks, hash, &LevelMark::hash);
    return found == marks.end() ? -1 : found - marks.begin();
}

LevelMark& markIn(SavedGame& saved, const std::string& file, const std::string& hash)
{
    const std::ptrdiff_t index = findMark(saved.levels, file, hash);
    LevelMark& mark = index < 0 ? saved.levels.append({}) : saved.levels[index];
    mark.file = file;
    mark.hash = hash;
    return mark;
}

bool hasNumberOfLives(const Level& level)
{
    return level.rules.lives > 0;
}

/// A level that cannot be won is passed however its run ends.
bool isPassed(const World& world)
{
    return world.outcome() == Outcome::Won || !world.player() || goalOf(world.level()) == Goal::Endless;
}

} // namespace

std::uint64_t Career::idOf(const GameFile& game)
{
    std::uint64_t id = 0;
    for (const char byte : game.title + '\n' + game.author)
        id = scramble(id + std::uint8_t(byte));
    return id;
}

const LevelHashes& Career::hashesAt(int level) const
{
    const std::string& file = m_pack.game.levels[level];
    if (!m_hashes.contains(file))
        m_hashes[file] = hashesOf(withAncestry(m_pack.levels.value(file)));
    return m_hashes[file];
}

std::optional<LevelMark> Career::markAt(int level) const
{
    const List<LevelMark> marks = m_scores.savedGame(m_id).levels;
    const std::ptrdiff_t index = findMark(marks, m_pack.game.levels[level], hashText(hashesAt(level).current));
    return index < 0 ? std::nullopt : std::optional(marks[index]);
}

bool Career::isCleared(int level) const
{
    return markAt(level).value_or(LevelMark()).cleared ||
           std::ranges::any_of(m_scores.tablesOf(hashesAt(level)), &ScoreTable::cleared);
}

bool Career::isRepeat(int level) const
{
    for (int earlier = 0; earlier < level; ++earlier) {
        if (hashesAt(earlier).current == hashesAt(level).current)
            return true;
    }
    return false;
}

int Career::openCount() const
{
    const int next = playthrough().levelsPassed;
    for (int level = levelCount() - 1; level >= next; --level) {
        if (!isRepeat(level) && (markAt(level) || !m_scores.tablesOf(hashesAt(level)).isEmpty()))
            return std::min(levelCount(), level + (isCleared(level) ? 2 : 1));
    }
    return next + 1;
}

/// It follows the level that was passed last, wherever that is now. If it is gone, another has taken its place.
int Career::levelAfter(const Playthrough& playthrough) const
{
    const Strings& files = m_pack.game.levels;
    if (files.value(playthrough.levelsPassed - 1) == playthrough.lastFile)
        return playthrough.levelsPassed;
    if (files.contains(playthrough.lastFile))
        return int(files.indexOf(playthrough.lastFile)) + 1;
    for (int level = 0; level < levelCount(); ++level) {
        if (hashText(hashesAt(level).current) == playthrough.lastHash)
            return level + 1;
    }
    return std::max(0, playthrough.levelsPassed - 1);
}

/// Scores of version 1 have no playthrough. They name the built-in level that was next, and say which were cleared.
int Career::levelWithoutPlaythrough() const
{
    for (int level = 0; level < levelCount(); ++level) {
        if (m_scores.nextLevel().starts_with(':') &&
            baseNameOf(m_scores.nextLevel()) == baseNameOf(m_pack.game.levels[level]))
            return level;
    }
    int level = 0;
    while (m_scores.hasScores() && level < levelCount() && isCleared(level))
        ++level;
    return level;
}

Playthrough Career::playthrough() const
{
    const std::optional<Playthrough> saved = m_scores.savedGame(m_id).playthrough;
    Playthrough playthrough = saved.value_or(Playthrough());
    playthrough.levelsPassed = saved ? levelAfter(*saved) : levelWithoutPlaythrough();
    if (!m_pack.game.carriesScore)
        playthrough.score = 0;
    if (!m_pack.game.carriesLives)
        playthrough.lives.reset();
    return playthrough.levelsPassed > 0 && playthrough.levelsPassed < levelCount() ? playthrough : Playthrough();
}

Strings Career::spellCardsOf(const std::string& path, const LevelCard& card) const
{
    const List<LevelMark> marks = m_scores.savedGame(m_id).levels;
    const LevelMark mark = marks.value(findMark(marks, path, hashText(card.hashes.current)));
    Strings names = card.spellCards;
    if (std::ranges::none_of(m_scores.tablesOf(card.hashes), &ScoreTable::cleared))
        names.removeIf([&](const std::string& name) { return !mark.spellCards.contains(name); });
    return names;
}

std::optional<int> Career::livesFor(const Level& level, const Playthrough& playthrough)
{
    return hasNumberOfLives(level) ? playthrough.lives : std::nullopt;
}

void Career::noteStart(const PlayableLevel& playable)
{
    m_scores.changeSavedGame(m_id, [file = playable.path, hash = hashText(playable.hashes.current)](SavedGame& saved) {
        markIn(saved, file, hash);
    });
}

Playthrough Career::passed(Playthrough playthrough, const GameRun& run) const
{
    const World& world = run.world();
    ++playthrough.levelsPassed;
    playthrough.lastFile = run.playable.path;
    playthrough.lastHash = hashText(run.playable.hashes.current);
    playthrough.ticks = std::min(playthrough.ticks + world.tick(), limits::ticks);
    playthrough.difficulty = std::min(playthrough.difficulty, world.options().difficulty);
    if (m_pack.game.carriesScore)
        playthrough.score += run.score().points;
    if (m_pack.game.carriesLives && hasNumberOfLives(world.level()) && world.outcome() == Outcome::Won)
        playthrough.lives = livesLeft(*world.player(), world.level().rules);
    return playthrough;
}

void Career::noteEnd(GameRun& run)
{
    if (run.attempt.spellCard)
        return;
    const bool hasPassed = isPassed(run.world());
    if (hasPassed && run.attempt.playthrough)
        run.playthroughAfter = passed(*run.attempt.playthrough, run);
    m_scores.changeSavedGame(m_id, [hasPassed, file = run.playable.path, hash = hashText(run.playable.hashes.current),
                                    cards = run.spellCards, playthrough = run.playthroughAfter](SavedGame& saved) {
        LevelMark& mark = markIn(saved, file, hash);
        mark.cleared |= hasPassed;
        mark.spellCards = withoutRepeats(mark.spellCards + cards);
        if (playthrough)
            saved.playthrough = playthrough;
    });
    if (run.playthroughAfter && run.playthroughAfter->levelsPassed == levelCount() && levelCount() > 1 &&
        m_pack.game.carriesScore)
        run.placeOfTotal = m_scores.enterTotal(m_id, *run.playthroughAfter);
}

} // namespace gloam
