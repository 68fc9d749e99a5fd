#include "app/game/career.h"

#include "core/base/limits.h"
#include "core/base/number_text.h"
#include "core/files/migration.h"
#include "core/files/replay_file.h"
#include "core/sim/hasher.h"
#include "core/sim/player_rules.h"

namespace gloam {
namespace {

/// The scores file is shared by all games, so it keeps only so much of a designer's text.
std::string keptPartOf(const std::string& text)
{
    constexpr int longest = 200;
    return std::string(shortened(text, longest));
}

std::uint64_t bylineHashOf(const GameFile& game)
{
    return Hasher().add(std::string_view(game.title), std::string_view(game.author)).result();
}

/// The index in `marks`, or -1.
std::ptrdiff_t findMark(const List<LevelMark>& marks, const std::string& file, const std::string& hash)
{
    const LevelMark* found = std::ranges::find(marks, file, &LevelMark::file);
    if (found == marks.end())
        found = std::ranges::find(marks, hash, &LevelMark::hash);
    return found == marks.end() ? -1 : found - marks.begin();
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

Career::Career(const Pack& pack, ScoreBook& scores, bool isBuiltIn)
    : m_pack(pack), m_scores(scores), m_isBuiltIn(isBuiltIn)
{
    m_id = isBuiltIn ? Hasher().add(std::string_view("built in")).result() : findId();
}

/// Of the saved games with this title and author, and some of these levels, it is the one whose levels fit best.
std::uint64_t Career::findId() const
{
    const std::uint64_t byline = bylineHashOf(m_pack.game);
    std::optional<std::uint64_t> id;
    std::ptrdiff_t bestFit = 0;
    for (const SavedGame& saved : m_scores.savedGames()) {
        if (saved.byline != hashText(byline))
            continue;
        const auto shared = std::ranges::count_if(saved.levels, std::bind_front(&Career::hasLevel, this));
        const auto fit = shared - (saved.levels.size() - shared);
        if (shared > 0 && (!id || fit > bestFit)) {
            bestFit = fit;
            id = parseWhole(saved.game, 16);
        }
    }
    return id ? *id : Hasher().add(byline, hashesAt(0).current).result();
}

/// A level that has changed is known by its file and its name. Those say too little in a game with no title.
bool Career::hasLevel(const LevelMark& mark) const
{
    const Level* const filed = m_pack.levels.find(mark.file);
    return (filed && keptPartOf(filed->name) == mark.name && !m_pack.game.title.empty()) ||
           firstLevelWith(mark.hash).has_value();
}

std::optional<int> Career::firstLevelWith(const std::string& hash) const
{
    for (int level = 0; level < levelCount(); ++level) {
        if (hashText(hashesAt(level).current) == hash)
            return level;
    }
    return {};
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

List<ScoreTable> Career::tablesShowingProgress(int level) const
{
    return m_isBuiltIn ? m_scores.tablesOf(hashesAt(level)) : List<ScoreTable>();
}

bool Career::isCleared(int level) const
{
    return markAt(level).value_or(LevelMark()).cleared ||
           std::ranges::any_of(tablesShowingProgress(level), &ScoreTable::cleared);
}

bool Career::isRepeat(int level) const
{
    return firstLevelWith(hashText(hashesAt(level).current)) != level;
}

int Career::openCount() const
{
    const std::optional<Playthrough> saved = m_scores.savedGame(m_id).playthrough;
    const int next = std::max(saved ? levelAfter(*saved) : 0, levelWithoutPlaythrough());
    for (int level = levelCount() - 1; level >= next; --level) {
        if ((markAt(level) || !tablesShowingProgress(level).isEmpty()) && !isRepeat(level))
            return std::min(levelCount(), level + (isCleared(level) ? 2 : 1));
    }
    return std::min(levelCount(), next + 1);
}

/// It follows the level that was passed last, wherever that is now. If it is gone, another has taken its place.
int Career::levelAfter(const Playthrough& playthrough) const
{
    const Strings& files = m_pack.game.levels;
    if (files.value(playthrough.levelsPassed - 1) == playthrough.lastFile)
        return playthrough.levelsPassed;
    if (files.contains(playthrough.lastFile))
        return int(files.indexOf(playthrough.lastFile)) + 1;
    const std::optional<int> renamed = firstLevelWith(playthrough.lastHash);
    return renamed ? *renamed + 1 : std::max(0, playthrough.levelsPassed - 1);
}

/// Scores of version 1 have no playthrough. They name the built-in level that was next, and say which were cleared.
int Career::levelWithoutPlaythrough() const
{
    if (!m_isBuiltIn)
        return 0;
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
        names.removeIf([&](const std::string& name) { return !mark.spellCards.contains(keptPartOf(name)); });
    return names;
}

std::optional<int> Career::livesFor(const Level& level, const Playthrough& playthrough)
{
    return hasNumberOfLives(level) ? playthrough.lives : std::nullopt;
}

void Career::note(const PlayableLevel& playable, bool isCleared, Strings spellCards)
{
    std::ranges::transform(spellCards, spellCards.begin(), keptPartOf);
    m_scores.changeSavedGame(m_id, [=, byline = m_isBuiltIn ? std::string() : hashText(bylineHashOf(m_pack.game)),
                                    file = playable.path, name = keptPartOf(playable.level.name),
                                    hash = hashText(playable.hashes.current)](SavedGame& saved) {
        saved.byline = byline;
        const std::ptrdiff_t index = findMark(saved.levels, file, hash);
        LevelMark& mark = index < 0 ? saved.levels.append({}) : saved.levels[index];
        mark.file = file;
        mark.name = name;
        mark.hash = hash;
        mark.cleared |= isCleared;
        mark.spellCards = withoutRepeats(mark.spellCards + spellCards);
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
    note(run.playable, hasPassed, run.spellCards);
    if (!hasPassed || !run.attempt.playthrough)
        return;
    const Playthrough after = passed(*run.attempt.playthrough, run);
    run.playthroughAfter = after;
    m_scores.changeSavedGame(m_id, [after](SavedGame& saved) { saved.playthrough = after; });
    if (after.levelsPassed == levelCount() && levelCount() > 1 && m_pack.game.carriesScore)
        run.placeOfTotal = m_scores.enterTotal(m_id, after);
}

} // namespace gloam
