#include "editor/window/workspace.h"

#include "core/level/phase_start.h"
#include "editor/canvas/canvas.h"
#include "editor/document/document.h"
#include "editor/panels/analysis/problems_panel.h"
#include "editor/panels/analysis/solver_panel.h"
#include "editor/panels/assets/assets_panel.h"
#include "editor/panels/objects/inspector.h"
#include "editor/panels/objects/layers_panel.h"
#include "editor/panels/objects/maze_dialog.h"
#include "editor/panels/objects/minimap.h"
#include "editor/panels/objects/outline.h"
#include "editor/panels/objects/prefabs_panel.h"
#include "editor/panels/rating/rating_panel.h"
#include "editor/panels/scripts/enemy_panel.h"
#include "editor/panels/scripts/gallery.h"
#include "editor/panels/scripts/pattern_panel.h"
#include "editor/panels/timeline/timeline_panel.h"
#include "editor/preview/preview.h"
#include "editor/tools/toolbox.h"
#include "editor/ui/layouts.h"
#include "editor/ui/scroll_pane.h"
#include "editor/window/commands/commands.h"

#include <QDockWidget>
#include <QKeyEvent>
#include <QLayout>
#include <QLineEdit>
#include <QScreen>
#include <QSettings>
#include <QSplitter>
#include <QStyle>
#include <QTabBar>
#include <QToolBar>
#include <QToolButton>

