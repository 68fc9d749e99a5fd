#include "editor/panels/rating/game_ratings.h"

#include "core/authoring/qt/conversions.h"
#include "core/level/indexing.h"
#include "editor/document/game_document.h"
#include "editor/ui/attempt.h"

namespace gloam {

GameRatings::GameRatings(const GameDocument& game) : m_game(game)
{
    connect(&game, &GameDocument::changed, this, &GameRatings::interrupt);
    connect(&game, &GameDocument::replaced, this, [this] { m_shown.clear(); });
}

void GameRatings::setActive(bool isActive)
{
    m_isActive = isActive;
    interrupt();
}

void GameRatings::interrupt()
{
    m_job.abandon();
    m_levels.clear();
    m_raters.clear();
    // The cause of a failure may be mended with no change to the hash.
    std::erase_if(m_known, [](const auto& known) { return !known.second.failure.isEmpty(); });
    m_isActive ? m_pause.start() : m_pause.stop();
    emit changed();
}

GameRatings::Figure GameRatings::figureOf(const std::string& path, Difficulty difficulty) const
{
    const auto found = m_shown.find({path, difficulty});
    return found == m_shown.end() ? Figure() : found->second;
}

void GameRatings::listLevels()
{
    List<Listed> readable;
    for (const std::string& path : withoutRepeats(m_game.game().levels)) {
        attempt([&] { readable.append({path, m_game.levelAt(path)}); },
                [&](const Error& error) {
                    for (const Difficulty difficulty : difficulties)
                        m_shown[{path, difficulty}] = {.failure = toQt(error.message()), .isCurrent = true};
                });
    }
    const auto hashAll = [readable](Progress&) {
        List<Listed> hashed = readable;
        for (Listed& listed : hashed)
            listed.hash = hashOf(listed.level);
        return hashed;
    };
    const auto take = [this](const List<Listed>& hashed) {
        m_levels = hashed;
        work();
    };
    m_job.start(hashAll, take, [take](const Error&) { take({}); });
}

/// The level with the fewest runs is played next, so that the whole curve sharpens together.
void GameRatings::work()
{
    const Listed* next = nullptr;
    Key key;
    int fewest = Rater::usualRuns;
    for (const Difficulty difficulty : difficulties) {
        for (const Listed& listed : std::as_const(m_levels)) {
            const Figure& known = m_known[{listed.hash, difficulty}];
            Figure& shown = m_shown[{listed.path, difficulty}];
            shown.isCurrent = false;
            if (known.isCurrent)
                shown = known;
            if (known.failure.isEmpty() && known.runs < fewest) {
                fewest = known.runs;
                next = &listed;
                key = {listed.hash, difficulty};
            }
        }
    }
    if (next) {
        constexpr int firstRuns = 6;
        const int runs = std::clamp(4 * fewest, firstRuns, Rater::usualRuns);
        const auto found = m_raters.find(key);
        const std::optional<Rater> begun = found == m_raters.end() ? std::nullopt : std::optional(found->second);
        const auto play = [level = next->level, begun, runs, key](Progress& progress) {
            Rater rater = begun ? *begun : Rater(level, indexWalls(level), {.difficulty = key.second}, progress);
            const Rating rating = rater.rate(runs, progress);
            return std::pair(Figure{rating.whole.rating, runs, rating.stuckCount(), {}, true}, rater);
        };
        const auto take = [this, key](const std::pair<Figure, Rater>& played) {
            m_known[key] = played.first;
            m_raters.erase(key);
            if (played.first.runs < Rater::usualRuns)
                m_raters.emplace(key, played.second);
            work();
        };
        m_job.start(play, take, [this, key](const Error& error) {
            m_known[key] = {.failure = toQt(error.message()), .isCurrent = true};
            work();
        });
    }
    emit changed();
}

} // namespace gloam
