#include "editor/window/commands/commands.h"

#include "editor/ui/latin_keys.h"

#include <QEvent>
#include <QMenuBar>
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

Commands::Commands(QWidget& window) : QObject(&window), m_forLevel(window), m_general(window)
{
    window.installEventFilter(this);
    new LatinKeys(this);
}

QAction* Commands::add(const ActionSpec& spec, const std::function<void()>& run, ActionList::Test isPossible)
{
    enlist(m_forLevel.add(spec, run, std::move(isPossible)));
    return m_actions.back();
}

QAction* Commands::addGeneral(const ActionSpec& spec, const std::function<void()>& run)
{
    enlist(m_general.add(spec, run));
    return m_actions.back();
}

void Commands::adopt(const QList<QAction*>& actions)
{
    m_actions.removeIf([this](QAction* action) { return m_adopted.contains(action); });
    m_adopted = actions;
    for (QAction* action : actions) {
        if (action->objectName().contains('.') && !m_actions.contains(action))
            enlist(action);
    }
}

/// The shortcuts that a name first comes with are its defaults.
void Commands::enlist(QAction* action)
{
    const QString name = action->objectName();
    m_actions.append(action);
    if (!m_defaults.contains(name))
        m_defaults.insert(name, action->shortcuts());
    const QVariant stored = QSettings().value(shortcutSettingOf(*action));
    applyShortcuts(*action, stored.isValid() ? QKeySequence::listFromString(stored.toString()) : m_defaults[name]);
}

QAction* Commands::find(const QString& name) const
{
    const auto found = std::ranges::find(m_actions, name, &QObject::objectName);
    return found == m_actions.end() ? nullptr : *found;
}

QList<QAction*> Commands::list(const QStringList& names) const
{
    QList<QAction*> actions;
    for (const QString& name : names) {
        if (QAction* action = find(name))
            actions.append(action);
    }
    return actions;
}

void Commands::addTo(QWidget& widget, const QStringList& names) const
{
    for (const QString& name : names) {
        if (name.isEmpty())
            widget.addAction(QString())->setSeparator(true);
        else
            widget.addActions(list({name}));
    }
}

void Commands::setEnabled(bool forLevel, bool general)
{
    m_forLevel.setEnabled(forLevel);
    m_general.setEnabled(general);
}

/// The canvas takes its keys whatever modifiers are held.
QString Commands::refusalOf(QAction* action, QKeyCombination keys) const
{
    const QKeySequence sequence(keys);
    if (m_defaults[action->objectName()].contains(sequence))
        return {};
    const QString name = QKeySequence(keys.key()).toString(QKeySequence::NativeText);
    if (!name.isValidUtf16() || name.isEmpty() || QKeySequence::fromString(sequence.toString()) != sequence)
        return tr("That key cannot be a shortcut, as it has no name.");
    switch (keys.key()) {
    case Qt::Key_Left:
    case Qt::Key_Right:
    case Qt::Key_Up:
    case Qt::Key_Down:
        return tr("The arrows are kept for nudging the selection and moving the pointer.");
    case Qt::Key_Space:
        return tr("%1 is kept for panning and for clicking by keyboard.").arg(name);
    case Qt::Key_Return:
    case Qt::Key_Enter:
    case Qt::Key_Backspace:
    case Qt::Key_Escape:
        return tr("%1 is kept for finishing or taking back what is being drawn.").arg(name);
    case Qt::Key_Tab:
    case Qt::Key_Backtab:
    case Qt::Key_Menu:
        return tr("%1 is kept for reaching controls and menus by keyboard.").arg(name);
    default:
        return {};
    }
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
    return losers + yieldMnemonics();
}

void Commands::restoreDefaultShortcuts()
{
    for (QAction* action : std::as_const(m_actions))
        store(action, m_defaults[action->objectName()]);
    yieldMnemonics();
}

/// The menus are all there by the time that the window shows.
bool Commands::eventFilter(QObject*, QEvent* event)
{
    if (event->type() == QEvent::Show)
        yieldMnemonics();
    return false;
}

/// Qt runs neither of two things that share a key, and which keys open the menus depends on the language. So a menu
/// goes without its mnemonic while a command has that key. Returns the menus that have just lost theirs.
QList<QAction*> Commands::yieldMnemonics()
{
    QList<QAction*> losers;
    const auto* bar = parent()->findChild<QMenuBar*>();
    for (QAction* menu : bar ? bar->actions() : QList<QAction*>()) {
        if (!m_menuTitles.contains(menu))
            m_menuTitles.insert(menu, menu->text());
        const QString title = m_menuTitles[menu];
        const QKeySequence mnemonic = QKeySequence::mnemonic(title);
        const bool isTaken = std::ranges::any_of(
            m_actions, [&](const QAction* action) { return action->shortcuts().contains(mnemonic); });
        if (isTaken && menu->text() == title)
            losers.append(menu);
        menu->setText(isTaken ? withoutMnemonic(title) : title);
    }
    return losers;
}

void Commands::store(QAction* action, const QList<QKeySequence>& keys)
{
    applyShortcuts(*action, keys);
    if (keys == m_defaults[action->objectName()])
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
