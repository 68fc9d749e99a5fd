// Checks or solves a game's levels one after another, in the background, and keeps a verdict on each.
#pragma once

#include "core/base/background_job.h"
#include "core/level/level.h"

#include <QObject>

#include <optional>

namespace gloam {

class GameDocument;

struct LevelVerdict {
    enum class Mark { None, Good, Warning, Error };

    Mark mark = Mark::None;
    QString summary;     // a word or two
    QStringList details; // sentences
};

class GameVerdicts : public QObject {
    Q_OBJECT

public:
    enum class Task { Check, Solve };

    explicit GameVerdicts(const GameDocument& game);

    /// Each level is taken as it is when its turn comes, saved or not.
    void start(Task task);
    void cancel();
    bool isRunning() const { return !m_waiting.isEmpty(); }
    double fraction() const;

    /// What was found about the level at `path`, which is `level` by now; or how far the work on it is.
    LevelVerdict verdictOn(const std::string& path, const Level& level) const;

Q_SIGNALS:
    void changed();

private:
    struct Finding {
        Level level;
        LevelVerdict verdict;
    };

    void startNext();

    const GameDocument& m_game;
    Task m_task = Task::Check;
    Strings m_waiting; // the first is being worked on
    std::ptrdiff_t m_count = 0;
    Dictionary<Finding> m_findings;
    BackgroundJob m_job;
};

} // namespace gloam
