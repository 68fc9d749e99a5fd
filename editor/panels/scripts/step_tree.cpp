#include "editor/panels/scripts/step_tree.h"

#include "core/authoring/qt/conversions.h"
#include "core/pattern/step_summary.h"
#include "editor/ui/controls.h"
#include "editor/ui/field_label.h"
#include "editor/ui/theme.h"

#include <QDrag>
#include <QDropEvent>
#include <QHBoxLayout>
#include <QMenu>
#include <QToolButton>

namespace gloam {
namespace {

/// A new step that does something visible, and cannot run away.
Step starterStep(StepKind kind)
{
    Step step{.kind = kind};
    if (kind == StepKind::Wait || kind == StepKind::Turn || kind == StepKind::Speed || kind == StepKind::Accelerate)
        step.ticks = {"20"};
    if (kind == StepKind::Turn)
        step.angle = {"90"};
    if (kind == StepKind::Repeat)
        step.steps = {starterStep(StepKind::Wait)};
    return step;
}

StepPath moveStep(Pattern& pattern, const StepPath& from, const StepPath& before)
{
    return moveSteps(pattern, {from}, before).first();
}

const Step& stepOf(const Pattern& pattern, const StepPath& path)
{
    return *static_cast<const Step*>(recordAt(pattern, path).data);
}

} // namespace

StepTree::StepTree(Reference owner, Commit commit) : m_owner(owner), m_commit(std::move(commit))
{
    setAccessibleName(tr("Steps"));
    setHeaderHidden(true);
    setUniformRowHeights(true);
    setIndentation(14);
    setDragDropMode(InternalMove);
    auto* parameters = new QTreeWidgetItem(this);
    parameters->setFlags(Qt::ItemIsEnabled | Qt::ItemIsSelectable);
    addCommands();
    connect(this, &QTreeWidget::currentItemChanged, &m_commands, &ActionList::update);
    setCurrentItem(parameters);
}

QLayout* StepTree::makeButtons()
{
    auto* buttons = new QHBoxLayout;
    buttons->setSpacing(0);
    for (QAction* action : actions())
        buttons->addWidget(buttonFor(action));
    buttons->addStretch();
    return buttons;
}

void StepTree::addCommands()
{
    QMenu* kinds = makeKindMenu();
    const auto offerKinds = [this, kinds] {
        kinds->popup(viewport()->mapToGlobal(visualItemRect(currentItem()).bottomLeft()));
    };
    m_commands.add({.text = tr("Add a step"), .shortcuts = {Qt::Key_Insert}, .iconName = "add"}, offerKinds)
        ->setMenu(kinds);

    const auto add = [this](const char* iconName, const QString& text, const QKeySequence& key,
                            const std::function<bool(const StepPath&)>& canRun, const Change& change) {
        m_commands.add(
            {.text = text, .shortcuts = {key}, .iconName = iconName}, [this, text, change] { apply(text, change); },
            [this, canRun] { return !currentPath().isEmpty() && canRun(currentPath()); });
    };
    const auto always = [](const StepPath&) { return true; };
    add("duplicate", tr("Duplicate the step"), Qt::CTRL | Qt::Key_D, always,
        [](Pattern& pattern, const StepPath& path) {
            insertSteps(pattern, siblingOf(path, 1), copySteps(pattern, {path}));
            return siblingOf(path, 1);
        });
    add(
        "up", tr("Move the step up"), Qt::CTRL | Qt::Key_Up, [](const StepPath& path) { return path.last() > 0; },
        [](Pattern& pattern, const StepPath& path) { return moveStep(pattern, path, siblingOf(path, -1)); });
    add(
        "down", tr("Move the step down"), Qt::CTRL | Qt::Key_Down,
        [this](const StepPath& path) { return path.last() + 1 < stepsAt(m_pattern, parentOf(path)).size(); },
        [](Pattern& pattern, const StepPath& path) { return moveStep(pattern, path, siblingOf(path, 2)); });
    add(
        "nest", tr("Move into the step above"), Qt::CTRL | Qt::Key_Right,
        [this](const StepPath& path) { return path.last() > 0 && stepOf(m_pattern, siblingOf(path, -1)).holdsSteps(); },
        [](Pattern& pattern, const StepPath& path) {
            const StepPath above = siblingOf(path, -1);
            return moveStep(pattern, path, above + StepPath{int(stepsAt(pattern, above).size())});
        });
    add(
        "unnest", tr("Move out of its parent"), Qt::CTRL | Qt::Key_Left,
        [](const StepPath& path) { return path.size() > 1; },
        [](Pattern& pattern, const StepPath& path) { return moveStep(pattern, path, siblingOf(parentOf(path), 1)); });
    add("eye-off", tr("Mute or unmute the step"), Qt::Key_M, always, [](Pattern& pattern, const StepPath& path) {
        stepsAt(pattern, parentOf(path))[path.last()].muted ^= true;
        return path;
    });
    add("delete", tr("Delete the step"), Qt::Key_Delete, always, [](Pattern& pattern, const StepPath& path) {
        removeSteps(pattern, {path});
        return path;
    });
}

QMenu* StepTree::makeKindMenu()
{
    auto* menu = new QMenu(this);
    const std::vector<Choice>& choices = Step::schema().find("do")->choices;
    for (std::size_t index = 0; index < choices.size(); ++index) {
        const auto kind = StepKind(index);
        if (kind == StepKind::Start)
            menu->addSeparator();
        if (m_owner == Reference::Enemy || !isOnlyForEnemies(kind))
            menu->addAction(fieldLabel(choices[index]), this, [this, kind] { addStep(kind); });
    }
    return menu;
}

void StepTree::addStep(StepKind kind)
{
    apply(tr("Add a step"), [this, kind](Pattern& pattern, const StepPath& current) {
        // What follows a shot is usually the emitter's next step, not the bullet's first.
        const bool goesInside = current.isEmpty() || (stepOf(pattern, current).holdsSteps() &&
                                                      stepOf(pattern, current).kind != StepKind::Fire);
        const StepPath path = goesInside ? current + StepPath{0} : siblingOf(current, 1);
        Step step = starterStep(kind);
        if (kind == StepKind::Fire && m_owner == Reference::Enemy)
            step.aim = Aim::Self;
        insertSteps(pattern, path, {step});
        return path;
    });
}

void StepTree::apply(const QString& text, const Change& change)
{
    StepPath path = currentPath();
    if (m_commit(text, [&](Pattern& pattern) { path = change(pattern, path); }))
        setCurrentPath(path);
}

void StepTree::display(const Pattern& pattern)
{
    const StepPath path = currentPath();
    m_pattern = pattern;
    const QString names = toQt(joined(pattern.params.keys(), ", "));
    const QString parameters = names.isEmpty() ? tr("Parameters") : tr("Parameters: %1").arg(names);
    topLevelItem(0)->setText(0, m_owner == Reference::Enemy ? tr("Looks, health and phases") : parameters);
    topLevelItem(0)->setForeground(0, theme::dimText);
    {
        const QSignalBlocker rowsAreHalfMade(this);
        fill(invisibleRootItem(), 1, pattern.steps, false);
    }
    setCurrentPath(path);
    m_commands.update();
}

void StepTree::fill(QTreeWidgetItem* parent, int firstRow, const List<Step>& steps, bool isInMuted)
{
    while (parent->childCount() > firstRow + steps.size())
        delete parent->child(parent->childCount() - 1);
    for (int index = 0; index < steps.size(); ++index) {
        const Step& step = steps[index];
        QTreeWidgetItem* item =
            firstRow + index < parent->childCount() ? parent->child(firstRow + index) : new QTreeWidgetItem(parent);
        QFont font = this->font();
        font.setStrikeOut(step.muted);
        item->setText(0, toQt(summaryOf(step)));
        item->setToolTip(0, plainToolTip(item->text(0)));
        item->setFont(0, font);
        item->setForeground(0, isInMuted || step.muted ? theme::dimText : theme::text);
        item->setFlags(item->flags().setFlag(Qt::ItemIsDropEnabled, step.holdsSteps()));
        const bool wasEmpty = item->childCount() == 0;
        fill(item, 0, step.holdsSteps() ? step.steps : List<Step>(), isInMuted || step.muted);
        if (wasEmpty)
            item->setExpanded(true);
    }
}

StepPath StepTree::pathOf(const QTreeWidgetItem* item) const
{
    StepPath path;
    for (QModelIndex index = indexFromItem(item); index.isValid(); index = index.parent())
        path.prepend(index.row());
    if (!path.isEmpty() && --path.first() < 0)
        path.clear();
    return path;
}

StepPath StepTree::currentPath() const
{
    return pathOf(currentItem());
}

// A path that is not there gives the nearest row that is.
void StepTree::setCurrentPath(const StepPath& path)
{
    QTreeWidgetItem* item = topLevelItem(std::min(path.value(0, -1) + 1, topLevelItemCount() - 1));
    for (qsizetype depth = 1; depth < path.size() && item->childCount() > 0; ++depth)
        item = item->child(std::min(path[depth], item->childCount() - 1));
    setCurrentItem(item);
}

// The base class would remove the dragged row afterwards, and the rows follow the document instead.
void StepTree::startDrag(Qt::DropActions /*actions*/)
{
    auto* drag = new QDrag(this);
    drag->setMimeData(mimeData({currentItem()}));
    drag->exec(Qt::MoveAction);
}

void StepTree::dropEvent(QDropEvent* event)
{
    const StepPath target = pathOf(itemAt(event->position().toPoint()));
    const DropIndicatorPosition where = dropIndicatorPosition();
    apply(tr("Move the step"), [&](Pattern& pattern, const StepPath& dragged) {
        StepPath before = target + StepPath{int(stepsAt(pattern, target).size())};
        if (where == AboveItem || where == BelowItem)
            before = target.isEmpty() ? StepPath{0} : siblingOf(target, where == BelowItem);
        return dragged.isEmpty() ? dragged : moveStep(pattern, dragged, before);
    });
    event->accept();
    setState(NoState);
    viewport()->update();
}

} // namespace gloam
