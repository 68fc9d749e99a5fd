// Opens levels for the game, and makes the cards of the level select in the background.
#pragma once

#include "app/game/host/host.h"
#include "app/game/loop/wording.h"
#include "core/base/background_job.h"
#include "core/files/game_file.h"
#include "core/geometry/wall_index.h"
#include "core/sim/replays/level_hash.h"

namespace gloam {

struct PlayableLevel {
    std::string path; // as the game lists it, or else of its own file
    Level level;
    WallIndex walls;
    LevelHashes hashes;
    bool isTranslated = false; // see GameFile

    /// Throws an Error that names the file.
    static PlayableLevel of(const Level& level, const std::string& path);
    std::string title() const;
};

struct LevelCard {
    std::string title;
    std::string description;
    std::string goal;
    LevelHashes hashes;
    Ranking ranking = Ranking::Score;
    Strings spellCards;
    Image picture;       // in the shape that the level's own page has for it
    Image thumbnail;     // in that of the level select
    std::string problem; // why the level cannot be played
};

/// Answers arrive between frames, one at a time. Until then a question has an empty answer, and asking it
/// starts the work.
class LevelLibrary {
public:
    /// `shelf` has the levels that `pack` lacks, and may be null. Both must outlive it.
    LevelLibrary(const Pack& pack, const host::Shelf* shelf, std::function<void(const LevelCard&)> cardArrived)
        : m_pack(pack), m_shelf(shelf), m_cardArrived(std::move(cardArrived))
    {
    }

    /// At once, on any thread. Throws an Error that names the file.
    PlayableLevel open(const std::string& path) const;
    /// That of a level of the game is known at once. Any other goes by its file's name until it has a card.
    std::string titleOf(const std::string& path);
    std::optional<LevelCard> card(const std::string& path);
    /// Whether a file of the shelf is a level with no player, or a whole game. It is only parsed, which is far less
    /// work than a card.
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

    std::int64_t modifiedTime(const std::string& path) const;
    void ask(Strings& questions, const std::string& path);
    void startNext();
    void take(const std::string& path, const Entry& answer);

    const Pack& m_pack;
    const host::Shelf* m_shelf;
    std::function<void(const LevelCard&)> m_cardArrived;
    Dictionary<Entry> m_entries;
    Strings m_wantedCards; // these go first
    Strings m_wantedPlayers;
    int m_revision = 0;
    BackgroundJob m_job;
};

} // namespace gloam
