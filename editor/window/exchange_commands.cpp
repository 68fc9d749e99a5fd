#include "editor/window/exchange_commands.h"

#include "core/authoring/exchange/export.h"
#include "core/authoring/exchange/open_level.h"
#include "core/authoring/qt/conversions.h"
#include "core/base/files.h"
#include "core/files/pattern_file.h"
#include "core/level/indexing.h"
#include "core/render/renderer.h"
#include "core/sim/replays/history.h"
#include "editor/canvas/canvas.h"
#include "editor/document/document.h"
#include "editor/panels/assets/assets_panel.h"
#include "editor/panels/import/review_import.h"
#include "editor/preview/preview.h"
#include "editor/tools/toolbox.h"
#include "editor/tools/workbench/asset_files.h"
#include "editor/ui/attempt.h"
#include "editor/ui/controls.h"
#include "editor/ui/progress_dialog.h"
#include "editor/window/commands/commands.h"
#include "editor/window/file_commands.h"
#include "editor/window/level_tabs.h"
#include "editor/window/recent_files.h"

#include <QDropEvent>
#include <QFileDialog>
#include <QMimeData>

namespace gloam {
namespace {

QStringList droppedFilesOf(const QMimeData& data)
{
    QStringList paths;
    for (const QUrl& url : data.urls()) {
        if (url.isLocalFile())
            paths.append(url.toLocalFile());
    }
    return paths;
}

bool holdsPattern(const QString& path)
{
    try {
        Warnings unused;
        openPattern(fromQt(path), unused);
        return true;
    } catch (const Error&) {
        return false; // opening it as a level then says what is wrong with it
    }
}

/// Where a script fails before `tick`, it stops as the canvas does, with a note.
World worldAt(const PreviewSource& source, int tick, Progress& progress, Warnings& notes)
{
    History history(Playback(source.level, source.walls, source.replay));
    try {
        history.seek(tick, Budget(progress));
    } catch (const Error& error) {
        notes.append(error.message());
    }
    return history.world();
}

} // namespace

ExchangeCommands::ExchangeCommands(QWidget& window, LevelTabs& tabs, FileCommands& files, Commands& commands)
    : m_window(window), m_tabs(tabs), m_files(files)
{
    m_imports = {
        commands.addGeneral(
            {"import.map", tr("Tiled or Universal VTT &map…"), tr("Open another tool’s map as a new level")},
            [this] { importMap(); }),
        commands.add({"import.refresh", tr("&Refresh from Tiled map…"),
                      tr("Take the art and walls of a changed map, and keep what was added here")},
                     [this] { chooseAndRefresh(); }),
        commands.add({"import.pattern", tr("BulletML or &pattern…"), tr("Add patterns to this level, with emitters")},
                     [this] { importPatterns(); })};

    const auto addExport = [&](const std::string& name, const ExportFormat& format, Shading shading) {
        const std::string command = "export." + name;
        m_exports.append(
            commands.add({command.c_str(), toQt(format.label + "…"), tr("Write a copy of the level in this format")},
                         [=, this] { exportAs(format, shading); }));
    };
    for (const ExportFormat& format : exportFormats())
        addExport(format.extensions.first(), format, Shading::Lit);
    addExport("light-map", {fromQt(tr("Light map as PNG")), {"png"}}, Shading::LightMap);

    window.setAcceptDrops(true);
    window.installEventFilter(this);
    connect(&tabs, &LevelTabs::added, this,
            [this](LevelTab& tab) { tab.workspace.canvas().viewport()->installEventFilter(this); });
}

Workspace& ExchangeCommands::workspace() const
{
    return m_tabs.current().workspace;
}

bool ExchangeCommands::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() != QEvent::DragEnter && event->type() != QEvent::DragMove && event->type() != QEvent::Drop)
        return false;
    auto* drop = static_cast<QDropEvent*>(event);
    const QStringList paths = droppedFilesOf(*drop->mimeData());
    if (paths.isEmpty())
        return false;
    drop->setDropAction(Qt::CopyAction);
    drop->accept();
    if (event->type() == QEvent::Drop) {
        const Canvas& canvas = workspace().canvas();
        const Vec2 place = watched == &m_window ? canvas.visibleBox().centre() : canvas.toLevel(drop->position());
        // Later, so that no dialog holds up the program that the files came from.
        QMetaObject::invokeMethod(this, [=, this] { takeDropped(paths, place); }, Qt::QueuedConnection);
    }
    return true;
}

void ExchangeCommands::takeDropped(const QStringList& paths, Vec2 place)
{
    QStringList assets;
    for (const QString& path : paths) {
        const OnError refuse = showInDialog(m_window, tr("The file could not be added."), fromQt(path));
        if (workspace().isVisible() && isAssetFile(path))
            assets.append(path);
        else if (workspace().isVisible() && holdsPattern(path))
            attempt([&] { addPattern(path, std::exchange(place, place + Vec2{48, 0})); }, refuse);
        else if (!openOrRefresh(path))
            return;
    }
    if (!assets.isEmpty())
        workspace().findChild<AssetsPanel*>()->placeFiles(assets, place);
}

