#include "editor/panels/scripts/phase_list.h"

#include "core/authoring/qt/conversions.h"
#include "core/level/references.h"
#include "editor/panels/scripts/starter_phase.h"
#include "editor/ui/theme.h"

#include <QMenu>

namespace gloam {
namespace {

template <int By> int shiftPhase(List<Phase>& phases, int row)
{
    std::swap(phases[row], phases[row + By]);
    return row + By;
}

int duplicatePhase(List<Phase>& phases, int row)
{
    Phase copy = phases[row];
    if (!copy.name.empty())
        copy.name = freeName(copy.name, namesOfPhases(phases));
    phases.insert(row + 1, copy);
    return row + 1;
}

int deletePhase(List<Phase>& phases, int row)
{
    phases.removeAt(row);
    return row;
}

} // namespace

PhaseList::PhaseList(Commit commit) : m_commit(std::move(commit))
{
    setObjectName("phases");
    setAccessibleName(tr("Phases"));
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    addPhaseMenu();
    addCommand(
        {.text = tr("Duplicate the phase"), .shortcuts = {Qt::CTRL | Qt::Key_D}, .iconName = "duplicate"},
        [this] { return count() > 0; }, duplicatePhase);
    addCommand(
        {.text = tr("Move the phase up"), .shortcuts = {Qt::CTRL | Qt::Key_Up}, .iconName = "up"},
        [this] { return currentRow() > 0; }, shiftPhase<-1>);
    addCommand(
        {.text = tr("Move the phase down"), .shortcuts = {Qt::CTRL | Qt::Key_Down}, .iconName = "down"},
        [this] { return currentRow() + 1 < count(); }, shiftPhase<1>);
    addCommand(
        {.text = tr("Delete the phase"), .shortcuts = {Qt::Key_Delete}, .iconName = "delete"},
        [this] { return count() > 0; }, deletePhase);
}

void PhaseList::addPhaseMenu()
{
    auto* menu = new QMenu(this);
    const auto offer = [this, menu](const QString& text, const std::function<void(EnemyType&, Vec2)>& append) {
        menu->addAction(text, this, [this, text, append] {
            m_commit(text, [&](EnemyType& type, Vec2 arena) {
                append(type, arena);
                return int(type.phases.size() - 1);
            });
        });
    };
    offer(tr("Add a spell card"), appendSpellCard);
    offer(tr("Add a phase at half the health"), [](EnemyType& type, Vec2) { appendHealthPhase(type); });
    const auto popUp = [this, menu] { menu->popup(viewport()->mapToGlobal(visualRect(currentIndex()).bottomLeft())); };
    m_commands.add({.text = tr("Add a phase"), .shortcuts = {Qt::Key_Insert}, .iconName = "add"}, popUp)->setMenu(menu);
}

void PhaseList::addCommand(const ActionSpec& spec, const ActionList::Test& isPossible, int (*change)(List<Phase>&, int))
{
    const auto run = [this, change, text = spec.text] {
        m_commit(text, [&](EnemyType& type, Vec2) { return change(type.phases, currentRow()); });
    };
    m_commands.add(spec, run, isPossible);
}

void PhaseList::display(const List<Phase>& phases, int chosen)
{
    const QSignalBlocker itIsNotTheUsersChoice(this);
    while (count() > phases.size())
        delete item(count() - 1);
    for (int row = 0; row < phases.size(); ++row) {
        const Phase& phase = phases[row];
        QString text = phase.name.empty() ? tr("Phase %1").arg(row + 1) : toQt(phase.name);
        if (phase.health < 1 && !phase.endsByItself())
            text = tr("%1, from %L2%").arg(text).arg(100 * phase.health);
        QListWidgetItem* entry = row < count() ? item(row) : new QListWidgetItem(this);
        entry->setText(text);
        entry->setToolTip(plainToolTip(text));
    }
    setCurrentRow(chosen, QItemSelectionModel::ClearAndSelect);
    m_commands.update();
}

} // namespace gloam
