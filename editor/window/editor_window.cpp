#include "editor/window/editor_window.h"

#include "core/authoring/qt/conversions.h"
#include "core/files/level_file.h"
#include "editor/canvas/canvas.h"
#include "editor/ui/attempt.h"
#include "editor/ui/layouts.h"
#include "editor/ui/screen_fit.h"
#include "editor/window/commands/command_list.h"
#include "editor/window/commands/commands.h"
#include "editor/window/commands/shortcut_page.h"
#include "editor/window/exchange_commands.h"
#include "editor/window/file_commands.h"
#include "editor/window/game_commands.h"
#include "editor/window/game_files.h"
#include "editor/window/level_tabs.h"
#include "editor/window/manual/manual_window.h"
#include "editor/window/menus.h"
#include "editor/window/publish_commands.h"
#include "editor/window/recovery_offer.h"
#include "editor/window/start_page.h"
#include "editor/window/status_bar.h"

#include <QCloseEvent>
#include <QMenuBar>
#include <QMessageBox>
#include <QSettings>
#include <QStackedWidget>

namespace gloam {
namespace {

constexpr auto geometrySetting = "editor/geometry";
constexpr auto hasStartedSetting = "editor/hasStarted";
constexpr auto firstExample = ":/levels/01-first-light.json";

} // namespace

/// Each part may refer to those above it, and so is destroyed before them.
struct EditorWindow::Parts {
    EditorWindow& window;
    Host& host;
    Commands commands{window};
    QWidget centre{nullptr};
    Notices notices;
    QStackedWidget pages{nullptr};
    LevelTabs tabs{host, commands};
    FileCommands files{window, tabs, commands, notices};
    ExchangeCommands exchange{window, tabs, files, commands};
    GameFiles games{window, tabs, files, commands, notices};
    GameCommands gameCommands{window, host, tabs, files, games, commands};
    PublishCommands publish{window, tabs, files, games, commands};
    StatusBar status;
    DialogFitter dialogFitter{window};
    StartPage* startPage = nullptr;
    ManualWindow* manual = nullptr; // made when it is first asked for
};

EditorWindow::EditorWindow(Host& host, QWidget* parent) : QMainWindow(parent), m_parts(new Parts{*this, host})
{
    Parts& parts = *m_parts;
    addPlayCommands();
    addWindowCommands();
    fillMenuBar(*menuBar(), parts.commands, parts.tabs, parts.files, parts.exchange);
    setStatusBar(&parts.status);
    setContextMenuPolicy(Qt::NoContextMenu);

    parts.startPage = new StartPage(parts.commands);
    parts.pages.addWidget(&parts.tabs);
    parts.pages.addWidget(parts.startPage);
    columnIn(&parts.centre, {&parts.notices, {&parts.pages, 1}}, {.margins = {}, .spacing = 0});
    setCentralWidget(&parts.centre);

    connectParts();
    if (!restoreGeometry(QSettings().value(geometrySetting).toByteArray()))
        resize(fittedToScreen({1600, 1000}, *this));
    parts.tabs.start();
}

EditorWindow::~EditorWindow() = default;

void EditorWindow::connectParts()
{
    Parts& parts = *m_parts;
    const auto showTabs = [this] { showPage(m_parts->tabs); };
    connect(parts.startPage, &StartPage::chosen, this, &EditorWindow::open);
    connect(parts.startPage, &StartPage::templateChosen, &parts.files, &FileCommands::create);
    connect(parts.startPage, &StartPage::left, this, showTabs);
    connect(&parts.files, &FileCommands::opened, this, showTabs);
    connect(&parts.files, &FileCommands::done, &parts.status, &StatusBar::tell);
    connect(&parts.games, &GameFiles::opened, this, [this] {
        showPage(m_parts->tabs);
        m_parts->gameCommands.showPanel();
    });
    connect(&parts.games, &GameFiles::done, &parts.status, &StatusBar::tell);
    connect(&parts.gameCommands, &GameCommands::done, &parts.status, &StatusBar::tell);
    connect(&parts.publish, &PublishCommands::done, &parts.status, &StatusBar::tell);
    connect(&parts.exchange, &ExchangeCommands::done, &parts.status, &StatusBar::tell);
    connect(&parts.tabs, &LevelTabs::added, this, [this, showTabs](LevelTab& tab) {
        connect(&tab.playtester, &Playtester::refused, &m_parts->status, &StatusBar::tell);
        connect(&tab.playtester, &Playtester::stopped, this, showTabs);
    });
    connect(&parts.tabs, &LevelTabs::currentChanged, this, [this] {
        m_parts->status.follow(m_parts->tabs.current().workspace);
        showPage(m_parts->tabs);
        showTitle();
    });
    connect(&parts.tabs, &LevelTabs::stateChanged, this, &EditorWindow::showTitle);
    connect(&parts.tabs, &LevelTabs::emptied, this, [this] { showPage(*m_parts->startPage); });
}

void EditorWindow::start(const QString& path)
{
    const bool isFirstStart = !QSettings().contains(hasStartedSetting);
    QSettings().setValue(hasStartedSetting, true);
    if ((path.isEmpty() && !isFirstStart) || !open(path.isEmpty() ? firstExample : path))
        showPage(*m_parts->startPage);
    offerRecovery(m_parts->notices, [this](const auto& slot) {
        return slot->holdsGame() ? m_parts->games.recover(slot) : m_parts->files.recover(slot);
    });
}

bool EditorWindow::open(const QString& path)
{
    m_parts->tabs.current().playtester.stop();
    return m_parts->files.open(path);
}

void EditorWindow::keepWork()
{
    for (LevelTab* tab : m_parts->tabs.all())
        tab->autosave.flush();
    m_parts->games.autosave().flush();
    if (isVisible())
        storeLayout();
}

QString EditorWindow::levelPath() const
{
    const Origin& origin = m_parts->tabs.current().file.origin();
    return origin.isOwn ? toQt(origin.path) : QString();
}

Document& EditorWindow::document()
{
    return m_parts->tabs.current().document;
}

Preview& EditorWindow::preview()
{
    return m_parts->tabs.current().preview;
}

Canvas& EditorWindow::canvas()
{
    return m_parts->tabs.current().workspace.canvas();
}

void EditorWindow::closeEvent(QCloseEvent* event)
{
    m_parts->tabs.current().playtester.stop();
    // The levels first, since saving one that came from a pack changes the game.
    event->setAccepted(m_parts->files.settleAll() && m_parts->games.settleLast());
    if (!event->isAccepted())
        return;
    for (LevelTab* tab : m_parts->tabs.all())
        tab->autosave.discard();
    m_parts->games.autosave().discard();
    storeLayout();
}

void EditorWindow::storeLayout() const
{
    QSettings().setValue(geometrySetting, saveGeometry());
    m_parts->tabs.current().workspace.storeArrangement();
}

void EditorWindow::addPlayCommands()
{
    Commands& commands = m_parts->commands;
    commands.add({"play.playtest", tr("&Playtest"), tr("Play the level here; Esc comes back"), {Qt::Key_F5}, "play"},
                 [this] { playtest([this] { return m_parts->tabs.current().playtester.fromStart(); }); });
    commands.add({"play.from-here",
                  tr("Play from &here"),
                  tr("Play on from the playhead, with a moment of safety"),
                  {{"Shift+F5"}}},
                 [this] { playFromHere(); });
}

void EditorWindow::addWindowCommands()
{
    Commands& commands = m_parts->commands;
    commands.addGeneral({"file.start-page", tr("Start pa&ge"), tr("Examples and recent files; Esc comes back")},
                        [this] {
                            const bool isShown = m_parts->pages.currentWidget() == m_parts->startPage;
                            showPage(isShown ? static_cast<QWidget&>(m_parts->tabs) : *m_parts->startPage);
                        });
    commands.addGeneral({"file.settings",
                         tr("Se&ttings…"),
                         tr("Keys, shortcuts, difficulty, sound and language"),
                         {{"Ctrl+,"}},
                         "settings"},
                        [this] { openSettings(); });
    commands.addGeneral({"file.quit", tr("&Quit"), tr("Close the editor"), {{"Ctrl+Q"}}}, [this] { close(); });
    commands.addGeneral({"help.palette",
                         tr("Find a &command…"),
                         tr("Run any command by its name"),
                         {{"Ctrl+K"}, {"Ctrl+Shift+P"}},
                         "search"},
                        [this] { showCommandPalette(m_parts->commands, *this); });
    commands.addGeneral({"help.manual", tr("&Manual"), tr("Read and search the manual"), {Qt::Key_F1}},
                        [this] { showManual(); });
    commands.addGeneral({"help.about", tr("&About Gloam"), tr("The version and the licence"), {}, "info"}, [this] {
        QMessageBox::about(this, tr("About Gloam"),
                           tr("Gloam %1\n\nA level editor and simulator for maze and bullet-hell games.\n"
                              "Free software under the MIT licence.")
                               .arg(GLOAM_VERSION));
    });
}

void EditorWindow::showManual()
{
    if (!m_parts->manual)
        m_parts->manual = new ManualWindow(this);
    m_parts->manual->show();
    m_parts->manual->raise();
    m_parts->manual->activateWindow();
}

void EditorWindow::openSettings()
{
    Host& host = m_parts->host;
    const Difficulty before = host.difficulty();
    host.openSettings(this, new ShortcutPage(m_parts->commands));
    for (LevelTab* tab : m_parts->tabs.all()) {
        if (host.difficulty() != before)
            tab->preview.setDifficulty(host.difficulty());
        tab->workspace.canvas().setReducedFlashing(host.isFlashingReduced());
    }
}

void EditorWindow::playFromHere()
{
    const bool isPointing = canvas().underMouse() || canvas().hasFocus();
    const std::optional<Vec2> playerAt = isPointing ? std::optional(canvas().pointerPlace()) : std::nullopt;
    playtest([&] { return m_parts->tabs.current().playtester.fromPlayhead(playerAt); });
}

void EditorWindow::playtest(const std::function<PlaytestStart()>& chooseStart)
{
    m_parts->tabs.current().workspace.finishEditing();
    const auto play = [&] {
        PlaytestStart start = chooseStart();
        start.title = shownText(document().level().name, m_parts->tabs.current().file.origin().path);
        PlaytestView& view = m_parts->tabs.current().playtester.start(start, &m_parts->pages);
        m_parts->pages.addWidget(&view);
        showPage(view);
    };
    attempt(play, showInDialog(*this, tr("The level cannot be played.")));
}

void EditorWindow::showPage(QWidget& page)
{
    Parts& parts = *m_parts;
    const bool isEditing = &page == &parts.tabs;
    const bool isPlaying = !isEditing && &page != parts.startPage;
    parts.tabs.current().workspace.setEditing(isEditing);
    parts.commands.setEnabled(isEditing, !isPlaying);
    parts.status.setEditing(isEditing);
    parts.notices.setVisible(!isPlaying);
    menuBar()->setEnabled(!isPlaying);
    setAcceptDrops(!isPlaying);
    parts.pages.setCurrentWidget(&page);
    page.setFocus();
}

void EditorWindow::showTitle()
{
    const DocumentFile& file = m_parts->tabs.current().file;
    // Qt puts the modified mark where it finds an odd run of "[*]".
    setWindowTitle(file.origin().title().replace("[*]", "[*][*]") + "[*] — Gloam");
    setWindowModified(file.isModified());
}

} // namespace gloam