namespace gloam {
namespace {

constexpr auto layoutSetting = "editor/layout";
constexpr int layoutVersion = 2;
constexpr auto gridSizeSetting = "editor/gridSize";
constexpr auto isBottomTallSetting = "editor/isBottomTall";
constexpr auto otherBottomHeightSetting = "editor/otherBottomHeight";

/// Whether panels on three sides would leave no room for the canvas.
bool isOnShortScreen(const QWidget& widget)
{
    constexpr int linesForFullLayout = 38; // 768 pixels at a scale of 1.5 hold nearly 37
    return widget.screen()->availableSize().height() < linesForFullLayout * widget.fontMetrics().height();
}

// Widths of the side panels, in ems. Lines would not do, as those of a Chinese font are a quarter taller.
constexpr int leftWidth = 20;
constexpr int rightWidth = 22;
constexpr int ratingWidth = 27;

int ems(int count, const QWidget& widget)
{
    return count * widget.fontInfo().pixelSize();
}

int usualBottomHeight(const QWidget& workspace)
{
    return 12 * workspace.fontMetrics().height();
}

/// For the script editors and for a stage's timeline alike, so that the tabs stay put between them.
int roomyBottomHeight(const QWidget& workspace)
{
    return workspace.height() * 2 / 5;
}

/// Short screens have a layout of their own, as one that was made on a tall screen does not fit them.
QString forScreenOf(const QWidget& widget, const char* setting)
{
    return setting + QString(isOnShortScreen(widget) ? "OnShortScreen" : "");
}

QString splitterSettingOf(const QSplitter& splitter)
{
    return "editor/splitters/" + splitter.objectName();
}

QString toggleSettingOf(const QAction& toggle)
{
    return "editor/toggles/" + toggle.objectName();
}

/// Unlike one that is hidden, it is still open in the layout that is stored.
void keepOffScreen(QWidget& window, bool isOff)
{
    if (window.testAttribute(Qt::WA_DontShowOnScreen) == isOff)
        return;
    const bool wasShown = !window.isHidden();
    window.hide();
    window.setAttribute(Qt::WA_DontShowOnScreen, isOff);
    window.setAttribute(Qt::WA_ShowWithoutActivating);
    window.setVisible(wasShown);
}

QList<QAction*> rememberedToggles(const Commands& commands)
{
    return commands.list(
        {"view.grid", "view.snap-grid", "view.snap-walls", "view.snap-angles", "view.keep-joints", "panel.arrange"});
}

} // namespace

Workspace::Workspace(Document& document, Preview& preview, const Commands& commands, QWidget& parent)
    : QMainWindow(&parent),
      m_document(document),
      m_preview(preview),
      m_windowCommands(commands),
      m_canvas(new Canvas(document, preview)),
      m_toolbox(new Toolbox(*m_canvas, this))
{
    setWindowFlags(Qt::Widget);
    setContextMenuPolicy(Qt::NoContextMenu);
    setCentralWidget(m_canvas);
    setFocusProxy(m_canvas);
    setDockOptions(AllowTabbedDocks | AllowNestedDocks);
    setTabPosition(Qt::AllDockWidgetAreas, QTabWidget::North);
    addPanels();
    connect(this, &QMainWindow::tabifiedDockWidgetActivated, this, &Workspace::makeRoomFor);
    addPanelCommands();
    connect(&document, &Document::changed, this, [this](const Change& change) {
        if (change.isReset && hasPhases() && !isOnShortScreen(*this))
            makeRoomForStage();
    });
}

Workspace::~Workspace()
{
    // Panels and tools take their items out of the canvas as they go.
    qDeleteAll(findChildren<QDockWidget*>(Qt::FindDirectChildrenOnly));
    qDeleteAll(findChildren<QToolBar*>(Qt::FindDirectChildrenOnly));
    delete m_toolbox;
}

QList<QAction*> Workspace::commands() const
{
    return m_toolbox->toolActions() + m_toolbox->editActions() + m_toolbox->arrangeActions() +
           m_toolbox->viewActions() + m_actionsInPanels + m_commands.actions();
}

void Workspace::addPanels()
{
    auto* outline = new Outline(m_document, m_toolbox->editActions());
    auto* prefabs = new PrefabsPanel(m_document);
    connect(outline, &Outline::activated, m_toolbox->action("view.selection"), &QAction::trigger);
    connect(prefabs, &PrefabsPanel::chosen, m_toolbox, &Toolbox::startPlacing);

    addPanel("gallery", tr("Presets"), Place::Left, createPresetsPanel(*m_canvas, *m_toolbox));
    addPanel("prefabs", tr("Prefabs"), Place::Left, prefabs);
    columnIn(m_gameHolder, {}, {.margins = {}});
    addPanel("game", tr("Game"), Place::Left, m_gameHolder);
    addPanel("outline", tr("Outline"), Place::UpperRight, outline);
    outline->parentWidget()->addActions(m_toolbox->arrangeActions()); // for their keys; they are not the panel's own
    addPanel("layers", tr("Layers"), Place::UpperRight, new LayersPanel(m_document));
    addPanel("minimap", tr("Map"), Place::UpperRight, new Minimap(*m_canvas));
    addPanel("inspector", tr("Inspector"), Place::LowerRight, new Inspector(m_document));
    auto* timeline = new TimelinePanel(m_document, m_preview, *m_canvas);
    addPanel("timeline", tr("Timeline"), Place::Bottom, timeline);
    // At the side, so that it stays in view with the timeline or a script.
    addPanel("rating", tr("Rating"), Place::Left, new RatingPanel(*m_canvas, m_preview, timeline->view()));
    addPanel("patterns", tr("Patterns"), Place::Bottom, new PatternPanel(m_document, m_preview));
    addPanel("enemies", tr("Enemies"), Place::Bottom, new EnemyPanel(m_document, m_preview));
    addAssetsPanel();
    addProblemsPanel();
    addPanel("solver", tr("Solver"), Place::Bottom, new SolverPanel(*m_canvas, m_preview));
    connect(findChild<QAction*>("level.solve"), &QAction::triggered, this, [this] { showPanel("solver"); });
}

void Workspace::addAssetsPanel()
{
    auto* panel = new AssetsPanel(m_document, *m_toolbox);
    addPanel("assets", tr("Assets"), Place::Bottom, panel);
    connect(panel, &AssetsPanel::wantsToBeSeen, this, [this] { raisePanel("assets"); });
    connect(panel, &AssetsPanel::reported, m_toolbox, &Toolbox::refused);
    connect(panel, &AssetsPanel::useChosen, this, [this](const AssetUse& use) {
        if (use.ownerKind == Reference::None) {
            raisePanel("inspector");
            return;
        }
        const QDockWidget& dock = raisePanel(use.ownerKind == Reference::Enemy ? "enemies" : "patterns");
        dock.findChild<ScriptPanel*>()->showPlace(use.owner, use.phase, use.step);
    });
}

void Workspace::addProblemsPanel()
{
    auto* panel = new ProblemsPanel(*m_canvas);
    addPanel("problems", tr("Problems"), Place::Bottom, panel);
    QDockWidget* dock = m_docks[Place::Bottom].last();
    connect(dock, &QDockWidget::visibilityChanged, panel, &ProblemsPanel::setInView);
    connect(panel, &ProblemsPanel::counted, dock,
            [dock](int count) { dock->setWindowTitle(count > 0 ? tr("Problems (%L1)").arg(count) : tr("Problems")); });
}

void Workspace::addPanel(const QString& name, const QString& title, Place place, QWidget* panel)
{
    auto* dock = new QDockWidget(title, this);
    dock->setObjectName(name);
    dock->setTitleBarWidget(new QWidget); // as showTitleBars() leaves most of them, which takes long once they show
    dock->setWidget(new ScrollPane(panel, ScrollPane::Below::LeastHeight, dock));
    m_docks[place].append(dock);
    connect(dock, &QDockWidget::visibilityChanged, this, &Workspace::showTitleBars, Qt::QueuedConnection);
    connect(dock, &QDockWidget::topLevelChanged, this, &Workspace::showTitleBars, Qt::QueuedConnection);

    const QByteArray command = "panel." + name.toLatin1();
    m_panelActions.append(
        m_commands.add({command, title, tr("Show this panel and go to it")}, [this, name] { showPanel(name); }));
    m_actionsInPanels += panel->actions();
}

void Workspace::addPanelCommands()
{
    m_commands.add({"edit.find", tr("&Find objects"), tr("Search the outline"), {QKeySequence::Find}, "search"},
                   [this] { showPanel("outline"); });
    m_commands.add(
        {"edit.save-prefab", tr("Save as prefa&b"), tr("Keep the selection, to place it in any level"), {}, "prefab"},
        [this] {
            showPanel("prefabs");
            findChild<PrefabsPanel*>()->saveSelection();
        });
    m_commands.add({"level.settings",
                    tr("&Level settings"),
                    tr("Size, ambient light, backdrop, goal and rules"),
                    {{"Ctrl+L"}},
                    "settings"},
                   [this] {
                       m_document.select({});
                       showPanel("inspector");
                   });
    m_commands.add(
        {"level.maze", tr("Generate a &maze…"), tr("Fill the arena, or a region, with a maze"), {{"Ctrl+M"}}, "maze"},
        [dialog = new MazeDialog(m_document, *m_toolbox, this)] { dialog->start(); });
    m_arrange = m_commands.add(
        {"panel.arrange", tr("&Arrange panels"), tr("Give each panel a title bar, by which to move or close it")},
        [] {});
    m_arrange->setCheckable(true);
    connect(m_arrange, &QAction::toggled, this, &Workspace::showTitleBars);
    m_commands.add({"panel.reset", tr("&Reset layout"), tr("Put every panel back in its first place")},
                   [this] { resetLayout(); });
}

void Workspace::addToolBars()
{
    const auto addBar = [this](const char* name, Qt::ToolBarArea area) {
        auto* bar = new QToolBar;
        bar->setObjectName(name);
        bar->setMovable(false);
        bar->setIconSize({20, 20});
        addToolBar(area, bar);
        return bar;
    };
    QToolBar* tools = addBar("tools", Qt::LeftToolBarArea);
    tools->addActions(m_toolbox->toolActions());
    tools->setStyleSheet("QToolBar { spacing: 0 } QToolButton { padding: 1px }"); // so that a laptop shows them all
    QToolBar* top = addBar("main", Qt::TopToolBarArea);
    m_windowCommands.addTo(*top, {"file.new", "file.open", "file.save", "", "edit.undo", "edit.redo", ""});
    QWidget* options = m_toolbox->createOptionsBar(top);
    top->addWidget(options);
    options->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);

