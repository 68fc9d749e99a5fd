// Opens levels for the game, and makes the cards of the level select in the background.
#pragma once

#include "core/base/background_job.h"
#include "core/geometry/wall_index.h"
#include "core/level/level.h"
#include "core/sim/replays/level_hash.h"

namespace gloam {

struct PlayableLevel {
    std::string path;
    Level level;
    WallIndex walls;
    LevelHashes hashes;

    /// Throws an Error that names the file.
    static PlayableLevel open(const std::string& path);
    std::string title() const;
};

struct LevelCard {
    std::string title;
    std::string description;
    std::string goal;
    LevelHashes hashes;
    Ranking ranking = Ranking::Score;
    Image picture;       // in the shape that the level's own page has for it
    Image thumbnail;     // in that of the level select
    std::string problem; // why the level cannot be played
};

/// Answers arrive between frames, one at a time. Until then a question has an empty answer, and asking it
/// starts the work.
class LevelLibrary {
public:
    explicit LevelLibrary(std::function<void(const LevelCard&)> cardArrived) : m_cardArrived(std::move(cardArrived)) {}

    std::optional<LevelCard> card(const std::string& path);
    /// Whether the file is a level with no player. It is only parsed, which is far less work than a card.
    std::optional<bool> lacksPlayer(const std::string& path);
    /// The same, as far as it is known without starting any work.
    bool isKnownToLackPlayer(const std::string& path) const
    {
        return m_entries.value(path).lacksPlayer.value_or(false);
    }
    /// Changes whenever an answer does.
    int revision() const { return m_revision; }

    /// Gives up the questions that are still open.
    void stop();
    /// Also lets go of the answers whose files have changed.
    void refresh();
    void clear();

private:
    struct Entry {
        std::int64_t modified = 0;
        std::optional<bool> lacksPlayer;
        std::optional<LevelCard> card;
    };

    void ask(Strings& questions, const std::string& path);
    void startNext();
    void take(const std::string& path, const Entry& answer);

    std::function<void(const LevelCard&)> m_cardArrived;
    Dictionary<Entry> m_entries;
    Strings m_wantedCards; // these go first
    Strings m_wantedPlayers;
    int m_revision = 0;
    BackgroundJob m_job;
};

} // namespace gloam
