// Opens levels for the game, and makes the cards of the level select in the background.
#pragma once

#include "core/geometry/wall_index.h"
#include "core/level/level.h"
#include "core/sim/level_hash.h"
#include "editor/ui/background_job.h"

#include <QDateTime>
#include <QHash>

namespace gloam {

struct PlayableLevel {
    QString path;
    Level level;
    WallIndex walls;
    LevelHashes hashes;

    /// Throws an Error that names the file.
    static PlayableLevel open(const QString& path);
    QString title() const;
};

struct LevelCard {
    QString title;
    QString description;
    QString goal;
    LevelHashes hashes;
    QImage picture;   // in the shape that the level's own page has for it
    QImage thumbnail; // in that of the level select
    QString problem;  // why the level cannot be played
};

/// Answers arrive through the event loop, one at a time. Until then a question has an empty answer, and asking it
/// starts the work.
class LevelLibrary {
public:
    explicit LevelLibrary(std::function<void(const LevelCard&)> cardArrived) : m_cardArrived(std::move(cardArrived)) {}

    std::optional<LevelCard> card(const QString& path);
    /// Whether the file is a level with no player. It is only parsed, which is far less work than a card.
    std::optional<bool> lacksPlayer(const QString& path);
    /// The same, as far as it is known without starting any work.
    bool isKnownToLackPlayer(const QString& path) const { return m_entries.value(path).lacksPlayer.value_or(false); }
    /// Changes whenever an answer does.
    int revision() const { return m_revision; }

    /// Gives up the questions that are still open.
    void stop();
    /// Also lets go of the answers whose files have changed.
    void refresh();
    void clear();

private:
    struct Entry {
        QDateTime modified;
        std::optional<bool> lacksPlayer;
        std::optional<LevelCard> card;
    };

    void ask(QStringList& questions, const QString& path);
    void startNext();
    void take(const QString& path, const Entry& answer);

    std::function<void(const LevelCard&)> m_cardArrived;
    QHash<QString, Entry> m_entries;
    QStringList m_wantedCards; // these go first
    QStringList m_wantedPlayers;
    int m_revision = 0;
    BackgroundJob m_job;
};

} // namespace gloam