    auto* play = new QToolButton;
    play->setDefaultAction(m_windowCommands.find("play.playtest"));
    play->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    play->setProperty("role", "primary");
    top->addWidget(play);
}

void Workspace::finishEditing()
{
    m_toolbox->finishGesture();
    QWidget* focused = window()->focusWidget();
    if (!focused)
        return;
    auto* field = qobject_cast<QLineEdit*>(focused);
    const int caret = field ? field->cursorPosition() : 0;
    focused->clearFocus();
    focused->setFocus();
    if (field && field->cursorPosition() != caret)
        field->setCursorPosition(caret);
}

void Workspace::setEditing(bool isEditing)
{
    m_toolbox->setEnabled(isEditing);
    m_commands.setEnabled(isEditing);
    for (QAction* action : std::as_const(m_actionsInPanels))
        action->setEnabled(isEditing);
    // To disable all of its widgets would hold up each playtest, and only these are not hidden with it.
    for (QWidget* child : findChildren<QWidget*>()) {
        if (qobject_cast<QDockWidget*>(child))
            keepOffScreen(*child, !isEditing && child->isWindow());
        else if (qobject_cast<QDialog*>(child))
            child->setEnabled(isEditing);
    }
}

void Workspace::enter(const QVariantMap& arrangement)
{
    setEditing(true);
    restoreSnapping(arrangement);
    if (!m_wasEntered) {
        m_wasEntered = true;
        addToolBars();
        for (QAction* action : m_windowCommands.list({"edit.save-prefab", "play.from-here"}))
            m_toolbox->addContextAction(action);
        resetLayout();
    }
    restoreLayout(arrangement);
}

