// Opens levels for the game, and makes the cards of the level select in the background.
#pragma once

#include "core/geometry/wall_index.h"
#include "core/level/level.h"
#include "core/sim/level_hash.h"

#include <QDateTime>
#include <QFuture>
#include <QHash>
#include <QThreadPool>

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
    bool hasPlayer = false;
};

class LevelLibrary {
public:
    LevelLibrary();
    ~LevelLibrary();

    /// Empty until it is ready; asking starts the work.
    std::optional<LevelCard> card(const QString& path);
    /// The same, without starting any work.
    std::optional<LevelCard> finishedCard(const QString& path) const;
    /// How many cards are ready.
    qsizetype finishedCount() const;
    /// Lets go of the cards whose files have changed.
    void refresh();
    void clear();

private:
    struct Entry {
        QDateTime modified;
        QFuture<LevelCard> card;
    };

    QHash<QString, Entry> m_entries;
    QThreadPool m_worker;
};

} // namespace gloam
