// Rates each of a game's levels on each difficulty, in the background.
#pragma once

#include "core/authoring/rating/rater.h"
#include "core/base/background_job.h"
#include "editor/ui/countdown.h"

#include <map>

namespace gloam {

class GameDocument;

/// Results go by a level's hash, so they outlast a new order, a new name, and edits that leave its play alone.
class GameRatings : public QObject {
    Q_OBJECT

public:
    struct Figure {
        std::optional<Estimate> rating;
        int runs = 0;
        int stuckRuns = 0;
        QString failure; // why it cannot be rated
        bool isCurrent = false;
    };

    explicit GameRatings(const GameDocument& game);

    /// It works only while it is active, which at first it is not.
    void setActive(bool isActive);
    /// Call it when a level may be about to change. It stops at once, and goes on after a pause.
    void interrupt();
    bool isWorking() const { return m_job.isRunning() || m_pause.isActive(); }

    /// Of the level at `path`; or of what it was before an edit, until that is rated.
    Figure figureOf(const std::string& path, Difficulty difficulty) const;

Q_SIGNALS:
    void changed();

private:
    using Key = std::pair<std::uint64_t, Difficulty>;
    struct Listed {
        std::string path;
        Level level;
        std::uint64_t hash = 0;
    };

    void listLevels();
    void work();

    const GameDocument& m_game;
    List<Listed> m_levels; // those that can be read; empty from an interruption until they are hashed again
    std::map<Key, Figure> m_known;
    std::map<Key, Rater> m_raters; // of those under way
    std::map<std::pair<std::string, Difficulty>, Figure> m_shown;
    bool m_isActive = false;
    Countdown m_pause{400, [this] { listLevels(); }};
    BackgroundJob m_job;
};

} // namespace gloam