QVariantMap Workspace::leave()
{
    finishEditing();
    m_preview.playhead().setPlaying(false);
    QVariantMap last = arrangement();
    // Floating docks and dialogs would stay on the screen.
    for (QWidget* child : findChildren<QWidget*>()) {
        if (child->isWindow() && child->isVisible())
            child->close();
    }
    setEditing(false);
    return last;
}

QVariantMap Workspace::storedArrangement()
{
    const QSettings settings;
    QVariantMap stored;
    for (const QString& key : settings.allKeys())
        stored.insert(key, settings.value(key));
    return stored;
}

void Workspace::storeArrangement() const
{
    QSettings settings;
    const QVariantMap present = arrangement();
    for (const auto& [key, value] : present.asKeyValueRange())
        settings.setValue(key, value);
}

void Workspace::restoreLayout(const QVariantMap& arrangement)
{
    const QByteArray layout = arrangement.value(forScreenOf(*this, layoutSetting)).toByteArray();
    // The first version's has the Enemies panel in a narrow dock, which its columns do not fit.
    if (!restoreState(layout, layoutVersion) && restoreState(layout, 1))
        tabifyDockWidget(findChild<QDockWidget*>("patterns"), findChild<QDockWidget*>("enemies"));
    for (QSplitter* splitter : findChildren<QSplitter*>())
        splitter->restoreState(arrangement.value(splitterSettingOf(*splitter)).toByteArray());
    m_isBottomTall = arrangement.value(forScreenOf(*this, isBottomTallSetting)).toBool();
    const int height = arrangement.value(forScreenOf(*this, otherBottomHeightSetting)).toInt();
    m_otherBottomHeight = height > 0 ? std::optional(height) : std::nullopt;
}

