#include "editor/ui/action_list.h"

#include "editor/ui/theme.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QRegularExpression>
#include <QToolButton>

namespace gloam {

ActionList::ActionList(QWidget& home, Scope scope) : QObject(&home), m_home(home), m_scope(scope)
{
    if (scope == Scope::Widget) {
        home.installEventFilter(this);
        home.setContextMenuPolicy(Qt::ActionsContextMenu);
    }
}

QAction* ActionList::add(const ActionSpec& spec, const std::function<void()>& run, Test isPossible)
{
    auto* action = new QAction(spec.text, this);
    action->setObjectName(spec.name);
    action->setIconText(withoutMnemonic(spec.text));
    action->setStatusTip(spec.statusTip);
    action->setShortcuts(spec.shortcuts);
    action->setShortcutContext(m_scope == Scope::Widget ? Qt::WidgetShortcut : Qt::WindowShortcut);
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
    add({}, {})->setSeparator(true);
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

/// Accepting the ShortcutOverride keeps a key from the window's shortcuts, and makes it come back as a KeyPress.
bool ActionList::eventFilter(QObject*, QEvent* event)
{
    if (event->type() != QEvent::ShortcutOverride && event->type() != QEvent::KeyPress)
        return false;
    const auto* key = static_cast<QKeyEvent*>(event);
    const QKeySequence pressed(QKeyCombination(key->modifiers() & ~Qt::KeypadModifier, Qt::Key(key->key())));
    for (QAction* action : std::as_const(m_actions)) {
        if (!action->shortcuts().contains(pressed))
            continue;
        if (event->type() == QEvent::KeyPress && action->isEnabled())
            action->trigger();
        event->accept();
        return true;
    }
    return false;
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

QToolButton* buttonFor(QAction* action)
{
    showShortcutInToolTip(*action);
    auto* button = new QToolButton;
    button->setDefaultAction(action);
    button->setIconSize({16, 16});
    button->setPopupMode(QToolButton::InstantPopup);
    return button;
}

QBoxLayout* buttonRowFor(const QWidget& home)
{
    auto* buttons = new QHBoxLayout;
    buttons->setSpacing(0);
    for (QAction* action : home.actions()) {
        if (action->isSeparator())
            break;
        buttons->addWidget(buttonFor(action));
    }
    buttons->addStretch();
    return buttons;
}

} // namespace gloam
