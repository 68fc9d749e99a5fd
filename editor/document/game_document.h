// The game being edited, with its undo history, its file, and the levels that it lists.
#pragma once

#include "core/files/game_file.h"
#include "editor/document/document_file.h"

namespace gloam {

/// A level of a game as it was last read, or why it could not be.
struct StoredLevel {
    std::optional<Level> level;
    std::optional<Error> failure;
    std::string stamp;     // of its file
    bool isPacked = false; // it came in a pack, and has no file
    List<Replay> wins;
};

/// On any thread.
Dictionary<StoredLevel> readLevels(const Strings& paths);

/// All the slow work of opening, done. Its paths are absolute; a packed level's leads through the pack's own.
struct LoadedGame {
    GameFile game;
    Dictionary<StoredLevel> levels;
    Origin origin;
    Warnings warnings;
};

/// A game file or a pack, on any thread. Throws an Error that names the file, but none for a level that is missing.
LoadedGame loadGame(const std::string& path);

/// Its file's name, or words for a game that has none.
QString titleOfGame(const Origin& origin);

/// Here a game's paths are absolute, so they stay good wherever it is saved.
class GameDocument : public QObject {
    Q_OBJECT

public:
    /// The level that is being edited under this path, or null.
    using FindOpenLevel = std::function<const Level*(const std::string& path)>;

    explicit GameDocument(FindOpenLevel findOpenLevel) : m_findOpenLevel(std::move(findOpenLevel)) {}

    bool isOpen() const { return m_isOpen; }
    const GameFile& game() const { return m_history[m_present]; }
    const Origin& origin() const { return m_origin; }
    /// Its file's name, or its own title while it has no file.
    QString title() const;
    bool isModified() const { return m_present != m_saved; }

    void take(LoadedGame loaded, bool isModified = false);
    void close();

    /// One undo step, unless nothing differs. Edits in a row with the same `mergeKey` share one.
    void edit(const std::function<void(GameFile&)>& change, const QString& mergeKey = {});
    bool canUndo() const { return m_present > 0; }
    bool canRedo() const { return m_present + 1 < m_history.size(); }
    void undo() { travel(-1); }
    void redo() { travel(1); }
    /// A level has been given a file of its own, to which the game and its whole history now refer.
    void follow(const std::string& from, const std::string& to);

    /// Those that are not being edited, and whose files are new to the game or have changed.
    Strings unreadAmong(const Strings& paths) const;
    /// Takes what readLevels() gave for those.
    void keep(const Dictionary<StoredLevel>& levels);

    // These throw an Error that names the file.
    /// As it is being edited, or else as it is stored.
    Level levelAt(const std::string& path) const;
    /// It reads the file if keep() has not had its present version.
    Level storedLevelAt(const std::string& path) const;
    /// As it is being edited, or else as it was last read, if ever. It reads nothing.
    std::optional<Level> knownLevelAt(const std::string& path) const;

    /// Those that came in a pack and have no file yet, as they came.
    Dictionary<Level> packedLevels() const;
    /// Whether it lies in a pack or in the program, where no saved game can refer to it.
    bool needsFile(const std::string& path) const;
    /// The game with its levels, by the paths that its file has. Throws an Error that names a level's file.
    Pack pack() const;

    /// Writes the game's own file. Throws an Error, and then the game is still modified and any old file is whole.
    void saveAs(const std::string& path);

Q_SIGNALS:
    void changed();
    /// Before changed(), when it is another game, or none.
    void replaced();

private:
    void reset(LoadedGame loaded);
    void travel(int steps);
    bool isUnread(const std::string& path) const;
    void store(const std::string& path, StoredLevel level) const;

    FindOpenLevel m_findOpenLevel;
    bool m_isOpen = false;
    List<GameFile> m_history{GameFile()};
    std::ptrdiff_t m_present = 0;
    std::ptrdiff_t m_saved = 0; // -1 if no version in the history is
    QString m_mergeKey;
    Origin m_origin;
    mutable Dictionary<StoredLevel> m_levels;
};

} // namespace gloam
