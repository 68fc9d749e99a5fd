#include "editor/panels/scripts/step_tree.h"

#include "core/authoring/qt/conversions.h"
#include "core/files/presets.h"
#include "core/level/objects.h"
#include "core/pattern/step_summary.h"
#include "editor/document/level_mime.h"
#include "editor/panels/scripts/step_clipboard.h"
#include "editor/panels/scripts/step_starters.h"
#include "editor/ui/attempt.h"
#include "editor/ui/theme.h"

#include <QDrag>
#include <QDropEvent>
#include <QMenu>
#include <QMimeData>
#include <QPainter>
#include <QStyledItemDelegate>

namespace gloam {
namespace {

constexpr int stepPathRole = Qt::UserRole;
constexpr int stepCommentRole = Qt::UserRole + 1;

/// Draws a row's comment dimly, in the room after its text.
class CommentDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        QStyledItemDelegate::paint(painter, option, index);
        const QFontMetrics& metrics = option.fontMetrics;
        const QRect room = option.rect.adjusted(metrics.horizontalAdvance(index.data().toString()) + 18, 0, -2, 0);
        painter->save();
        painter->setPen(theme::dimText);
        painter->drawText(room, Qt::AlignVCenter,
                          metrics.elidedText(index.data(stepCommentRole).toString(), Qt::ElideRight, room.width()));
        painter->restore();
    }
};

StepPath pathOfRow(const QTreeWidgetItem* item)
{
    return item ? item->data(0, stepPathRole).value<StepPath>() : StepPath();
}

void labelRow(QTreeWidgetItem& item, const QString& text, const std::string& comment, bool isDim)
{
    item.setText(0, text);
    item.setData(0, stepCommentRole, toQt(comment).simplified());
    item.setToolTip(0, plainToolTip((text + '\n' + toQt(comment)).trimmed()));
    item.setForeground(0, isDim ? theme::dimText : theme::text);
}

bool isIf(const Pattern& pattern, const StepPath& path)
{
    return leadsToStep(path) && stepAt(pattern, path).kind == StepKind::If;
}

std::optional<StepPath> placeAbove(const Pattern& pattern, const StepPaths& selected)
{
    const StepPath& first = selected.first();
    if (first.last() > 0)
        return siblingOf(first, -1);
    if (parentOf(first).value(first.size() - 2) == elseBranch)
        return endOf(pattern, parentOf(parentOf(first)));
    return {};
}

std::optional<StepPath> placeBelow(const Pattern& pattern, const StepPaths& selected)
{
    const StepPath& last = selected.last();
    if (siblingOf(last, 1) != endOf(pattern, parentOf(last)))
        return siblingOf(last, 2);
    if (isIf(pattern, parentOf(last)))
        return parentOf(last) + StepPath{elseBranch, 0};
    return {};
}

std::optional<StepPath> placeInStepAbove(const Pattern& pattern, const StepPaths& selected)
{
    const StepPath above = siblingOf(selected.first(), -1);
    if (above.last() < 0 || !stepAt(pattern, above).holdsSteps())
        return {};
    return endOf(pattern, above);
}

std::optional<StepPath> placeAfterParent(const Pattern&, const StepPaths& selected)
{
    const StepPath list = parentOf(selected.first());
    if (list.isEmpty())
        return {};
    return siblingOf(leadsToStep(list) ? list : parentOf(list), 1);
}

StepPaths deleteSelected(Pattern& pattern, const StepPaths& selected)
{
    removeSteps(pattern, selected);
    return {selected.first()};
}

/// The end of the script, or the place of the first step that may never end.
StepPath lastPlaceReached(const Pattern& pattern)
{
    const Step* endless = std::ranges::find_if(pattern.steps, [](const Step& step) {
        return !step.muted && (step.kind == StepKind::Call || (step.kind == StepKind::Repeat && !step.times.isSet()));
    });
    return {int(endless - pattern.steps.begin())};
}

