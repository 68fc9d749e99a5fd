#include "editor/panels/game/level_order.h"

#include "core/files/level_file.h"
#include "editor/document/game_document.h"
#include "editor/ui/attempt.h"
#include "editor/ui/theme.h"

#include <QDir>
#include <QDropEvent>
#include <QHeaderView>

namespace gloam {
namespace {

constexpr int verdictDetailsRole = Qt::UserRole;

QIcon iconOfMark(LevelVerdict::Mark mark)
{
    switch (mark) {
    case LevelVerdict::Mark::Good:
        return icon("check", theme::good);
    case LevelVerdict::Mark::Warning:
        return icon("warning", theme::warning);
    case LevelVerdict::Mark::Error:
        return icon("error", theme::error);
    case LevelVerdict::Mark::None:
        break;
    }
    return {};
}

} // namespace

QString nameInGame(const GameDocument& game, const std::string& path)
{
    std::string name;
    attempt([&] { name = shownText(game.knownLevelAt(path).value_or(Level()).name, path); }, [](const Error&) {});
    return name.empty() ? Origin{path}.title() : toQt(name).simplified();
}

LevelOrder::LevelOrder(GameDocument& game, const GameVerdicts& verdicts) : m_game(game), m_verdicts(verdicts)
{
    setObjectName("gameLevels");
    setAccessibleName(tr("Levels"));
    setColumnCount(ColumnCount);
    setHeaderHidden(true);
    setRootIsDecorated(false);
    setUniformRowHeights(true);
    setAllColumnsShowFocus(true);
    setDragDropMode(InternalMove);
    header()->setStretchLastSection(false);
    header()->setMinimumSectionSize(0);
    header()->setSectionResizeMode(NameColumn, QHeaderView::Stretch);
    header()->setSectionResizeMode(VerdictColumn, QHeaderView::ResizeToContents);
    addActions();
    connect(this, &QTreeWidget::itemActivated, this, &LevelOrder::openCurrent);
    connect(this, &QTreeWidget::currentItemChanged, &m_actions, &ActionList::update);
}

void LevelOrder::addActions()
{
    const auto hasCurrent = [this] { return currentRow() >= 0; };
    m_actions.add(
        {"", tr("Play earlier"), {}, {Qt::CTRL | Qt::Key_Up}, "up"}, [this] { moveCurrentTo(currentRow() - 1); },
        [this] { return currentRow() > 0; });
    m_actions.add(
        {"", tr("Play later"), {}, {Qt::CTRL | Qt::Key_Down}, "down"}, [this] { moveCurrentTo(currentRow() + 1); },
        [=, this] { return hasCurrent() && currentRow() + 1 < topLevelItemCount(); });
    m_actions.add(
        {"", tr("Remove from the game"), tr("Its file stays where it is"), {Qt::Key_Delete}, "remove"},
        [this] { m_game.edit([this](GameFile& game) { game.levels.removeAt(currentRow()); }); }, hasCurrent);
    m_actions.addSeparator();
    m_actions.add(
        {"", tr("Open in a tab"), {}, {Qt::Key_Return, Qt::Key_Enter}}, [this] { openCurrent(); }, hasCurrent);
}

/// The rows stay, so that the current one, the scrolling and a drag under way do too.
void LevelOrder::refresh(const std::string& editedPath)
{
    const Strings paths = m_game.game().levels;
    while (topLevelItemCount() > paths.size())
        delete takeTopLevelItem(topLevelItemCount() - 1);
    while (topLevelItemCount() < paths.size())
        (new QTreeWidgetItem(this))->setFlags(Qt::ItemIsEnabled | Qt::ItemIsSelectable | Qt::ItemIsDragEnabled);
    for (int row = 0; row < paths.size(); ++row) {
        const std::string& path = paths[row];
        const LevelVerdict verdict = verdictOn(path);
        const QString details = verdict.details.join('\n');
        QTreeWidgetItem& item = *topLevelItem(row);
        QFont nameFont = font();
        nameFont.setBold(isSameFile(path, editedPath));
        item.setSizeHint(NameColumn, {0, fontMetrics().height() * 3 / 2});
        item.setFont(NameColumn, nameFont);
        item.setText(NameColumn, QString("%L1  %2").arg(row + 1).arg(nameInGame(m_game, path)));
        item.setToolTip(NameColumn, plainToolTip(m_game.needsFile(path) ? Origin{path}.title()
                                                                        : QDir::toNativeSeparators(toQt(path))));
        item.setIcon(VerdictColumn, iconOfMark(verdict.mark));
        item.setText(VerdictColumn, verdict.summary);
        item.setForeground(VerdictColumn, verdict.mark == LevelVerdict::Mark::None ? theme::dimText : theme::text);
        item.setData(VerdictColumn, verdictDetailsRole, details);
    }
    m_actions.update();
}

void LevelOrder::select(std::ptrdiff_t row)
{
    setCurrentItem(topLevelItem(int(row)));
}

QString LevelOrder::details() const
{
    return currentItem() ? currentItem()->data(VerdictColumn, verdictDetailsRole).toString() : QString();
}

/// The game changes, and the rows follow it; so the view must not move any itself.
void LevelOrder::dropEvent(QDropEvent* event)
{
    const QModelIndex under = indexAt(event->position().toPoint());
    const bool isBelow = event->position().y() > visualRect(under).center().y();
    const int gap = under.isValid() ? under.row() + int(isBelow) : topLevelItemCount();
    event->ignore();
    stopAutoScroll();
    setState(NoState);
    viewport()->update();
    moveCurrentTo(gap > currentRow() ? gap - 1 : gap);
}

LevelVerdict LevelOrder::verdictOn(const std::string& path) const
{
    try {
        const std::optional<Level> level = m_game.knownLevelAt(path);
        return level ? m_verdicts.verdictOn(path, *level) : LevelVerdict();
    } catch (const Error& error) {
        const QString summary = QFileInfo::exists(toQt(path)) ? tr("Unreadable") : tr("Missing");
        return {LevelVerdict::Mark::Error, summary, {toQt(error.message())}};
    }
}

void LevelOrder::openCurrent()
{
    emit openRequested(m_game.game().levels.value(currentRow()));
}

void LevelOrder::moveCurrentTo(int row)
{
    if (currentRow() < 0)
        return;
    m_game.edit([&](GameFile& game) { game.levels.insert(row, game.levels.takeAt(currentRow())); });
    select(row);
}

} // namespace gloam
