#include "app/desktop/game_window.h"

#include "app/desktop/games_screen.h"
#include "core/authoring/exchange/open_level.h"
#include "core/authoring/qt/conversions.h"
#include "core/base/files.h"
#include "core/files/presets.h"
#include "editor/ui/screen_fit.h"
#include "editor/window/recent_files.h"

#include <QApplication>
#include <QFileDialog>
#include <QStandardPaths>

namespace gloam {

std::string gameDataFolder()
{
    return fromQt(QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation)) + "/gloam";
}

GameWindow::GameWindow(SharedSettings& settings, std::shared_ptr<Devices> devices, const std::string& path,
                       const std::string& dataFolder)
    : GameWindow(dataFolder, settings, std::move(devices))
{
    load(path.empty() ? shippedGame() : path);
}

GameWindow::GameWindow(const Pack& pack, SharedSettings& settings, std::shared_ptr<Devices> devices,
                       const std::string& dataFolder)
    : GameWindow(dataFolder, settings, std::move(devices))
{
    load(pack, {});
}

GameWindow::GameWindow(std::string dataFolder, SharedSettings& settings, std::shared_ptr<Devices> devices)
    : GameView(settings, std::move(devices)), m_settings(settings), m_dataFolder(std::move(dataFolder))
{
    setAttribute(Qt::WA_AcceptTouchEvents);
    setMinimumSize(320, 320);
    resize(fittedToScreen(QSize(int(Stage::fullPage.x), int(Stage::fullPage.y)), *this));
    connect(this, &GameView::failed, this, [this](const std::string& message) { m_game->showNotice(message); });
    connect(&settings, &SharedSettings::warned, this,
            [this](const QString& message) { m_game->warn(fromQt(message)); });
    connect(&settings, &SharedSettings::changed, this, &GameWindow::followSettings);
}

void GameWindow::load(const std::string& path)
{
    const OpenedGame opened = openGame(path);
    load(opened.pack, path);
    m_path = path;
    if (opened.source == GameSource::Level)
        m_game->rememberLevel(fromQt(QFileInfo(toQt(path)).absoluteFilePath()));
}

void GameWindow::load(const Pack& pack, const std::string& path)
{
    m_game.reset(); // first, so that the next reads the scores that it saves
    m_shelf = path == shippedGame() ? std::make_unique<FileShelf>([this] { chooseLevel(); }) : nullptr;
    m_otherGames = shippedGames().contains(path) ? shippedGames() : Strings();
    m_otherGames.removeAll(path);
    m_game = std::make_unique<Game>(pack, *this, *this, m_settings, m_dataFolder);
    setWindowTitle(toQt(m_game->shown(m_game->file().title)).replace("[*]", "[*][*]"));
    GameView::refresh();
}

/// A game also asks for this while it is being made.
void GameWindow::refresh()
{
    if (m_game)
        GameView::refresh();
}

void GameWindow::showMoreGames()
{
    const auto switchTo = [this](const std::string& path) {
        if (m_game->warnOfUnsavedRuns())
            return;
        speaker().stopMusic(0.3);
        drive([&] { load(path); });
    };
    // Later, since the game that hands the choice on is still at work.
    const auto play = [=, this](const std::string& path) {
        QMetaObject::invokeMethod(this, [=] { switchTo(path); }, Qt::QueuedConnection);
    };
    m_game->setScreen(std::make_shared<GamesScreen>(*m_game, m_otherGames, play));
}

void GameWindow::open()
{
    m_wantsFullScreen = m_settings.current().fullScreen;
    setWindowState(m_wantsFullScreen ? Qt::WindowFullScreen : windowState() & ~Qt::WindowMinimized);
    show();
    raise();
    activateWindow();
    setFocus();
}

void GameWindow::followSettings()
{
    if (m_wantsFullScreen != m_settings.current().fullScreen) {
        m_wantsFullScreen = m_settings.current().fullScreen;
        setWindowState(windowState().setFlag(Qt::WindowFullScreen, m_wantsFullScreen));
    }
}

void GameWindow::askForFile(QFileDialog* dialog, const std::function<void(const std::string&)>& use)
{
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(dialog->acceptMode() == QFileDialog::AcceptOpen ? QFileDialog::ExistingFile
                                                                        : QFileDialog::AnyFile);
    dialog->resize(fittedToScreen(dialog->sizeHint(), *this));
    connect(dialog, &QFileDialog::fileSelected, this, [this, use](const QString& path) {
        try {
            use(fromQt(path));
        } catch (const Error& error) {
            m_game->warn(error.message());
        }
    });
    dialog->open();
}

void GameWindow::chooseLevel()
{
    askForFile(new QFileDialog(this, tr("Open a level"), recentFolder(),
                               tr("Levels and maps (%1)").arg(toQt(joined(openableFilePatterns(), " ")))),
               [this](const std::string& path) { m_game->showLevel(path); });
}

void GameWindow::chooseReplay()
{
    askForFile(new QFileDialog(this, tr("Open a replay"), recentFolder(), tr("Replays (*.json)")),
               [this](const std::string& path) { m_game->watchFile(path, readTextFile(path)); });
}

void GameWindow::offerReplay(const std::string& name, const std::string& bytes)
{
    auto* dialog = new QFileDialog(this, tr("Save the replay"), recentFolder(), tr("Replays (*.json)"));
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setDefaultSuffix("json");
    dialog->selectFile(toQt(name));
    askForFile(dialog, [bytes](const std::string& path) { saveFile(path, bytes); });
}

void GameWindow::keyPressEvent(QKeyEvent* event)
{
    GameView::keyPressEvent(event);
    if (!event->isAccepted() && keyOf(*event).name == fullScreenKey) {
        const bool isWanted = !isFullScreen();
        m_wantsFullScreen = !isWanted; // the window manager may have switched behind the setting's back
        m_settings.change([isWanted](Settings& settings) { settings.fullScreen = isWanted; });
    }
}

/// Only a request from the window's own frame has a user behind it. A signal or the end of the session must not wait.
void GameWindow::closeEvent(QCloseEvent* event)
{
    const bool isAttended = event->spontaneous() && !qApp->isSavingSession();
    if (isAttended && m_game->warnOfUnsavedRuns())
        event->ignore();
    else
        m_game->saveUnattended();
}

} // namespace gloam
