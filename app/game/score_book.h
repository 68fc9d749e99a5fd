// The best scores and the kept replays of each level and difficulty, how far the player has come, and
// which levels they have opened.
#pragma once

#include "app/game/saved_game.h"
#include "app/game/settings/stored_file.h"
#include "core/sim/replays/replay.h"

namespace gloam {

struct Score {
    double points = 0; // whole, but too large for an int
    int ticks = 0;
    bool won = false;
    std::string date; // ISO 8601
    Properties properties;

    /// As it stands in `world`, which must have a player. It has no date.
    static Score of(const World& world);
    /// A win outranks any other run. By time, the faster of two wins does. After that, more points do.
    bool outranks(const Score& other, Ranking ranking) const;
    /// What it is ranked by: its points, or its time. A run that was not won has no time, and gives an empty text.
    std::string text(Ranking ranking) const;

    static const Schema& schema();
    friend bool operator==(const Score&, const Score&) = default;
};

/// A level is known by its hash, so its scores follow it when it is moved and start afresh when it plays differently.
struct ScoreTable {
    static constexpr int places = 5;

    std::string level;
    Difficulty difficulty = Difficulty::Normal;
    bool cleared = false;
    List<Score> scores;              // the best first
    std::optional<Score> bestReplay; // of the run that is kept as KeptRun::Best, which may not be the first
    Properties properties;
    Ranking ranking = Ranking::Score; // not stored: the level says, and may change its mind without changing its hash

    void rankBy(Ranking chosen);
    std::optional<Score> best() const { return scores.isEmpty() ? std::nullopt : std::optional(scores.first()); }
    static const Schema& schema();
};

struct OwnLevel {
    std::string path;
    Properties properties;

    static const Schema& schema();
};

struct ScoreFile {
    std::string nextLevel;
    List<OwnLevel> ownLevels; // the latest first
    List<ScoreTable> tables;
    List<SavedGame> games;
    Properties properties;

    static const Schema& schema();
};

enum class KeptRun { Last, Best };

/// What became of a run that was entered.
struct Placing {
    std::optional<int> place; // from 0
    std::string problem;      // what could not be saved
};

class ScoreBook {
public:
    /// If the scores file cannot be read, the tables start empty. `warn` is told if it is found damaged later on.
    explicit ScoreBook(const std::string& folder, const Stored<ScoreFile>::Warn& warn = [](const std::string&) {});

    /// What went wrong on reading, to tell the user; empty if nothing did.
    std::string loadProblem() const;

    ScoreTable table(std::uint64_t level, Difficulty difficulty, Ranking ranking = Ranking::Score) const;
    /// The file need not exist.
    std::string replayPath(std::uint64_t level, Difficulty difficulty, KeptRun which) const;
    /// Moves the level's scores and replays of version 1 to its current hash. That can be done only once it is opened.
    /// Replays that cannot be copied are tried again at the next call.
    void migrate(const LevelHashes& level);
    /// Keeps the run's score and replay. It must have a player.
    Placing enter(const Recorder& run);
    /// Tries again to write the runs that could not be saved. Returns what to tell the user if any still cannot.
    std::string saveUnsavedRuns();

    bool hasScores() const { return !m_stored.value().tables.isEmpty(); }
    /// Those of each difficulty that it has been played on, under either hash.
    List<ScoreTable> tablesOf(const LevelHashes& level) const;

    // A game is known by a hash too, under which it has tables of total scores. These changes wait for the next save.
    const List<SavedGame>& savedGames() const { return m_stored.value().games; }
    SavedGame savedGame(std::uint64_t game) const;
    /// `edit` must own what it captures.
    void changeSavedGame(std::uint64_t game, const std::function<void(SavedGame&)>& edit);
    /// Returns its place.
    std::optional<int> enterTotal(std::uint64_t game, const Playthrough& finished);
    /// Only logs a failure.
    void saveQuietly(const std::function<void(ScoreFile&)>& beforeWriting = [](ScoreFile&) {});

    /// The one that version 1 would have started next, if it wrote these scores.
    const std::string& nextLevel() const { return m_stored.value().nextLevel; }
    /// Those that have been opened, are not shipped and still exist.
    Strings ownLevels() const;
    void addOwnLevel(const std::string& path);

private:
    struct KeptReplay {
        Replay replay;
        Score score;
        KeptRun which = KeptRun::Last;
        Ranking ranking = Ranking::Score;
    };

    void writeReplay(ScoreFile& file, const KeptReplay& run) const;
    void moveReplays(ScoreFile& file, const LevelHashes& level, Difficulty difficulty) const;

    std::string m_folder;
    Stored<ScoreFile> m_stored;
    Dictionary<KeptReplay> m_unsavedReplays; // by path
};

} // namespace gloam