void Workspace::restoreSnapping(const QVariantMap& arrangement)
{
    CanvasLook look = m_canvas->look();
    if (const int size = arrangement.value(gridSizeSetting).toInt(); size >= 1 && size <= CanvasLook::largestGridSize)
        look.gridSize = size;
    m_canvas->setLook(look);
    for (QAction* toggle : rememberedToggles(m_windowCommands))
        toggle->setChecked(arrangement.value(toggleSettingOf(*toggle), toggle->isChecked()).toBool());
}

QVariantMap Workspace::arrangement() const
{
    QVariantMap settings;
    settings.insert(forScreenOf(*this, layoutSetting), saveState(layoutVersion));
    for (const QSplitter* splitter : findChildren<QSplitter*>())
        settings.insert(splitterSettingOf(*splitter), splitter->saveState());
    settings.insert(forScreenOf(*this, isBottomTallSetting), m_isBottomTall);
    settings.insert(forScreenOf(*this, otherBottomHeightSetting), m_otherBottomHeight.value_or(0));
    settings.insert(gridSizeSetting, m_canvas->look().gridSize);
    for (const QAction* toggle : rememberedToggles(m_windowCommands))
        settings.insert(toggleSettingOf(*toggle), toggle->isChecked());
    return settings;
}

void Workspace::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Escape)
        m_canvas->setFocus();
    else
        event->ignore();
}

QDockWidget& Workspace::raisePanel(const QString& name)
{
    auto* dock = findChild<QDockWidget*>(name);
    dock->show();
    dock->raise();
    makeRoomFor(dock);
    return *dock;
}

void Workspace::showPanel(const QString& name)
{
    raisePanel(name).widget()->setFocus(Qt::ShortcutFocusReason);
}

void Workspace::holdGamePanel(QWidget& panel)
{
    m_gameHolder->layout()->addWidget(&panel);
    m_gameHolder->setFocusProxy(&panel);
    panel.show();
}

bool Workspace::hasPhases() const
{
    return !phaseStartsIn(m_document.level()).isEmpty();
}

void Workspace::showPanelsForNewLevel()
{
    raisePanel("inspector");
    if (isOnShortScreen(*this))
        return; // any other would hide it, or crowd out the canvas
    raisePanel("gallery");
    if (hasPhases())
        return makeRoomForStage();
    // Where nothing happens over time, the question is what the player can reach.
    const Level& level = m_document.level();
    const bool isMaze =
        !level.walls.isEmpty() && level.zones.isEmpty() && level.emitters.isEmpty() && level.waves.isEmpty();
    QDockWidget& bottom = raisePanel(isMaze ? "problems" : "timeline");
    layout()->activate();
    if (dockWidgetArea(&bottom) == Qt::BottomDockWidgetArea && bottom.height() > height() / 3)
        resizeDocks({&bottom}, {usualBottomHeight(*this)}, Qt::Vertical);
}

/// A level with a boss is tuned on the timeline, which needs a row for each wave.
void Workspace::makeRoomForStage()
{
    QDockWidget& timeline = raisePanel("timeline");
    if (const int wanted = roomyBottomHeight(*this);
        dockWidgetArea(&timeline) == Qt::BottomDockWidgetArea && timeline.height() < wanted)
        resizeDocks({&timeline}, {wanted}, Qt::Vertical);
}