/// What is dragged, if that is one emitter, as a preset of bullets is.
std::optional<Fragment> draggedEmitter(const QMimeData& data)
{
    Fragment dragged;
    if (data.hasFormat(levelMimeType))
        attempt([&] { dragged = fromMimeData(data); }, [](const Error&) {});
    return objectCount(dragged) == 1 && !dragged.emitters.isEmpty() ? std::optional(dragged) : std::nullopt;
}

} // namespace

StepTree::StepTree(Reference owner, Commit commit) : m_owner(owner), m_commit(std::move(commit))
{
    setAccessibleName(tr("Steps"));
    setHeaderHidden(true);
    setUniformRowHeights(true);
    setIndentation(14);
    setSelectionMode(ExtendedSelection);
    setDragDropMode(DragDrop);
    setItemDelegate(new CommentDelegate(this));
    auto* first = new QTreeWidgetItem(this);
    first->setFlags(Qt::ItemIsEnabled | Qt::ItemIsSelectable);
    addStepMenu();
    addEditCommands();
    addClipboardCommands();
    connect(this, &QTreeWidget::itemSelectionChanged, &m_commands, &ActionList::update);
    setCurrentPath({});
}

void StepTree::addStepMenu()
{
    auto* menu = new QMenu(this);
    for (const StarterGroup& group : stepStarters(m_owner)) {
        QMenu* home = group.title.isEmpty() ? menu : menu->addMenu(group.title);
        for (const StepStarter& starter : group.starters) {
            home->addAction(starter.text, this,
                            [this, step = starter.step] { insert(tr("Add a step"), [&] { return List{step}; }); });
        }
        if (home == menu) {
            menu->addSeparator();
            addPresetMenu(*menu);
        }
    }
    const auto offer = [this, menu] {
        menu->popup(viewport()->mapToGlobal(visualItemRect(currentItem()).bottomLeft()));
    };
    m_commands.add({.text = tr("Add a step"), .shortcuts = {Qt::Key_Insert}, .iconName = "add"}, offer)->setMenu(menu);
}

void StepTree::addPresetMenu(QMenu& parent)
{
    QMenu* menu = parent.addMenu(tr("Preset"));
    const auto fillMenu = [this, menu] {
        for (const Preset& preset : presets()) {
            menu->addAction(toQt(preset.title), this, [this, preset] {
                emit presetChosen({.emitters = {{.pattern = preset.name}}, .patterns = {{preset.name, preset.pattern}}},
                                  placeToInsert());
            });
        }
    };
    connect(menu, &QMenu::aboutToShow, this, fillMenu, Qt::SingleShotConnection);
}

void StepTree::addCommand(const ActionSpec& spec, const Change& change)
{
    m_commands.add(
        spec, [this, text = spec.text, change] { apply(text, change); }, [this] { return !selectedPaths().isEmpty(); });
}

void StepTree::addMove(const ActionSpec& spec, Destination destination)
{
    const auto place = [this, destination] {
        const StepPaths selected = selectedPaths();
        return selected.isEmpty() ? std::nullopt : destination(m_pattern, selected);
    };
    const auto move = [this, place, text = spec.text] {
        if (const std::optional<StepPath> before = place())
            apply(text, [&to = *before](Pattern& pattern, const StepPaths& selected) {
                return moveSteps(pattern, selected, to);
            });
    };
    m_commands.add(spec, move, [place] { return place().has_value(); });
}

void StepTree::addEditCommands()
{
    addCommand({.text = tr("Duplicate the steps"), .shortcuts = {Qt::CTRL | Qt::Key_D}, .iconName = "duplicate"},
               [](Pattern& pattern, const StepPaths& selected) {
                   return insertSteps(pattern, siblingOf(selected.last(), 1), copySteps(pattern, selected));
               });
    addMove({.text = tr("Move the steps up"), .shortcuts = {Qt::CTRL | Qt::Key_Up}, .iconName = "up"}, placeAbove);
    addMove({.text = tr("Move the steps down"), .shortcuts = {Qt::CTRL | Qt::Key_Down}, .iconName = "down"},
            placeBelow);
    addMove({.text = tr("Move into the step above"), .shortcuts = {Qt::CTRL | Qt::Key_Right}, .iconName = "nest"},
            placeInStepAbove);
    addMove({.text = tr("Move out of its parent"), .shortcuts = {Qt::CTRL | Qt::Key_Left}, .iconName = "unnest"},
            placeAfterParent);
    addCommand({.text = tr("Mute or unmute the steps"), .shortcuts = {Qt::Key_M}, .iconName = "eye-off"},
               [](Pattern& pattern, const StepPaths& selected) {
                   const bool wereMuted = std::ranges::all_of(copySteps(pattern, selected), &Step::muted);
                   for (const StepPath& path : selected)
                       stepsAt(pattern, parentOf(path))[path.last()].muted = !wereMuted;
                   return selected;
               });
    addCommand({.text = tr("Delete the steps"), .shortcuts = {Qt::Key_Delete}, .iconName = "delete"}, deleteSelected);
}

