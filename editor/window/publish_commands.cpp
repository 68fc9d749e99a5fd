#include "editor/window/publish_commands.h"

#include "core/authoring/publish/publish.h"
#include "core/base/files.h"
#include "editor/panels/game/export_dialogs.h"
#include "editor/ui/attempt.h"
#include "editor/ui/controls.h"
#include "editor/ui/progress_dialog.h"
#include "editor/window/commands/commands.h"
#include "editor/window/file_commands.h"
#include "editor/window/game_files.h"
#include "editor/window/level_tabs.h"

#include <QDir>

namespace gloam {

PublishCommands::PublishCommands(QWidget& window, LevelTabs& tabs, FileCommands& files, GameFiles& games,
                                 Commands& commands)
    : m_window(window), m_tabs(tabs), m_files(files), m_games(games)
{
    const auto add = [&](const ActionSpec& spec, const std::function<void()>& run) {
        commands.add(spec, [this, run] {
            m_games.finishEditing();
            attempt(run, showInDialog(m_window, tr("Nothing was exported.")));
        });
    };
    add({"export.page", tr("&Web page…"),
         tr("Write the game, or this level alone, as one page that plays in a browser")},
        [this] { exportGameAs(GameFormat::Page, {tr("Export a web page"), tr("Web page (*.html)"), "html"}); });
    add({"export.pack", tr("&Pack…"),
         tr("Write the game, or this level alone, as one file that Gloam plays and edits")},
        [this] { exportGameAs(GameFormat::Pack, {tr("Export a pack"), tr("Gloam pack (*.gloam)"), "gloam"}); });
    add({"export.gif", tr("Animated &GIF…"), tr("Write a range of the timeline as a looping picture")},
        [this] { exportGif(); });
    connect(&games.game(), &GameDocument::replaced, this, [this] { m_hadHints.reset(); });
}

void PublishCommands::exportGameAs(GameFormat format, const Kind& kind)
{
    const LevelTab& tab = m_tabs.current();
    const GameDocument& game = m_games.game();
    if (!m_games.catchUpOn(game.game().files()))
        return;
    const QString source = game.isOpen() ? m_games.suggestedPath() : m_files.suggestedPath();
    Pack pack = game.isOpen() ? game.pack() : packOfLevel(tab.document.level(), fromQt(source));

    const auto obstacles = computeLong(m_window, tr("Checking the levels…"), OnCancel::Abandon,
                                       [pack](Progress& progress) { return whyUnplayable(pack, progress); });
    const GameExport usual{m_hadHints.value_or(!pack.wins.isEmpty())};
    const auto choice = obstacles ? askAboutGameExport(m_window, kind.title, pack, *obstacles, usual) : std::nullopt;
    const std::string path = choice ? askWhereToExport(source, kind) : std::string();
    if (!choice || path.empty())
        return;

    m_hadHints = choice->hasHints;
    Warnings misses;
    pack.wins = {};
    if (choice->hasHints) {
        const auto solveAll = [pack](Progress& progress) {
            std::pair<Pack, Warnings> solved(pack, {});
            solved.second = addWins(solved.first, progress);
            return solved;
        };
        const auto solved = computeLong(m_window, tr("Solving the levels for hints…"), OnCancel::Abandon, solveAll);
        if (!solved)
            return;
        std::tie(pack, misses) = *solved;
    }
    const QString name = QFileInfo(toQt(path)).fileName();
    computeLong(m_window, tr("Exporting “%1”…").arg(name), OnCancel::Wait, [&](Progress&) {
        exportGame(pack, format, path);
        return true;
    });
    announce(path);
    if (!misses.isEmpty())
        m_tabs.current().notices.post({"warnings", tr("“%1” was exported. Note:").arg(name), misses});
}

void PublishCommands::exportGif()
{
    Preview& preview = m_tabs.current().preview;
    preview.playhead().setPlaying(false);
    const PreviewSource shown = preview.source();
    const std::optional<GifOptions> options = askAboutGif(m_window, shown.level, preview.playhead());
    const std::string path =
        options ? askWhereToExport(m_files.suggestedPath(), {tr("Export a GIF"), tr("Animated GIF (*.gif)"), "gif"})
                : std::string();
    if (!options || path.empty())
        return;
    const auto film = [shown, chosen = *options](Progress& progress) {
        Playback playback(shown.level, shown.walls, shown.replay);
        return gifOf(playback, chosen, progress);
    };
    const QString text = tr("Exporting “%1”…").arg(QFileInfo(toQt(path)).fileName());
    if (const std::optional<std::string> bytes = computeLong(m_window, text, OnCancel::Abandon, film)) {
        saveFile(path, *bytes);
        announce(path);
    }
}

std::string PublishCommands::askWhereToExport(const QString& source, const Kind& kind)
{
    const QFileInfo own(source);
    std::string path = askWhereToSave(
        m_window, kind.title, own.dir().filePath(own.completeBaseName() + '.' + kind.suffix), kind.filter, kind.suffix);
    m_games.protectFilesInUse(path);
    return path;
}

void PublishCommands::announce(const std::string& path)
{
    const QFileInfo file(toQt(path));
    emit done(tr("Exported “%1”, which takes %2.")
                  .arg(file.fileName(), QLocale().formattedDataSize(file.size(), 1, QLocale::DataSizeSIFormat)));
}

} // namespace gloam
