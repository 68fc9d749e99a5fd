#include "editor/panels/game/game_panel.h"

#include "editor/document/game_document.h"
#include "editor/ui/controls.h"
#include "editor/ui/layouts.h"
#include "editor/ui/theme.h"

#include <QEvent>
#include <QLabel>
#include <QMenu>
#include <QPlainTextEdit>
#include <QProgressBar>
#include <QPushButton>
#include <QStackedWidget>
#include <QTabWidget>
#include <QToolButton>

namespace gloam {
namespace {

QPushButton* pushButtonFor(QAction* action)
{
    auto* button = new QPushButton(plainMenuText(action->iconText()));
    button->setToolTip(action->statusTip());
    button->setEnabled(action->isEnabled());
    QObject::connect(button, &QPushButton::clicked, action, &QAction::trigger);
    QObject::connect(action, &QAction::enabledChanged, button, &QWidget::setEnabled);
    return button;
}

} // namespace

GamePanel::GamePanel(GameDocument& game, GameVerdicts& verdicts, const Commands& commands)
    : m_game(game),
      m_verdicts(verdicts),
      m_pages(new QStackedWidget),
      m_sections(new QTabWidget),
      m_fileName(plainLabel({}, "heading")),
      m_noLevels(plainLabel(tr("The game has no levels yet. Add some with the + below."), "dim")),
      m_levels(new LevelOrder(game, verdicts)),
      m_verdictDetails(new QPlainTextEdit),
      m_work(new QStackedWidget),
      m_progress(new QProgressBar)
{
    m_pages->addWidget(makeEmptyPage(commands));
    m_pages->addWidget(m_gamePage);
    fillGamePage(commands);
    columnIn(this, {m_pages}, {.margins = {4, 4, 4, 4}});

    connect(&game, &GameDocument::replaced, this, [this] {
        m_reading.abandon();
        showVerdicts();
    });
    connect(&game, &GameDocument::changed, this, &GamePanel::showGame);
    connect(&verdicts, &GameVerdicts::changed, this, [this] {
        refreshLevels();
        showProgress();
    });
    connect(m_levels, &LevelOrder::currentItemChanged, this, &GamePanel::showVerdictDetails);
    connect(m_levels, &LevelOrder::openRequested, this, &GamePanel::openRequested);
    connect(&m_rating, &GameRatingPage::openRequested, this, &GamePanel::openRequested);
    connect(&m_details, &GameDetails::sceneFileRequested, this, &GamePanel::sceneFileRequested);
    showGame();
}

void GamePanel::showLevels(const std::string& editedPath)
{
    m_editedPath = editedPath;
    interruptRating();
    m_refresh.request();
}

void GamePanel::showVerdicts()
{
    m_sections->setCurrentIndex(0);
}

void GamePanel::selectLevel(std::ptrdiff_t row)
{
    showVerdicts();
    m_levels->select(row);
}

bool GamePanel::event(QEvent* event)
{
    if (event->type() == QEvent::WindowActivate)
        showLevels(m_editedPath);
    return QWidget::event(event);
}

QWidget* GamePanel::makeEmptyPage(const Commands& commands)
{
    auto* page = new QWidget;
    QBoxLayout* column = columnIn(
        page, {plainLabel(tr("A game chains levels, under a title, and can be shared as one web page."), "dim")},
        {.margins = {4, 4, 4, 4}});
    for (QAction* action : commands.begin)
        column->addWidget(pushButtonFor(action));
    column->addStretch();
    page->setFocusProxy(page->findChild<QPushButton*>());
    return page;
}

void GamePanel::fillGamePage(const Commands& commands)
{
    m_keys.add(
        {"", tr("Undo in the game"), {}, QKeySequence::keyBindings(QKeySequence::Undo), "undo"},
        [this] { m_game.undo(); }, [this] { return m_game.canUndo(); });
    m_keys.add(
        {"", tr("Redo in the game"), {}, {{"Ctrl+Shift+Z"}, {"Ctrl+Y"}}, "redo"}, [this] { m_game.redo(); },
        [this] { return m_game.canRedo(); });
    m_keys.add({"", commands.save->text(), commands.save->statusTip(), {QKeySequence::Save}, "save"},
               [save = commands.save] { save->trigger(); });
    m_fileName->setWordWrap(false);
    m_fileName->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_fileName->setObjectName("gameFile");
    QBoxLayout* heading = rowOf({{m_fileName, 1}, buttonRowFor(*m_gamePage)}, {.margins = {4, 0, 0, 0}});

    m_sections->addTab(makeLevelsPage(commands), tr("Levels"));
    m_sections->addTab(&m_details, tr("Details"));
    m_sections->addTab(&m_rating, tr("Rating"));
    columnIn(m_gamePage, {heading, {m_sections, 1}}, {.margins = {}, .spacing = 0});
}

QWidget* GamePanel::makeLevelsPage(const Commands& commands)
{
    auto* menu = new QMenu(tr("Add levels"), this);
    menu->setIcon(icon("add"));
    menu->addActions(commands.add);
    QAction* add = menu->menuAction();
    auto* play = new QToolButton;
    play->setIcon(commands.play->icon());
    play->setText(tr("Play"));
    play->setToolTip(commands.play->iconText());
    play->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    connect(play, &QToolButton::clicked, commands.play, &QAction::trigger);

    const int line = fontMetrics().height();
    m_levels->setMinimumHeight(3 * line);
    m_verdictDetails->setAccessibleName(tr("Verdict"));
    m_verdictDetails->setObjectName("verdictDetails");
    m_verdictDetails->setReadOnly(true);
    m_verdictDetails->setTabChangesFocus(true);
    m_verdictDetails->setMinimumHeight(2 * line);
    m_verdictDetails->setMaximumHeight(7 * line);
    m_verdictDetails->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
    m_noLevels->setContentsMargins(4, 4, 4, 4);
    m_progress->setTextVisible(false);
    m_progress->setMaximumHeight(line / 2);
    auto* cancel = new QPushButton(tr("Cancel"));
    cancel->setObjectName("cancelGameWork");
    connect(cancel, &QPushButton::clicked, &m_verdicts, &GameVerdicts::cancel);
    auto* idle = new QWidget;
    rowIn(idle, {pushButtonFor(commands.check), pushButtonFor(commands.solve)}, {.margins = {}, .spacing = 4});
    auto* busy = new QWidget;
    rowIn(busy, {{m_progress, 1}, cancel}, {.margins = {}, .spacing = 4});
    m_work->addWidget(idle);
    m_work->addWidget(busy);

    auto* page = new QWidget;
    columnIn(page,
             {m_noLevels,
              {m_levels, 2},
              {m_verdictDetails, 1},
              rowOf({buttonFor(add), {buttonRowFor(*m_levels), 1}, play}, {.spacing = 0}),
              m_work},
             {.margins = {0, 2, 0, 0}, .spacing = 3});
    return page;
}

void GamePanel::showGame()
{
    m_pages->setCurrentIndex(int(m_game.isOpen()));
    setFocusProxy(m_game.isOpen() ? m_levels : m_pages->currentWidget());
    m_fileName->setText(m_game.title() + (m_game.isModified() ? "*" : ""));
    m_keys.update();
    m_details.refresh();
    refreshLevels();
    readChangedLevels();
}

void GamePanel::readChangedLevels()
{
    const Strings unread = m_game.unreadAmong(m_game.game().files());
    if (unread.isEmpty() || m_reading.isRunning())
        return;
    const auto take = [this](const Dictionary<StoredLevel>& levels) {
        m_game.keep(levels);
        m_refresh.request();
    };
    // A level that cannot be read is among the results.
    m_reading.start([unread](Progress&) { return readLevels(unread); }, take, [](const Error&) {});
}

void GamePanel::refreshLevels()
{
    m_levels->refresh(m_editedPath);
    m_noLevels->setVisible(m_game.game().levels.isEmpty());
    showVerdictDetails();
}

void GamePanel::showVerdictDetails()
{
    const QString details = m_levels->details();
    if (m_verdictDetails->toPlainText() != details)
        m_verdictDetails->setPlainText(details);
    m_verdictDetails->setVisible(!details.isEmpty());
}

void GamePanel::showProgress()
{
    m_work->setCurrentIndex(int(m_verdicts.isRunning()));
    m_progress->setValue(int(m_progress->maximum() * m_verdicts.fraction()));
    if (m_verdicts.isRunning())
        m_progressDue.start();
}

} // namespace gloam