void StepTree::addClipboardCommands()
{
    m_commands.addSeparator();
    addCommand({.text = tr("Cut the steps"), .shortcuts = {QKeySequence::Cut}, .iconName = "cut"},
               [this](Pattern& pattern, const StepPaths& selected) {
                   emit copied(copySteps(pattern, selected));
                   return deleteSelected(pattern, selected);
               });
    m_commands.add(
        {.text = tr("Copy the steps"), .shortcuts = {QKeySequence::Copy}, .iconName = "copy"},
        [this] { emit copied(copySteps(m_pattern, selectedPaths())); }, [this] { return !selectedPaths().isEmpty(); });
    m_commands.add({.text = tr("Paste steps"), .shortcuts = {QKeySequence::Paste}, .iconName = "paste"},
                   [this] { insert(tr("Paste steps"), [this] { return stepsOnClipboard(m_owner); }); });
    m_commands.add({.text = tr("Select all steps"), .shortcuts = {QKeySequence::SelectAll}}, [this] { selectAll(); });
}

StepPath StepTree::placeToInsert() const
{
    if (const StepPaths selected = selectedPaths(); selected.size() > 1)
        return siblingOf(selected.last(), 1);
    // What follows a shot is usually the emitter's next step, not the bullet's first.
    const StepPath current = currentPath();
    const bool goesInside = !leadsToStep(current) || (stepAt(m_pattern, current).holdsSteps() &&
                                                      stepAt(m_pattern, current).kind != StepKind::Fire);
    return goesInside ? current + StepPath{0} : siblingOf(current, 1);
}

void StepTree::insert(const QString& text, const std::function<List<Step>()>& steps)
{
    apply(text, [&](Pattern& pattern, const StepPaths&) { return insertSteps(pattern, placeToInsert(), steps()); });
}

void StepTree::apply(const QString& text, const Change& change)
{
    setFocus(); // the field that has it may be about to go
    StepPaths paths = selectedPaths();
    if (m_commit(text, [&](Pattern& pattern) { paths = change(pattern, paths); }))
        select(paths);
}

void StepTree::display(const Pattern& pattern, const QString& firstRow)
{
    const StepPath path = currentPath();
    m_pattern = pattern;
    labelRow(*topLevelItem(0), firstRow, pattern.comment, true);
    {
        const QSignalBlocker rowsAreHalfMade(this);
        fill(invisibleRootItem(), {}, false);
    }
    if (currentPath() != path || !currentItem())
        setCurrentPath(path);
    m_commands.update();
}

