#include "editor/ui/action_list.h"

#include "editor/ui/theme.h"

#include <QRegularExpression>
#include <QWidget>

namespace gloam {

QAction* ActionList::add(const ActionSpec& spec, const std::function<void()>& run, Test isPossible)
{
    auto* action = new QAction(spec.text, this);
    action->setObjectName(spec.name);
    action->setIconText(withoutMnemonic(spec.text));
    action->setStatusTip(spec.statusTip);
    action->setShortcuts(spec.shortcuts);
    action->setShortcutVisibleInContextMenu(true);
    if (spec.iconName)
        action->setIcon(icon(spec.iconName));
    if (run)
        connect(action, &QAction::triggered, this, run);
    m_home.addAction(action);
    m_actions.append(action);
    m_tests.append(std::move(isPossible));
    return action;
}

QAction* ActionList::addToggle(const ActionSpec& spec, bool isOn, const std::function<void(bool)>& set)
{
    QAction* action = add(spec, {});
    action->setCheckable(true);
    action->setChecked(isOn);
    action->setIconVisibleInMenu(false); // it would stand where the tick does
    connect(action, &QAction::toggled, this, set);
    return action;
}

void ActionList::addSeparator()
{
    m_actions.append(new QAction(this));
    m_actions.last()->setSeparator(true);
    m_tests.emplace_back();
}

void ActionList::setEnabled(bool isEnabled)
{
    m_isEnabled = isEnabled;
    update();
}

void ActionList::update()
{
    for (qsizetype index = 0; index < m_actions.size(); ++index)
        m_actions[index]->setEnabled(m_isEnabled && (!m_tests[index] || m_tests[index]()));
}

QString withoutMnemonic(QString text)
{
    static const QRegularExpression mnemonic(R"(\(&\w\)|&(.))");
    return text.replace(mnemonic, "\\1");
}

void showShortcutInToolTip(QAction& action)
{
    const QString key = action.shortcut().toString(QKeySequence::NativeText);
    action.setToolTip(key.isEmpty() ? action.iconText() : QString("%1 (%2)").arg(action.iconText(), key));
}

} // namespace gloam
