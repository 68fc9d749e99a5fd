#include "app/desktop/game_window.h"

#include "app/desktop/settings/settings_dialog.h"
#include "core/authoring/exchange/open_level.h"
#include "core/authoring/qt/conversions.h"
#include "editor/ui/controls.h"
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

GameWindow::GameWindow(SharedSettings& settings, std::shared_ptr<Devices> devices, const std::string& levelPath,
                       const std::string& dataFolder)
    : GameView(settings, std::move(devices)),
      m_settings(settings),
      m_game(*this, *this, settings, dataFolder, levelPath)
{
    const QSize page(int(Stage::page.width()), int(Stage::page.height()));
    setWindowTitle("Gloam");
    setMinimumSize(fittedToScreen(page / 2, *this));
    resize(fittedToScreen(page, *this));
    connect(this, &GameView::failed, this, [this](const std::string& message) { m_game.showNotice(message); });
    connect(&settings, &SharedSettings::warned, this, [this](const QString& message) { warn(fromQt(message)); });
    connect(&settings, &SharedSettings::changed, this, &GameWindow::followSettings);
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

void GameWindow::openSettings()
{
    auto* dialog = new SettingsDialog(m_settings, this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    // The text grows with the game, as far as the check boxes beside it allow. A font would not reach the children.
    const int textSize =
        std::max(fontInfo().pixelSize(), std::min(qRound(15 * m_game.stage().scale / devicePixelRatioF()), 24));
    dialog->setStyleSheet(QString("* { font-size: %1px }").arg(textSize));
    connect(&m_settings, &SharedSettings::changed, dialog, [this] { m_game.play(Occasion::MenuChoose); });
    dialog->open();
}

void GameWindow::chooseLevel()
{
    auto* dialog = new QFileDialog(this, tr("Open a level"), recentFolder(),
                                   tr("Levels and maps (%1)").arg(toQt(joined(openableFilePatterns(), " "))));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(QFileDialog::ExistingFile);
    dialog->resize(fittedToScreen(dialog->sizeHint(), *this));
    connect(dialog, &QFileDialog::fileSelected, this, [this](const QString& path) { m_game.showLevel(fromQt(path)); });
    dialog->open();
}

Strings GameWindow::recentLevels() const
{
    return fromQt(recentFiles());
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

void GameWindow::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::LanguageChange)
        m_game.library().clear();
    GameView::changeEvent(event);
}

/// Only a request from the window's own frame has a user behind it. A signal or the end of the session must not wait.
void GameWindow::closeEvent(QCloseEvent* event)
{
    const bool isAttended = event->spontaneous() && !qApp->isSavingSession();
    if (isAttended && m_game.warnOfUnsavedRuns())
        event->ignore();
    else
        m_game.saveUnattended();
}

} // namespace gloam
