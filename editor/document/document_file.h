// The file that a Document came from and is saved to, and whether something else has changed it since.
#pragma once

#include "core/authoring/exchange/open_level.h"
#include "core/geometry/wall_index.h"
#include "core/level/level.h"
#include "editor/ui/countdown.h"

#include <QFileSystemWatcher>

namespace gloam {

class Document;

/// Where a level or a game came from. A recovery file keeps this too.
struct Origin {
    std::string path;   // absolute; empty for a new level
    bool isOwn = false; // saving may overwrite it, which an example or an imported map never allows
    std::string stamp;  // tells versions of the file apart; empty if there is no file
    Properties properties;

    /// The file's name, or a word for a level that has none.
    QString title() const;
    /// Whether the file is there, but is no longer the version that was opened or saved.
    bool isOutdated() const;
    /// Of the file that is at `path` now.
    static Origin at(const std::string& path, bool isOwn);
    static const Schema& schema();
    friend bool operator==(const Origin&, const Origin&) = default;
};

/// Whether it is the path of an example, or of another file that is built into the program.
bool isBuiltInPath(const std::string& path);

/// Whether two paths lead to one file, however they are spelled. An empty path leads to none.
bool isSameFile(const std::string& a, const std::string& b);

/// All the slow work of opening, done.
struct LoadedLevel {
    Level level;
    WallIndex walls;
    Origin origin;
    Warnings warnings;
    Guesses guesses = Guesses::None;
};

/// Runs on any thread. Throws an Error that names the file.
LoadedLevel loadLevel(const std::string& path);

class DocumentFile : public QObject {
    Q_OBJECT

public:
    explicit DocumentFile(Document& document);

    const Origin& origin() const { return m_origin; }
    bool isModified() const;
    /// Where "Save as" starts; never the imported file.
    QString suggestedPath() const;

    /// Throws an Error if `path` is the file that the level was imported from.
    void protectSource(const std::string& path) const;

    void take(LoadedLevel loaded);
    /// Takes a newer version of the same file, as a step that can be undone.
    void takeNewer(const LoadedLevel& loaded);
    /// Throws an Error, and then the level is still modified and any old file is whole.
    void saveAs(const std::string& path);

Q_SIGNALS:
    /// origin() or isModified() has changed.
    void stateChanged();
    /// Once for each new version that another program writes, and when it removes the file.
    void changedOnDisk(bool exists);

private:
    void setCleanOrigin(Origin origin);
    void watch();
    void lookAtDisk();

    Document& m_document;
    Origin m_origin;
    std::string m_importedPath; // stays protected after the level has a file of its own
    std::string m_noticedStamp;
    QFileSystemWatcher m_watcher;
    Countdown m_quiet{150, [this] { lookAtDisk(); }}; // another program may write in several steps
};

} // namespace gloam