void ExchangeCommands::addPattern(const QString& path, Vec2 place)
{
    Warnings warnings;
    const PatternFile file = openPattern(fromQt(path), warnings);
    workspace().toolbox().place(file.fragment(), place);
    if (!warnings.isEmpty())
        m_tabs.current().notices.post(
            {"warnings", tr("“%1” was added. Note:").arg(QFileInfo(path).fileName()), warnings});
}

void ExchangeCommands::importPatterns()
{
    const QStringList paths = QFileDialog::getOpenFileNames(&m_window, tr("Import patterns"), recentFolder(),
                                                            tr("BulletML and patterns (*.xml *.json);;All files (*)"));
    Vec2 place = workspace().canvas().visibleBox().centre();
    for (const QString& path : paths) {
        attempt([&] { addPattern(path, place); }, showInDialog(m_window, tr("The file could not be added.")));
        place = place + Vec2{48, 0};
    }
}

void ExchangeCommands::importMap()
{
    const QString path =
        QFileDialog::getOpenFileName(&m_window, tr("Import map"), recentFolder(),
                                     tr("Maps (*.tmx *.tmj *.json *.dd2vtt *.df2vtt *.uvtt);;All files (*)"));
    if (!path.isEmpty())
        openOrRefresh(path);
}

bool ExchangeCommands::openOrRefresh(const QString& path)
{
    const bool isItsMap = importedMapOf(workspace().document().level()) == QFileInfo(path).fileName();
    return isItsMap && workspace().isVisible() ? refresh(path) : m_files.open(path);
}

void ExchangeCommands::chooseAndRefresh()
{
    const QString suggestion =
        QFileInfo(m_files.suggestedPath()).dir().filePath(importedMapOf(workspace().document().level()));
    const QString path = QFileDialog::getOpenFileName(&m_window, tr("Refresh from map"), suggestion,
                                                      tr("Tiled maps (*.tmx *.tmj *.json);;All files (*)"));
    if (!path.isEmpty())
        refresh(path);
}

bool ExchangeCommands::refresh(const QString& path)
{
    LevelTab& tab = m_tabs.current();
    tab.workspace.finishEditing();
    std::optional<Warnings> warnings;
    attempt([&] { warnings = refreshFromMap(m_window, tab.workspace.document(), fromQt(path)); },
            showInDialog(m_window, tr("The level was not refreshed."), fromQt(path)));
    if (!warnings)
        return false;
    const QString name = QFileInfo(path).fileName();
    emit done(tr("Refreshed from “%1”.").arg(name));
    tab.notices.dismiss("warnings");
    if (!warnings->isEmpty())
        tab.notices.post({"warnings", tr("The level was refreshed from “%1”. Note:").arg(name), *warnings});
    return true;
}

void ExchangeCommands::exportAs(const ExportFormat& format, Shading shading)
{
    workspace().finishEditing();
    const QFileInfo own(m_files.suggestedPath());
    const QString suffix = toQt(format.extensions.first());
    const QString filter = toQt(format.label + " (*." + joined(format.extensions, " *.") + ')');
    const std::string path = askWhereToSave(m_window, tr("Export"),
                                            own.dir().filePath(own.completeBaseName() + '.' + suffix), filter, suffix);
    if (path.empty())
        return;

    const QString name = QFileInfo(toQt(path)).fileName();
    Warnings leftOut;
    const PreviewSource shown = workspace().preview().source();
    const int tick = workspace().preview().tick();
    const auto write = [&, level = workspace().document().level()](Progress& progress) {
        return exportLevel(level, path, [&](const Level& part, Lighting lighting) {
            // An unlit picture is the scenery under another tool's map, which has no time.
            Image drawn = lighting == Lighting::Lit ? drawArena(worldAt(shown, tick, progress, leftOut), 1, shading)
                                                    : drawArena(World(part, indexWalls(part)), 1, Shading::Unlit);
            if (progress.isCancelled())
                throw Error(fromQt(tr("it was cancelled")));
            return drawn;
        });
    };
    const auto protectAndWrite = [&] {
        m_tabs.current().file.protectSource(path);
        leftOut += *computeLong(m_window, tr("Exporting “%1”…").arg(name), OnCancel::Wait, write);
    };
    if (!attempt(protectAndWrite, showInDialog(m_window, tr("The level was not exported."), path)))
        return;
    emit done(tr("Exported “%1”.").arg(name));
    if (!leftOut.isEmpty())
        m_tabs.current().notices.post({"warnings", tr("“%1” was exported. Note:").arg(name), leftOut});
}

} // namespace gloam
