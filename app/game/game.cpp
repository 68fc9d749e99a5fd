#include "app/play/game.h"

#include "app/play/help_screen.h"
#include "app/play/level_screens.h"
#include "app/play/replay_screen.h"
#include "app/play/result_screen.h"
#include "app/play/run_screens.h"
#include "app/play/title_screens.h"
#include "app/settings/settings.h"
#include "app/settings/settings_dialog.h"
#include "core/authoring/exchange/open_level.h"
#include "core/files/naming_file.h"
#include "core/level/indexing.h"
#include "editor/ui/controls.h"
#include "editor/ui/screen_fit.h"
#include "editor/window/recent_files.h"

#include <QApplication>
#include <QFileDialog>
#include <QFileInfo>
#include <QKeyEvent>
#include <QLabel>
#include <QRandomGenerator>
#include <QVBoxLayout>

namespace gloam {

Game::Game(SettingsStore& settings, std::shared_ptr<Devices> devices, const QString& levelPath,
           const QString& dataFolder)
    : GameView(settings, std::move(devices)),
      m_scores(dataFolder,
               [this](const QString& damage) {
                   qWarning().noquote() << damage; // the window may be closing
                   warn(damage);
               }),
      m_library([this](const LevelCard& card) { m_scores.migrate(card.hashes); }),
      m_warning(plainLabel({}, "error")),
      m_warningTime(8000, [this] { m_warning->hide(); })
{
    if (!levelPath.isEmpty())
        m_scores.setNextLevel(QFileInfo(levelPath).absoluteFilePath());
    Level scenery = openLevel(":/scenery/title.json").level;
    m_titleScene = World(scenery, indexWalls(scenery));
    scenery.walls.clear(); // they spell the name
    m_menuScene = World(scenery, indexWalls(scenery));

    setWindowTitle("Gloam");
    setMinimumSize(fittedToScreen(Stage::page.size().toSize() / 2, *this));
    resize(fittedToScreen(Stage::page.size().toSize(), *this));
    m_warning->setObjectName("warning");
    m_warning->setAutoFillBackground(true);
    m_warning->setMargin(8);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_warning);
    layout->addStretch();
    m_warning->hide();

    connect(&settings, &SettingsStore::warned, this, &Game::warn);
    connect(this, &GameView::failed, this, &Game::showNotice);
    connect(&settings, &SettingsStore::changed, this, &Game::followSettings);
    if (m_scores.loadProblem().isEmpty())
        showTitle();
    else
        showNotice(m_scores.loadProblem());
}

Game::~Game()
{
    saveUnattended();
}

void Game::open()
{
    m_wantsFullScreen = settings().fullScreen;
    setWindowState(m_wantsFullScreen ? Qt::WindowFullScreen : windowState() & ~Qt::WindowMinimized);
    show();
    raise();
    activateWindow();
    setFocus();
}

void Game::followSettings()
{
    if (m_wantsFullScreen != settings().fullScreen) {
        m_wantsFullScreen = settings().fullScreen;
        setWindowState(windowState().setFlag(Qt::WindowFullScreen, m_wantsFullScreen));
    }
}

void Game::warn(const QString& message)
{
    m_warning->setText(message);
    m_warning->show();
    m_warningTime.start();
}

void Game::showTitle()
{
    m_library.refresh();
    setScreen(std::make_shared<TitleScreen>(*this));
}

void Game::showLevels(const QString& path)
{
    m_library.refresh();
    setScreen(std::make_shared<LevelSelectScreen>(*this, path));
}

void Game::showLevel(const QString& path)
{
    setScreen(std::make_shared<LevelScreen>(*this, path));
}

void Game::showHelp()
{
    setScreen(std::make_shared<HelpScreen>(*this));
}

void Game::showNotice(const QString& message)
{
    keepRun();
    setScreen(std::make_shared<NoticeScreen>(*this, message));
}

