// Every named action of the window, with the shortcuts that the user has chosen for them.
#pragma once

#include "editor/ui/action_list.h"

#include <QHash>
#include <QKeySequence>

namespace gloam {

class Commands : public QObject {
    Q_OBJECT

public:
    explicit Commands(QWidget& window);

    /// A command for the level that is being edited.
    QAction* add(const ActionSpec& spec, const std::function<void()>& run, ActionList::Test isPossible = {});
    /// A command that works on the start page too.
    QAction* addGeneral(const ActionSpec& spec, const std::function<void()>& run);
    /// Lists the current tab's actions in place of the last one's, and gives them the user's shortcuts.
    void adopt(const QList<QAction*>& actions);

    const QList<QAction*>& all() const { return m_actions; }
    /// Null if there is none of that name.
    QAction* find(const QString& name) const;
    QList<QAction*> list(const QStringList& names) const;
    /// Adds them to a menu or a tool bar. An empty name gives a separator.
    void addTo(QWidget& widget, const QStringList& names) const;

    void setEnabled(bool forLevel, bool general);
    /// Runs the tests of what is possible again.
    void update() { m_forLevel.update(); }

    /// Why `keys` would not work as the shortcut of `action`; empty if they would.
    QString refusalOf(QAction* action, QKeyCombination keys) const;
    /// Takes those keys from any other command or menu, and stores the choice. Returns the actions that lost one.
    QList<QAction*> setShortcuts(QAction* action, const QList<QKeySequence>& keys);
    void restoreDefaultShortcuts();

protected:
    bool eventFilter(QObject* window, QEvent* event) override;

private:
    void enlist(QAction* action);
    void store(QAction* action, const QList<QKeySequence>& keys);
    QList<QAction*> yieldMnemonics();

    QHash<QAction*, QString> m_menuTitles; // of the menu bar, with their mnemonics
    QList<QAction*> m_actions;
    QList<QAction*> m_adopted;
    QHash<QString, QList<QKeySequence>> m_defaults; // by name
    ActionList m_forLevel;
    ActionList m_general;
};

/// The action's text after the name of its group, such as "File: Save".
QString commandTitle(const QAction& action);

} // namespace gloam
