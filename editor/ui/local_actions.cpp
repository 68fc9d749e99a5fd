#include "editor/ui/local_actions.h"

#include "editor/ui/action_list.h"
#include "editor/ui/theme.h"

#include <QAction>
#include <QKeyEvent>
#include <QToolButton>

namespace gloam {

LocalActions::LocalActions(QWidget* widget) : QObject(widget), m_widget(widget)
{
    widget->installEventFilter(this);
    widget->setContextMenuPolicy(Qt::ActionsContextMenu);
}

QAction* LocalActions::add(const QString& iconName, const QString& text, const QKeySequence& shortcut,
                           std::function<void()> run)
{
    auto* action = new QAction(iconName.isEmpty() ? QIcon() : icon(iconName), text, this);
    action->setShortcut(shortcut);
    action->setShortcutContext(Qt::WidgetShortcut);
    connect(action, &QAction::triggered, this, std::move(run));
    m_widget->addAction(action);
    return action;
}

bool LocalActions::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() != QEvent::ShortcutOverride && event->type() != QEvent::KeyPress)
        return false;
    const auto* key = static_cast<QKeyEvent*>(event);
    const QKeySequence pressed(QKeyCombination(key->modifiers() & ~Qt::KeypadModifier, Qt::Key(key->key())));
    for (QAction* action : findChildren<QAction*>()) {
        if (action->shortcut() != pressed)
            continue;
        if (event->type() == QEvent::KeyPress && action->isEnabled())
            action->trigger();
        event->accept();
        return true;
    }
    return false;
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

} // namespace gloam