void Game::openSettings()
{
    auto* dialog = new SettingsDialog(settingsStore(), this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    // The text grows with the game, as far as the check boxes beside it allow. A font would not reach the children.
    const int textSize =
        std::max(fontInfo().pixelSize(), std::min(qRound(15 * stage().scale / devicePixelRatioF()), 24));
    dialog->setStyleSheet(QString("* { font-size: %1px }").arg(textSize));
    connect(&settingsStore(), &SettingsStore::changed, dialog, [this] { play(Sound::MenuChoose); });
    dialog->open();
}

void Game::chooseFile()
{
    auto* dialog = new QFileDialog(this, tr("Open a level"), recentFolder(),
                                   tr("Levels and maps (%1)").arg(openableFilePatterns().join(' ')));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(QFileDialog::ExistingFile);
    dialog->resize(fittedToScreen(dialog->sizeHint(), *this));
    connect(dialog, &QFileDialog::fileSelected, this, &Game::showLevel);
    dialog->open();
}

void Game::start(const PlayableLevel& playable)
{
    const bool skipsResult = m_run && !m_run->placing;
    keepRun();
    if (skipsResult && m_run->placing && !m_run->placing->problem.isEmpty())
        warn(m_run->placing->problem);

    m_library.stop();
    m_scores.migrate(playable.hashes);
    const RunOptions options{.difficulty = settings().difficulty, .seed = QRandomGenerator::global()->generate()};
    Recorder recorder = namingFile(playable.path, [&] { return Recorder(playable.level, playable.walls, options); });
    m_run = std::make_shared<GameRun>(GameRun{playable, std::move(recorder), scoresOf(playable.hashes).best()});
    m_scores.setNextLevel(m_run->playable.path);
    resume();
}

void Game::resume()
{
    setScreen(std::make_shared<PlayScreen>(*this, m_run));
}

void Game::pause()
{
    setScreen(std::make_shared<PauseScreen>(*this, m_run));
}

void Game::showResult()
{
    keepRun();
    if (m_run->placing)
        setScreen(std::make_shared<ResultScreen>(*this, m_run));
    else
        showLevels(m_run->playable.path);
}

void Game::watch(const PlayableLevel& playable, const Replay& replay)
{
    const auto goBack = [this, from = gameScreen()] { setScreen(from); };
    setScreen(std::make_shared<ReplayScreen>(*this, playable, replay, goBack));
}

void Game::keepRun()
{
    if (!m_run || m_run->placing || !m_run->recorder.world().player() || m_run->recorder.world().tick() == 0)
        return;
    m_run->placing = m_scores.enter(m_run->recorder);
    m_hasWarnedOfLoss = false;
    m_hasLoggedLoss = false;
    const QString next = levelAfter(m_run->playable.path);
    if (m_run->recorder.world().outcome() == Outcome::Won && !next.isEmpty())
        m_scores.setNextLevel(next);
}

void Game::changeDifficulty(int step)
{
    constexpr int count = difficulties.size();
    const auto chosen = Difficulty((int(settings().difficulty) + step + count) % count);
    settingsStore().change([chosen](Settings& settings) { settings.difficulty = chosen; });
}

ScoreTable Game::scoresOf(const LevelHashes& level) const
{
    return m_scores.table(level.current, settings().difficulty);
}

QString Game::replayPath(const LevelHashes& level, KeptRun which) const
{
    return m_scores.replayPath(level.current, settings().difficulty, which);
}

QStringList Game::levelPaths()
{
    QStringList paths = shippedLevels();
    for (const QString& path : m_scores.ownLevels()) {
        if (!m_library.isKnownToLackPlayer(path))
            paths << path;
    }
    for (const QString& path : recentFiles()) {
        const bool mayLackPlayer = m_library.lacksPlayer(path).value_or(true);
        if (!mayLackPlayer)
            paths << path;
    }
    paths.removeDuplicates();
    return paths;
}

QString Game::nextLevel() const
{
    return QFile::exists(m_scores.nextLevel()) ? m_scores.nextLevel() : shippedLevels().value(0);
}

QString Game::levelAfter(const QString& path)
{
    const QStringList shipped = shippedLevels();
    return shipped.contains(path) ? shipped.value(shipped.indexOf(path) + 1) : QString();
}

void Game::keyPressEvent(QKeyEvent* event)
{
    GameView::keyPressEvent(event);
    if (!event->isAccepted() && event->key() == fullScreenKey) {
        const bool isWanted = !isFullScreen();
        m_wantsFullScreen = !isWanted; // the window manager may have switched behind the setting's back
        settingsStore().change([isWanted](Settings& settings) { settings.fullScreen = isWanted; });
    }
}

void Game::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::LanguageChange)
        m_library.clear();
    GameView::changeEvent(event);
}

void Game::quit()
{
    if (!warnOfUnsavedRuns())
        close();
}

/// Only a request from the window's own frame has a user behind it. A signal or the end of the session must not wait.
void Game::closeEvent(QCloseEvent* event)
{
    const bool isAttended = event->spontaneous() && !qApp->isSavingSession();
    if (isAttended && warnOfUnsavedRuns())
        event->ignore();
    else
        saveUnattended();
}

bool Game::warnOfUnsavedRuns()
{
    keepRun();
    const QString problem = m_scores.saveUnsavedRuns();
    if (problem.isEmpty() || m_hasWarnedOfLoss)
        return false;
    m_hasWarnedOfLoss = true;
    showNotice(problem + "\n\n" + tr("Quit again to try once more. The game then closes, whether or not that works."));
    return true;
}

void Game::saveUnattended()
{
    keepRun();
    const QString problem = m_scores.saveUnsavedRuns();
    if (!problem.isEmpty() && !m_hasLoggedLoss) {
        qWarning().noquote() << problem;
        m_hasLoggedLoss = true;
    }
}

} // namespace gloam
