#include "editor/window/level_tabs.h"

#include "core/level/indexing.h"
#include "editor/canvas/canvas.h"
#include "editor/ui/controls.h"
#include "editor/ui/layouts.h"
#include "editor/ui/theme.h"
#include "editor/window/commands/commands.h"

#include <QDir>
#include <QMouseEvent>
#include <QToolButton>

namespace gloam {
namespace {

/// The file's name, and with it the folder or the pack that it is in if another tab has that name.
QString captionAmong(const QList<LevelTab*>& tabs, const Origin& origin)
{
    const auto isNamesake = [&](const LevelTab* tab) {
        return tab->file.origin().path != origin.path && tab->file.origin().title() == origin.title();
    };
    if (origin.path.empty() || std::ranges::none_of(tabs, isNamesake))
        return origin.title();
    return QFileInfo(toQt(origin.path)).dir().dirName() + QDir::separator() + origin.title();
}

} // namespace

LevelTab::LevelTab(Host& host, Commands& commands, QWidget& parent)
    : QWidget(&parent), playtester(host, document, preview), workspace(document, preview, commands, *this)
{
    columnIn(this, {&notices, {&workspace, 1}}, {.margins = {}, .spacing = 0});
    setFocusProxy(&workspace);
    preview.setDifficulty(host.difficulty());
    workspace.canvas().setReducedFlashing(host.isFlashingReduced());
}

void LevelTab::clear()
{
    playtester.stop();
    workspace.enter(workspace.leave()); // which closes its dialogs
    const Level level = starterLevel();
    file.take({level, indexWalls(level)});
    notices.dismissAll();
}

LevelTabs::LevelTabs(Host& host, Commands& commands) : m_host(host), m_commands(commands)
{
    m_bar.setObjectName("levelTabs");
    m_bar.setAccessibleName(tr("Open levels"));
    m_bar.setExpanding(false);
    m_bar.setMovable(true);
    m_bar.setElideMode(Qt::ElideNone);
    m_bar.setFocusPolicy(Qt::NoFocus);
    m_bar.installEventFilter(this);
    columnIn(this, {&m_bar, {&m_pages, 1}}, {.margins = {}, .spacing = 0});

    connect(&m_bar, &QTabBar::currentChanged, this, [this](int index) { setCurrent(*m_tabs[index]); });
    connect(&m_bar, &QTabBar::tabMoved, this, [this](int from, int to) { m_tabs.move(from, to); });
    commands.add({"tab.next", tr("&Next tab"), tr("Go to the next open level"), {{"Ctrl+Tab"}, {"Ctrl+PgDown"}}},
                 [this] { step(1); });
    commands.add(
        {"tab.previous", tr("Pre&vious tab"), tr("Go to the previous open level"), {{"Ctrl+Shift+Tab"}, {"Ctrl+PgUp"}}},
        [this] { step(-1); });
}

LevelTabs::~LevelTabs()
{
    blockSignals(true); // those who listen may be half gone
    m_bar.blockSignals(true);
    qDeleteAll(std::exchange(m_tabs, {}));
}

LevelTab* LevelTabs::find(const std::string& path) const
{
    const auto found =
        std::ranges::find_if(m_tabs, [&](const LevelTab* tab) { return isSameFile(tab->file.origin().path, path); });
    return found == m_tabs.end() ? nullptr : *found;
}

void LevelTabs::setCurrent(LevelTab& tab)
{
    if (m_current == &tab)
        return;
    const QVariantMap arrangement = m_current ? m_current->workspace.leave() : Workspace::storedArrangement();
    if (m_current)
        tab.workspace.resize(m_current->workspace.size());
    m_current = &tab;
    m_commands.adopt(tab.workspace.commands());
    tab.workspace.enter(arrangement);
    m_bar.setCurrentIndex(int(m_tabs.indexOf(&tab)));
    m_pages.setCurrentWidget(&tab);
    setFocusProxy(&tab);
    emit currentChanged();
    tab.setFocus();
}

bool LevelTabs::isBlank() const
{
    return m_placeholder && m_placeholder->document.undoStack().count() == 0 &&
           m_placeholder->file.origin().path.empty();
}

LevelTab& LevelTabs::takeBlank()
{
    m_current->workspace.finishEditing();
    const bool wasBlank = isBlank();
    m_placeholder = nullptr;
    return wasBlank ? *m_current : add();
}

void LevelTabs::remove(LevelTab& tab)
{
    if (m_tabs.size() == 1) {
        tab.clear();
        tab.preview.setDifficulty(m_host.difficulty());
        m_placeholder = &tab;
        emit emptied();
        return;
    }
    const int index = int(m_tabs.indexOf(&tab));
    if (m_current == &tab)
        step(&tab == m_tabs.last() ? -1 : 1);
    if (m_placeholder == &tab)
        m_placeholder = nullptr;
    m_tabs.removeAt(index);
    m_bar.removeTab(index);
    delete &tab;
    showState();
}

bool LevelTabs::eventFilter(QObject*, QEvent* event)
{
    if (event->type() != QEvent::MouseButtonRelease)
        return false;
    const auto& mouse = *static_cast<QMouseEvent*>(event);
    const int index = m_bar.tabAt(mouse.pos());
    if (mouse.button() != Qt::MiddleButton || index < 0)
        return false;
    emit closeRequested(*m_tabs[index]);
    return true;
}

LevelTab& LevelTabs::add()
{
    auto* tab = new LevelTab(m_host, m_commands, m_pages);
    m_tabs.append(tab);
    m_pages.addWidget(tab);
    connect(&tab->file, &DocumentFile::stateChanged, this, &LevelTabs::showState);
    emit added(*tab);

    QToolButton* close = iconButton("close", tr("Close"), [this, tab] { emit closeRequested(*tab); });
    close->setIconSize({12, 12});
    close->setFixedSize(18, 18);
    close->setFocusPolicy(Qt::NoFocus);
    m_bar.setTabButton(m_bar.addTab({}), QTabBar::RightSide, close);
    setCurrent(*tab);
    showState();
    return *tab;
}

void LevelTabs::step(int by)
{
    setCurrent(*m_tabs[(m_tabs.indexOf(m_current) + by + m_tabs.size()) % m_tabs.size()]);
}

void LevelTabs::showState()
{
    for (int index = 0; index < m_tabs.size(); ++index) {
        const DocumentFile& file = m_tabs[index]->file;
        const QString path = QDir::toNativeSeparators(toQt(file.origin().path));
        m_bar.setTabText(index, plainMenuText(captionAmong(m_tabs, file.origin())) + (file.isModified() ? "*" : ""));
        m_bar.setTabToolTip(index, file.origin().isOwn ? plainToolTip(path) : QString());
    }
    m_bar.setVisible(m_tabs.size() > 1);
    emit stateChanged();
}

} // namespace gloam
