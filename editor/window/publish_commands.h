// The exports that are for players and onlookers: a web page, a pack and a GIF.
#pragma once

#include <QObject>

#include <optional>
#include <string>

namespace gloam {

class Commands;
class FileCommands;
class GameFiles;
class LevelTabs;
enum class GameFormat;

class PublishCommands : public QObject {
    Q_OBJECT

public:
    /// Adds "export.page", "export.pack" and "export.gif".
    PublishCommands(QWidget& window, LevelTabs& tabs, FileCommands& files, GameFiles& games, Commands& commands);

Q_SIGNALS:
    /// For the status bar.
    void done(const QString& message);

private:
    struct Kind {
        QString title;
        QString filter;
        QString suffix;
    };

    // These throw an Error.
    /// Of the open game, or else of the current level alone.
    void exportGameAs(GameFormat format, const Kind& kind);
    void exportGif();
    /// Beside `source`. Empty if the user cancels.
    std::string askWhereToExport(const QString& source, const Kind& kind);

    void announce(const std::string& path);

    QWidget& m_window;
    LevelTabs& m_tabs;
    FileCommands& m_files;
    GameFiles& m_games;
    std::optional<bool> m_hadHints; // the last export, unless another game has been opened since
};

} // namespace gloam