void Workspace::resetLayout()
{
    m_isBottomTall = false;
    m_otherBottomHeight.reset();
    setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
    for (ScriptPanel* panel : findChildren<ScriptPanel*>())
        panel->resetColumns();
    for (const auto& [place, docks] : m_docks) {
        const Qt::DockWidgetArea area = place == Place::Left     ? Qt::LeftDockWidgetArea
                                        : place == Place::Bottom ? Qt::BottomDockWidgetArea
                                                                 : Qt::RightDockWidgetArea;
        for (QDockWidget* dock : docks) {
            dock->setFloating(false);
            addDockWidget(area, dock);
            if (dock != docks.front())
                tabifyDockWidget(docks.front(), dock);
            dock->show();
        }
        docks.front()->raise();
    }
    const int line = fontMetrics().height();
    const auto resize = [&](Place place, Qt::Orientation way, int size) {
        if (m_docks.contains(place))
            resizeDocks({m_docks[place].front()}, {size}, way);
    };
    resize(Place::Left, Qt::Horizontal, ems(leftWidth, *this));
    resize(Place::LowerRight, Qt::Horizontal, ems(rightWidth, *this));
    resize(Place::UpperRight, Qt::Vertical, 12 * line);
    resize(Place::LowerRight, Qt::Vertical, 30 * line);
    resize(Place::Bottom, Qt::Vertical, usualBottomHeight(*this));
    if (isOnShortScreen(*this))
        compactLayout();
}

/// The side panels become tabs of one column, and those at the bottom wait in the Window menu.
void Workspace::compactLayout()
{
    QDockWidget* inspector = m_docks[Place::LowerRight].front();
    for (QDockWidget* dock : m_docks[Place::UpperRight] + m_docks[Place::Left])
        tabifyDockWidget(inspector, dock);
    inspector->raise();
    for (QDockWidget* dock : std::as_const(m_docks[Place::Bottom]))
        dock->hide();
    setCorner(Qt::BottomRightCorner, Qt::BottomDockWidgetArea);
    resizeDocks({inspector}, {ems(rightWidth, *this)}, Qt::Horizontal);
}

/// The rating's table widens its column, until another tab there comes forward. A width that the user chose stays.
void Workspace::makeRoomFor(QDockWidget* dock)
{
    auto* rating = findChild<QDockWidget*>("rating");
    const int tableWidth = ems(ratingWidth, *this);
    if (dock == rating && dock->width() < tableWidth)
        resizeDocks({dock}, {tableWidth}, Qt::Horizontal);
    else if (dock->width() == tableWidth && tabifiedDockWidgets(dock).contains(rating))
        resizeDocks({dock}, {ems(isOnShortScreen(*this) ? rightWidth : leftWidth, *this)}, Qt::Horizontal);
    fitBottomTo(dock);
}

/// The script editors and the assets need more height than the panels beside them, so they keep a height of their own.
void Workspace::fitBottomTo(QDockWidget* dock)
{
    const bool isTall = dock->findChild<ScriptPanel*>() || dock->findChild<AssetsPanel*>();
    if (dockWidgetArea(dock) != Qt::BottomDockWidgetArea || m_isBottomTall == isTall)
        return;
    m_isBottomTall = isTall;
    const int wanted = m_otherBottomHeight.value_or(roomyBottomHeight(*this));
    const int separator = style()->pixelMetric(QStyle::PM_DockWidgetSeparatorExtent, nullptr, this);
    m_otherBottomHeight = height() - (m_canvas->y() + m_canvas->height() + separator);
    resizeDocks({dock}, {wanted}, Qt::Vertical);
}

/// A tab names its panel already, so a title bar would only take room.
void Workspace::showTitleBars()
{
    for (QTabBar* tabs : findChildren<QTabBar*>(Qt::FindDirectChildrenOnly)) {
        if (tabs->elideMode() != Qt::ElideNone)
            tabs->setElideMode(Qt::ElideNone); // too many tabs scroll, and keep their names
    }
    for (QDockWidget* dock : findChildren<QDockWidget*>(Qt::FindDirectChildrenOnly)) {
        const bool hasTab = std::ranges::any_of(tabifiedDockWidgets(dock), std::not_fn(&QWidget::isHidden));
        const bool needsTitle = m_arrange->isChecked() || dock->isFloating() || !hasTab;
        if (QWidget* blank = dock->titleBarWidget(); needsTitle == (blank != nullptr)) {
            dock->setTitleBarWidget(needsTitle ? nullptr : new QWidget);
            delete blank;
        }
    }
}

} // namespace gloam
