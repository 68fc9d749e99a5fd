#include "editor/commands.h"

#include <QMenu>
#include <QSettings>

namespace gloam {
namespace {

QString shortcutSettingOf(const QAction& action)
{
    return "editor/shortcuts/" + action.objectName();
}

void applyShortcuts(QAction& action, const QList<QKeySequence>& keys)
{
    action.setShortcuts(keys);
    showShortcutInToolTip(action);
}

} // namespace

Commands::Commands(QWidget& window)
    : QObject(&window), m_forLevel(window, Qt::WindowShortcut), m_general(window, Qt::WindowShortcut)
{
    m_forLevel.setParent(this);
    m_general.setParent(this);
}

QAction* Commands::add(const ActionSpec& spec, const std::function<void()>& run)
{
    adopt({m_forLevel.add(spec, run)});
    return m_actions.back();
}

QAction* Commands::addGeneral(const ActionSpec& spec, const std::function<void()>& run)
{
    adopt({m_general.add(spec, run)});
    return m_actions.back();
}

void Commands::adopt(const QList<QAction*>& actions)
{
    const QSettings settings;
    for (QAction* action : actions) {
        if (!action->objectName().contains('.') || m_defaults.contains(action))
            continue;
        m_actions.append(action);
        m_defaults.insert(action, action->shortcuts());
        const QVariant stored = settings.value(shortcutSettingOf(*action));
        applyShortcuts(*action,
                       stored.isValid() ? QKeySequence::listFromString(stored.toString()) : action->shortcuts());
    }
}

QAction* Commands::find(const QString& name) const
{
    const auto found = std::ranges::find(m_actions, name, &QObject::objectName);
    return found == m_actions.end() ? nullptr : *found;
}

QList<QAction*> Commands::list(const QStringList& names)
{
    QList<QAction*> actions;
    for (const QString& name : names) {
        QAction* action = name.isEmpty() ? new QAction(this) : find(name);
        if (!action)
            continue;
        action->setSeparator(name.isEmpty());
        actions.append(action);
    }
    return actions;
}

void Commands::setEnabled(bool forLevel, bool general)
{
    m_forLevel.setEnabled(forLevel);
    m_general.setEnabled(general);
}

QList<QAction*> Commands::setShortcuts(QAction* action, const QList<QKeySequence>& keys)
{
    QList<QAction*> losers;
    for (QAction* other : std::as_const(m_actions)) {
        QList<QKeySequence> kept = other->shortcuts();
        if (other != action && kept.removeIf([&](const QKeySequence& key) { return keys.contains(key); }) > 0) {
            store(other, kept);
            losers.append(other);
        }
    }
    store(action, keys);
    return losers;
}

void Commands::restoreDefaultShortcuts()
{
    for (QAction* action : std::as_const(m_actions))
        store(action, m_defaults[action]);
}

void Commands::store(QAction* action, const QList<QKeySequence>& keys)
{
    applyShortcuts(*action, keys);
    if (keys == m_defaults[action])
        QSettings().remove(shortcutSettingOf(*action));
    else
        QSettings().setValue(shortcutSettingOf(*action), QKeySequence::listToString(keys));
}

QString commandTitle(const QAction& action)
{
    for (const QObject* owner : action.associatedObjects()) {
        if (const auto* menu = qobject_cast<const QMenu*>(owner); menu && !menu->title().isEmpty())
            return Commands::tr("%1: %2").arg(withoutMnemonic(menu->title()), action.iconText());
    }
    return action.iconText();
}

} // namespace gloam