void StepTree::fill(QTreeWidgetItem* parent, const StepPath& path, bool isInMuted)
{
    const Pattern& pattern = m_pattern;
    StepPaths rows;
    if (!leadsToStep(path) || stepAt(pattern, path).holdsSteps()) {
        for (int index = 0; index < stepsAt(pattern, path).size(); ++index)
            rows.append(path + StepPath{index});
    }
    if (isIf(pattern, path))
        rows.append(path + StepPath{elseBranch});

    int row = path.isEmpty() ? 1 : 0;
    while (parent->childCount() > row + rows.size())
        delete parent->child(parent->childCount() - 1);
    for (const StepPath& own : std::as_const(rows)) {
        QTreeWidgetItem* item = row < parent->childCount() ? parent->child(row) : new QTreeWidgetItem(parent);
        ++row;
        const Step& step = stepAt(pattern, own);
        const bool isStep = leadsToStep(own);
        if (isStep)
            labelRow(*item, toQt(summaryOf(step)), step.comment, isInMuted || step.muted);
        else
            labelRow(*item, tr("Otherwise"), {}, true);
        QFont font = this->font();
        font.setStrikeOut(step.muted);
        item->setFont(0, font);
        item->setData(0, stepPathRole, QVariant::fromValue(own));
        item->setFlags(
            item->flags().setFlag(Qt::ItemIsDropEnabled, step.holdsSteps()).setFlag(Qt::ItemIsDragEnabled, isStep));
        const bool wasEmpty = item->childCount() == 0;
        fill(item, own, isInMuted || step.muted);
        if (wasEmpty)
            item->setExpanded(true);
    }
}

StepPath StepTree::currentPath() const
{
    return pathOfRow(currentItem());
}

StepPaths StepTree::selectedPaths() const
{
    StepPaths all;
    for (const QTreeWidgetItem* item : selectedItems())
        all.append(pathOfRow(item));
    std::ranges::sort(all, std::ranges::lexicographical_compare);
    StepPaths outermost;
    for (const StepPath& path : std::as_const(all)) {
        if (leadsToStep(path) && (outermost.isEmpty() || !isWithin(path, outermost.last())))
            outermost.append(path);
    }
    return outermost;
}

QTreeWidgetItem* StepTree::itemNearest(const StepPath& path) const
{
    QTreeWidgetItem* item = topLevelItem(std::min(path.value(0, -1) + 1, topLevelItemCount() - 1));
    for (qsizetype depth = 1; depth < path.size() && item->childCount() > 0; ++depth)
        item = item->child(std::min(path[depth], item->childCount() - 1));
    return item;
}

void StepTree::select(const StepPaths& paths)
{
    QItemSelection rows;
    for (const StepPath& path : paths) {
        const QModelIndex row = indexFromItem(itemNearest(path));
        rows.select(row, row);
    }
    setCurrentItem(itemNearest(paths.value(0)), 0, QItemSelectionModel::NoUpdate);
    selectionModel()->select(rows, QItemSelectionModel::ClearAndSelect);
}

QStringList StepTree::mimeTypes() const
{
    return QTreeWidget::mimeTypes() << levelMimeType;
}

// The base class would remove the dragged rows afterwards, and the rows follow the document instead.
void StepTree::startDrag(Qt::DropActions /*actions*/)
{
    if (selectedPaths().isEmpty())
        return;
    auto* drag = new QDrag(this);
    drag->setMimeData(mimeData(selectedItems()));
    drag->exec(Qt::MoveAction);
}

void StepTree::dragEnterEvent(QDragEnterEvent* event)
{
    if (event->source() == this || draggedEmitter(*event->mimeData()))
        QTreeWidget::dragEnterEvent(event);
    else
        event->ignore();
}

StepPath StepTree::placeOfDrop(const QDropEvent& event) const
{
    const StepPath target = pathOfRow(itemAt(event.position().toPoint()));
    const DropIndicatorPosition where = dropIndicatorPosition();
    if (where != AboveItem && where != BelowItem)
        return endOf(m_pattern, target);
    if (leadsToStep(target))
        return siblingOf(target, where == BelowItem);
    return where == AboveItem && !target.isEmpty() ? endOf(m_pattern, parentOf(target)) : target + StepPath{0};
}

void StepTree::dropEvent(QDropEvent* event)
{
    const StepPath place = placeOfDrop(*event);
    if (const std::optional<Fragment> preset = draggedEmitter(*event->mimeData())) {
        emit presetChosen(*preset, place == endOf(m_pattern, {}) ? lastPlaceReached(m_pattern) : place);
        event->setDropAction(Qt::CopyAction);
    } else {
        apply(tr("Move the steps"),
              [&](Pattern& pattern, const StepPaths& dragged) { return moveSteps(pattern, dragged, place); });
    }
    event->accept();
    setState(NoState);
    viewport()->update();
}

} // namespace gloam
